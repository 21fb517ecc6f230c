package gallop.probe;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScalingTest {
  private static Scaling doubling(long startMs, String times) {
    List<Scaling.Point> points = new ArrayList<>();
    for (String time : times.split(" ", -1)) {
      points.add(new Scaling.Point(Map.of("n", 1000L << points.size()), Long.parseLong(time)));
    }
    return new Scaling(Map.of("n", 64_000L), points, startMs);
  }

  @ParameterizedTest
  @CsvSource({
    "70, 86 113 178 452, 2",
    "70, 80 150 710, 3",
    "70, 270 470 870, 1",
    // Noise that only one of the two estimates sees.
    "70, 324 415 721, 0",
    "70, 181 316 1342, 0",
    // Too short, too few, or mostly the reading.
    "70, 72 78 102, 0",
    "70, 215 622, 0",
    "70, 170 270 470, 0",
    "70, 300 290 800, 0"
  })
  void growthIsNamedOnlyWhereTheTimesBearItOut(long startMs, String times, int power) {
    assertEquals(power, doubling(startMs, times).power().orElse(0));
  }

  @Test
  void noSizeIsBlamedWhereSeveralHaveGrownTogether() {
    Scaling alone = doubling(70, "120 270 870");
    assertEquals(Optional.of("n^2"), alone.growth(1000));
    List<Scaling.Point> together =
        alone.points().stream()
            .map(
                point ->
                    new Scaling.Point(
                        Map.of("n", point.size() / 2, "q", point.size()), point.cpuMs()))
            .toList();
    assertEquals(
        Optional.empty(),
        new Scaling(Map.of("n", 32_000L, "q", 64_000L), together, 70).growth(1000));
  }

  @Test
  void theForecastFollowsThePower() {
    Scaling square = doubling(70, "120 270 870");
    assertEquals(70 + 50 * 64 * 64, square.forecastMs(2), 1);
  }
}
