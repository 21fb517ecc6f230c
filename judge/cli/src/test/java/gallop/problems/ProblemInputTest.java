package gallop.problems;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gallop.testing.Call;
import java.util.List;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Each solution in problems/, run directly on input that is untidy or wrong. */
@Isolated
class ProblemInputTest {
  static List<String> problems() {
    return List.of(
        "knights-tour",
        "tour-count",
        "hobbled-horse",
        "xiangqi-checkmate",
        "xiangqi-perft",
        "minimum-spanning-tree");
  }

  @ParameterizedTest
  @MethodSource("problems")
  void readsTheSampleAsWindowsAndWebPagesSaveIt(String problem) throws Exception {
    String sample = ProblemProgram.caseFile(problem, "sample-1.in");
    String untidy = "\ufeff" + sample.strip().replace("\n", "\r\n").replace(' ', '\u00a0');
    ProblemProgram solution = ProblemProgram.solution(problem);
    String expected = ProblemProgram.caseFile(problem, "sample-1.ans");
    assertEquals(expected, solution.answer(untidy));
    assertEquals(expected, solution.answer(untidy + "\u3000\r\n\32"));
  }

  @ParameterizedTest
  @MethodSource("problems")
  void namesUtf16(String problem) throws Exception {
    byte[] input = ProblemProgram.caseFile(problem, "sample-1.in").getBytes(UTF_16);
    assertRefuses(problem, input, "UTF-16");
  }

  /** A semicolon stands for a line break. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          knights-tour          | ''                            | ends too early
          knights-tour          | 1 9                           | from 1 to 8, found 9
          knights-tour          | a 1                           | found a
          tour-count            | 2;5 4 0 0                     | ends too early
          tour-count            | 1;5 4 0 4                     | from 0 to 3, found 4
          tour-count            | 2;5 4 0 0;5 8 0 0             | 5 by 8 is too large
          tour-count            | 1;9 9 0 0                     | 9 by 9 is too large
          hobbled-horse         | 2 2;se                        | ends too early
          hobbled-horse         | 2 2;se;...                    | row 2 of a board has 3 squares
          hobbled-horse         | 1 3;se?                       | unknown character
          hobbled-horse         | 1 3;ses                       | second s or e
          hobbled-horse         | 1 2;s.                        | lacks its s or its e
          hobbled-horse         | 1001 1                        | from 1 to 1000
          xiangqi-checkmate     | 2 1 4;G 10 5                  | ends too early
          xiangqi-checkmate     | 2 4 4;G 10 5;R 6 4            | from 1 to 3, found 4
          xiangqi-checkmate     | 2 1 4;G 10 5;Q 6 4            | not G, R, H or C
          xiangqi-checkmate     | 2 1 4;G 10 5;R 1 4            | two pieces stand on 1 4
          xiangqi-checkmate     | 2 1 4;R 10 5;R 6 4            | red has 0 generals
          xiangqi-checkmate     | 3 1 4;G 9 4;G 10 5;R 6 1      | red has 2 generals
          xiangqi-perft         | 7 3k5/9/9/9/9/9/9/9/9/4K4 w   | from 0 to 6, found 7
          xiangqi-perft         | 1 3k5/9/9/9/9/9/9/9/9/4K4     | ends too early
          xiangqi-perft         | 1 3k5/9/4K4 w                 | 10 ranks
          xiangqi-perft         | 1 4k4/9/9/9/9/9/9/9/9/4K4 w   | face each other
          minimum-spanning-tree | 3 2;0 1 1                     | ends too early
          minimum-spanning-tree | 2 1;0 2 1                     | line 2: expected an integer from 0 to 1
          minimum-spanning-tree | 2 1;0 1 -1                    | found -1
          minimum-spanning-tree | 3 2;0 1 1;1 0 1               | 2 separate parts
          minimum-spanning-tree | 2 2000000000                  | from 1 to 500000
          """)
  void refusesBadInputInOneLine(String problem, String input, String cause) throws Exception {
    assertRefuses(problem, input.replace(';', '\n').getBytes(UTF_8), cause);
  }

  private static void assertRefuses(String problem, byte[] input, String cause) throws Exception {
    Call result = ProblemProgram.solution(problem).run(input);
    assertEquals(1, result.exitCode());
    assertEquals("", result.out());
    assertTrue(result.err().matches("input: .*; give .*\\R"), result.err());
    assertTrue(result.err().contains(cause), result.err());
  }
}
