package gallop.problems;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gallop.testing.Call;
import java.io.IOException;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The checkers in problems/ accept every right answer and reject each kind of near miss. */
@Isolated
class ProblemCheckersTest {
  private static final int AC = 0;
  private static final int WA = 1;
  private static final int PE = 2;
  private static final int FAIL = 3;

  // A triangle with two equal edges, a loop, and two parallel edges to vertex 3.
  private static final String GRAPH = "4 6\n0 1 1\n1 2 2\n0 2 2\n2 3 5\n3 3 0\n3 2 6\n";

  record TourCase(int exitCode, String message, String input, String output) {
    @Override
    public String toString() {
      return message;
    }
  }

  static List<TourCase> tourCases() throws IOException {
    String tour = ProblemProgram.caseFile("knights-tour", "sample-1.ans");
    List<String> squares = List.of(tour.split("\\s"));
    int last = squares.indexOf("64");
    String end = (last % 8 + 1) + " " + (last / 8 + 1);
    return List.of(
        new TourCase(AC, "valid", "2 1", tour.strip().replace("\n", " \r\n")),
        new TourCase(AC, "valid", end, renumber(tour, k -> 65 - k)),
        new TourCase(WA, "must start in column 1, row 2", "1 2", tour),
        new TourCase(WA, "must start in column 2, row 2", "2 2", tour),
        new TourCase(WA, "must start in column 3, row 1", "3 1", tour),
        new TourCase(WA, "from 1 to 2", "2 1", renumber(tour, swap(2, 3))),
        new TourCase(WA, "from 62 to 63", "2 1", renumber(tour, swap(63, 64))),
        new TourCase(WA, "62 appears twice", "2 1", renumber(tour, k -> k == 64 ? 62 : k)),
        new TourCase(WA, "has 0, outside", "2 1", renumber(tour, k -> k - 1)),
        new TourCase(WA, "has 65, outside", "2 1", renumber(tour, k -> k == 64 ? 65 : k)),
        new TourCase(WA, "outside", "2 1", tour.replace("64", "4294967360")),
        new TourCase(PE, "too few", "2 1", ""),
        new TourCase(PE, "too few", "2 1", String.join(" ", squares.subList(0, 63))),
        new TourCase(PE, "goes on", "2 1", tour + "1\n"),
        new TourCase(PE, "64.0 where", "2 1", tour.replace("64", "64.0")),
        new TourCase(PE, "where an integer", "2 1", "9".repeat(100_000)),
        new TourCase(PE, "where an integer", "2 1", "\0\33\u99ac"),
        new TourCase(FAIL, "the input has 9", "9 1", tour));
  }

  @ParameterizedTest
  @MethodSource("tourCases")
  void judgesTours(TourCase c) throws Exception {
    assertVerdict(
        c.exitCode(),
        c.message(),
        ProblemProgram.checker("knights-tour").check(c.input(), c.output(), ""));
  }

  @ParameterizedTest
  @CsvSource({
    "8 0 1 3, 8 0 1 3, 0, minimum",
    "8 3 2 0, 8 0 1 3, 0, minimum",
    "8 0 2 3, '', 0, minimum",
    "9 0 1 5, 8 0 1 3, 1, the least is 8",
    "9 1 2 3, '', 1, the least is 8",
    "8 0 1 5, '', 1, 'weigh 9, not 8'",
    "7 0 1 3, '', 1, 'weigh 8, not 7'",
    "4294967304 0 1 3, '', 1, not 4294967304",
    "5 0 1 2, '', 1, no tree",
    "6 0 4 3, '', 1, no tree",
    "7 0 0 3, '', 1, no tree",
    "8 0 1 6, '', 1, outside 0 to 5",
    "8 -1 1 3, '', 1, outside 0 to 5",
    "'', '', 2, too few",
    "8 0 1, '', 2, too few",
    "8 0 1 3 4, '', 2, goes on",
    "8.0 0 1 3, '', 2, where an integer",
    "8 0 1 99999999999999999999999, '', 2, where an integer",
    "8 0 1 3, 9 0 1 5, 3, answer's total",
    "8 0 1 3, junk, 3, the answer has junk"
  })
  void judgesTrees(String output, String answer, int exitCode, String message) throws Exception {
    assertVerdict(
        exitCode,
        message,
        ProblemProgram.checker("minimum-spanning-tree").check(GRAPH, output, answer));
  }

  @ParameterizedTest
  @CsvSource({"3 2 0 1 1 1 0 1, not connected", "3 2 0 1 1, the input has too few"})
  void blamesABrokenGraphOnTheProblem(String input, String message) throws Exception {
    assertVerdict(
        FAIL, message, ProblemProgram.checker("minimum-spanning-tree").check(input, "2 0 1", ""));
  }

  private static void assertVerdict(int exitCode, String message, Call result) {
    assertEquals(exitCode, result.exitCode(), result.err());
    assertEquals(1, result.err().lines().count(), result.err());
    assertTrue(result.err().contains(message), result.err());
  }

  private static String renumber(String tour, IntUnaryOperator change) {
    return Pattern.compile("\\d+")
        .matcher(tour)
        .replaceAll(k -> Integer.toString(change.applyAsInt(Integer.parseInt(k.group()))));
  }

  private static IntUnaryOperator swap(int a, int b) {
    return k -> k == a || k == b ? a + b - k : k;
  }
}
