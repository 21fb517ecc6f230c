package gallop.verdict;

import static org.junit.jupiter.api.Assertions.assertFalse;

import gallop.testing.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckersTest {
  private static final String COMPARE =
      "long found = new Scanner(new File(args[1])).nextLong(); in = new Scanner(new"
          + " File(args[0]));if (Math.abs(found) != in.nextLong() + in.nextLong()) {"
          + " System.err.println(\"not the sum\"); System.exit(1); }";

  @TempDir Path temp;
  private Folder sum;

  @BeforeEach
  void makeProblem() throws IOException {
    sum = Folder.sum(temp);
  }

  @Test
  void aJavaCheckerDecides() throws Exception {
    sum.helper("Checker", COMPARE).without("tests/Reference.java", "tests/sample-1.ans");
    sum.solution("out.println(-in.nextLong() - in.nextLong());").judge("AC");
    sum.solution("out.println(in.nextLong());").judge("WA").says("checker: not the sum");
  }

  @Test
  void aCheckerThatOnlyComparesPassesNothingWithoutAnAnswer() throws Exception {
    sum.helper(
            "Checker",
            "in = new Scanner(new File(args[2])); Scanner found = new Scanner(new File(args[1]));"
                + " while (in.hasNext()) if (!in.next().equals(found.next())) System.exit(1);")
        .without("tests/Reference.java", "tests/sample-1.ans")
        .solution("out.println(-1);");
    sum.judge("UNCHECKED").says("without an answer");
  }

  @Test
  void aCheckerThatThrowsOrHangsIsAtFault() throws Exception {
    sum.helper("Checker", COMPARE)
        .solution("out.println(\"three\");")
        .judge("FAIL")
        .says("the checker failed", "InputMismatchException");
    sum.settings("checker = sleep 100; true", "helper-time-limit = 1s", "time-limit = 1s")
        .judge("FAIL")
        .says("did not end");
  }

  @ParameterizedTest
  @CsvSource({
    "testlib, 0, AC",
    "testlib, 1, WA",
    "testlib, 2, PE",
    "testlib, 3, FAIL",
    "testlib, 4, PE",
    "testlib, 7, WA",
    "testlib, 8, PE",
    "testlib, 42, FAIL",
    "kattis, 42, AC",
    "kattis, 43, WA",
    "kattis, 0, FAIL",
    "kattis, 1, FAIL"
  })
  void exitCodesMeanWhatTheProtocolSays(String protocol, int exitCode, String verdict)
      throws Exception {
    sum.with("tests/check.sh", "exit " + exitCode)
        .settings("checker = sh check.sh", "checker-protocol = " + protocol)
        .judge(verdict);
  }

  @Test
  void eachProtocolHasItsOwnArguments() throws Exception {
    sum.solution("out.println(9);")
        .with("tests/check.sh", "echo $(cat \"$1\") / $(cat \"$2\") / $(cat \"$3\") >&2; exit 1");
    sum.settings("checker = sh check.sh").judge("WA").says("checker: 1 2 / 9 / 3");
    sum.with(
        "tests/check.sh",
        "echo $(cat \"$1\") / $(cat \"$2\") / $(cat) > \"$3\"judgemessage.txt; exit 43");
    sum.settings("checker = sh check.sh", "checker-protocol = kattis")
        .judge("WA")
        .says("checker: 1 2 / 3 / 9");
    sum.with("tests/check.sh", "exit 0").judge("FAIL").says("must exit with 42 or 43");
  }

  @Test
  void anInterpretersOwnFailureIsNoWrongAnswer() throws Exception {
    sum.with("tests/check.sh", "echo 'Traceback (most recent call last):' >&2; exit 1")
        .settings("checker = sh check.sh")
        .judge("FAIL");
    sum.settings("checker = if 'unclosed").judge("FAIL");
  }

  @Test
  void aCaseNameIsNeverShellCode() throws Exception {
    sum.with("tests/$(touch planted); 'x.in", "1 2\n").settings("checker = ls").judge("AC");
    assertFalse(Files.exists(sum.file("tests/planted")));
  }

  @Test
  void withACheckerEndlessOutputIsATimeoutThatSaysHowMuchWasPrinted() throws Exception {
    sum.settings("checker = true", "time-limit = 700ms")
        .solution("out.println(new char[100_000]); for (;;) out.println(1);")
        .judge("TLE")
        .says("; it had printed ", " KB");
  }

  @Test
  void aValidatorThatAsksForAnotherPassIsNoPass() throws Exception {
    sum.with("tests/check.sh", "echo 1 > \"$3\"nextpass.in; exit 42")
        .settings("checker = sh check.sh", "checker-protocol = kattis")
        .judge("FAIL")
        .says("multi-pass");
  }
}
