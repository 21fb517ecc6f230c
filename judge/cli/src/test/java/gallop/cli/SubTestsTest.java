package gallop.cli;

import gallop.testing.Folder;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The problem: for each n, print the numbers from 1 to n on lines of their own, or just print n.
 */
class SubTestsTest {
  private static final String LIST = "1\n2\n1\n1\n2\n3\n1\n2\n3\n4\n";

  @TempDir Path temp;

  private Folder problem(String answer, String each) throws IOException {
    return Folder.empty(temp)
        .with("tests/input.spec", "t\nt times: n\n1 <= t, n <= 9\n")
        .with("tests/a.in", "4\n2\n1\n3\n4\n")
        .with("tests/a.ans", answer)
        .solution(
            "long last = 0; for (long t = in.nextLong(); t > 0; t--) { long n = in.nextLong(); "
                + each
                + " last = n; }");
  }

  private static String shown(String... lines) {
    return "    " + String.join("\n    ", lines) + "\n";
  }

  @Test
  void answersOfDifferentLengthsAreToldApartWithNoReference() throws IOException {
    problem(LIST, "for (int i = 1; i <= n; i++) out.println(n == 3 && i == 2 ? 7 : i);")
        .call("test")
        .exits(1)
        .says(
            "line 5: expected 2, found 7; sub-test 3 of 4 fails\n  input\n"
                + shown("1", "3")
                + "  answer\n"
                + shown("1", "2", "3")
                + "  output\n"
                + shown("1", "7", "^", "3"));
  }

  @Test
  void stateThatIsLeftOverIsNamed() throws IOException {
    problem("2\n1\n3\n4\n", "out.println(Math.max(n, last));")
        .call("test")
        .says("sub-test 2 of 4 fails, but not alone", shown("1", "1"));
  }

  @Test
  void aSubTestThatPrintsNothingIsBlamedAndNotTheNext() throws IOException {
    problem("2\n1\n3\n4\n", "if (n != 1) out.println(n);")
        .call("test")
        .says("sub-test 2 of 4 fails\n", "output: empty");
  }

  @Test
  void aMissingLineBetweenTwoShowsBoth() throws IOException {
    problem(LIST, "for (int i = 1; i <= (n == 3 ? 2 : n); i++) out.println(i);")
        .call("test")
        .says("sub-test 3 or 4 of 4 fails", shown("2", "3", "4"));
  }

  private static void assertShownWhole(Folder problem) {
    problem
        .call("test")
        .exits(1)
        .says("  input\n" + shown("4", "2", "1", "3", "4"))
        .omits("sub-test");
  }

  @Test
  void theRowsOfAListAreNoSubTests() throws IOException {
    // The answers are the largest so far, and the solution forgets the earlier rows.
    assertShownWhole(
        problem("2\n2\n3\n4\n", "out.println(n);")
            .with("tests/input.spec", "n\nn times: a\n1 <= n, a <= 9\n"));
  }

  @Test
  void oneAnswerForAllRowsIsNotSplitWhateverTheCountIsCalled() throws IOException {
    assertShownWhole(problem("10\n", "n += last; if (t == 1) out.println(n - 1);"));
  }

  @Test
  void norIsOneWhereEarlierRowsRightlyCount() throws IOException {
    // The answers are the sums so far, and the third is off by one.
    assertShownWhole(problem("2\n3\n6\n10\n", "n += last; out.println(n == 6 ? 7 : n);"));
  }

  @Test
  void aSubTestThatAloneWouldBreakTheSpecIsNotShown() throws IOException {
    assertShownWhole(
        problem("2\n1\n3\n4\n", "out.println(n == 3 ? 0 : n);")
            .with("tests/input.spec", "t\nt times: n\n2 <= t <= 9\n1 <= n <= 9\n"));
  }

  @Test
  void anAnswerIsNotCutWhereItsEndIsNotKnown() throws IOException {
    assertShownWhole(
        problem(LIST, "for (int i = 1; i <= Math.min(n, 2); i++) out.println(n > 2 ? 0 : i);"));
  }

  @Test
  void aCrashIsPlacedToo() throws IOException {
    problem("2\n1\n3\n4\n", "out.println(n + 0 / (n - 3));")
        .call("test")
        .says("RE ", "sub-test 3 of 4 fails\n  input\n" + shown("1", "3"));
  }

  @Test
  void aCheckerDecidesForEachStart() throws IOException {
    problem("2\n1\n3\n4\n", "out.println(n == 3 ? 0 : -n);")
        .helper(
            "Checker",
            "Scanner given = new Scanner(new File(args[0])), output = new Scanner(new File(args[1]));"
                + " for (int t = given.nextInt(); t > 0; t--) if (given.nextInt() != Math.abs(output.nextInt())) System.exit(1);")
        .call("test")
        .says(
            "sub-test 3 of 4 fails\n  input\n"
                + shown("1", "3")
                + "  answer\n"
                + shown("3")
                + "  output\n"
                + shown("0"));
  }
}
