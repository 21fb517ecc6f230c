package gallop.problems;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The two knight's tour solutions, from every starting square. */
@Isolated
class ProblemToursTest {
  private static final int MAX_CASES = 9;

  @Test
  void findsATourFromEachSquare() throws Exception {
    for (int start = 0; start < 64; start++) {
      String input = (start % 8 + 1) + " " + (start / 8 + 1);
      String output = ProblemProgram.solution("knights-tour").answer(input);
      List<String> grid = Arrays.asList(output.split("\\s"));
      assertEquals(64, grid.size(), input);
      assertEquals("1", grid.get(start), input);
      for (int k = 2; k <= 64; k++) {
        int from = grid.indexOf(Integer.toString(k - 1));
        int to = grid.lastIndexOf(Integer.toString(k));
        assertEquals(Integer.toString(k), grid.get(to), input);
        assertEquals(2, Math.abs((to / 8 - from / 8) * (to % 8 - from % 8)), input);
      }
    }
  }

  /** The sums are from OEIS A165134 (square boards) and A118067 (three rows). */
  @ParameterizedTest
  @CsvSource({
    "5, 5, 1728",
    "6, 6, 6637920",
    "3, 4, 16",
    "3, 5, 0",
    "3, 6, 0",
    "3, 7, 104",
    "3, 8, 792",
    "3, 9, 1120",
    "9, 3, 1120"
  })
  void countsThePublishedNumberOfToursOverAllStarts(int rows, int columns, long published)
      throws Exception {
    List<String> cases = new ArrayList<>();
    for (int square = 0; square < rows * columns; square++) {
      cases.add(rows + " " + columns + " " + square / columns + " " + square % columns);
    }
    long sum = 0;
    for (int first = 0; first < cases.size(); first += MAX_CASES) {
      List<String> batch = cases.subList(first, Math.min(first + MAX_CASES, cases.size()));
      String input = batch.size() + "\n" + String.join("\n", batch);
      String counts = ProblemProgram.solution("tour-count").answer(input);
      sum += counts.lines().mapToLong(Long::parseLong).sum();
    }
    assertEquals(published, sum);
  }
}
