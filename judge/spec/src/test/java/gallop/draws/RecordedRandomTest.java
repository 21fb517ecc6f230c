package gallop.draws;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** Only properties, which run one at a time: there is one current run in a JVM. */
class RecordedRandomTest {
  private static List<Object> drawEverything(RandomGenerator random, int bound) {
    byte[] bytes = new byte[5];
    random.nextBytes(bytes);
    return List.of(
        Arrays.toString(bytes),
        random.nextInt(),
        random.nextInt(bound),
        random.nextInt(-bound, bound),
        random.nextInt(-2_000_000_000, 2_000_000_000),
        random.nextLong(),
        random.nextLong(bound),
        random.nextLong(-5, bound),
        random.nextLong(Long.MIN_VALUE, Long.MAX_VALUE),
        random.nextBoolean(),
        random.nextFloat(),
        random.nextDouble(),
        random.nextDouble(bound),
        random.nextDouble(-1, bound),
        random.nextGaussian(),
        random.nextGaussian(1, 2),
        random.ints(3).sum(),
        random.ints(3, 0, bound).sum(),
        random.ints(0, bound).limit(3).sum(),
        random.longs(3, 0, bound).sum(),
        random.longs(0, bound).limit(2).sum(),
        random.doubles(3).sum(),
        random.doubles(3, 1, 2).sum());
  }

  @Property(seed = "1")
  void leftAloneItYieldsWhatTheJdkDoes(@ForAll long seed, @ForAll @IntRange(min = 1) int bound) {
    Draws.begin(0, Draws.Mode.NATURAL, Tape.EMPTY);
    assertEquals(
        drawEverything(new Random(seed), bound), drawEverything(new RecordedRandom(seed), bound));
    assertEquals(
        drawEverything(new SplittableRandom(seed).split(), bound),
        drawEverything(new RecordedSplittable(seed).split(), bound));
  }

  @Property(seed = "1")
  void pushedDrawsStayInRangeAndPlayBackTheSame(
      @ForAll int seed, @ForAll @IntRange(min = 1, max = 1000) int bound) {
    Supplier<List<Integer>> generator =
        () -> {
          Random random = new RecordedRandom(seed);
          return List.of(
              1 + random.nextInt(bound),
              1 + Math.abs(random.nextInt()) % bound,
              (int) (1 + bound * RecordedRandom.random()),
              (int) (1 + bound * random.nextFloat()));
        };
    Draws draws = Draws.begin(seed, Draws.Mode.EDGES, Tape.EMPTY);
    List<Integer> pushed = generator.get();
    assertTrue(pushed.stream().allMatch(value -> value >= 1 && value <= bound), pushed::toString);
    Draws.begin(seed + 1, Draws.Mode.REPLAY, draws.tape());
    assertEquals(pushed, generator.get());
  }
}
