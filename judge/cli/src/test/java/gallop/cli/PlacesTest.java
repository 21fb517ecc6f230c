package gallop.cli;

import gallop.testing.Folder;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A finding's place is a path and a line, which an editor's terminal makes a link. */
class PlacesTest {
  @TempDir Path temp;
  private Folder sum;

  @BeforeEach
  void makeProblem() throws IOException {
    sum = Folder.sum(temp).settings("time-limit = 1m");
  }

  private String place(String file, int line) {
    return " " + sum.file(file) + ":" + line;
  }

  @Test
  void aCrashNamesTheLibrarysFileAndItsCaller() throws IOException {
    sum.with(
            "maths/Half.java",
            "package maths;\npublic class Half {\n public static int of(int n) { return 1 / n; } }")
        .solution("out.println(maths.Half.of(0));");
    String both = "at" + place("maths/Half.java", 3) + ", called from" + place("Main.java", 5);
    sum.call("test").says(both);
    sum.call("stress", "--shrink-time", "1ms").says(both);
    sum.call("check", "--output", temp.resolve("Made.java")).says(both);
    sum.test("RE").says("at Half.java:3, called from Main.java:5");
  }

  @Test
  void aClassOfTheKitHasNoMadeUpFolder() throws IOException {
    sum.solution("out.println(new IntQueue().poll());")
        .call("check", "--output", temp.resolve("Made.java"))
        .says(" at IntQueue.java:", "called from" + place("Main.java", 5));
  }

  @Test
  void aHelpersCrashNamesItsFile() throws IOException {
    sum.helper("Checker", "out.println(1 / args[0].indexOf('/'));");
    sum.call("test").exits(2).says(place("tests/Checker.java", 5));
  }

  @Test
  void aWrapNamesItsFile() throws IOException {
    sum.solution("int a = (int) in.nextLong() << 30; out.println(a + a);");
    sum.call("test", "--debug").says(place("Main.java", 5) + ": ");
    sum.without("tests/Reference.java").call("probe").says(place("Main.java", 5) + ": ");
  }

  @Test
  void aWrongAnswerNamesTheAnswersLineAndABadInputItsOwn() throws IOException {
    sum.settings("compare = tokens")
        .with("tests/sample-1.ans", "\r\n\r\n4\r\n")
        .with("tests/input.spec", "a b\n5 <= a, b <= 9\n");
    sum.call("test")
        .says("answer, in" + place("tests/sample-1.ans", 3), place("tests/sample-1.in", 1));
  }

  @Test
  void windowsLineEndsInAnExactAnswerAreNamed() throws IOException {
    sum.settings("compare = exact").with("tests/sample-1.ans", "3\r\n");
    sum.test("WA").says("has Windows line ends");
  }
}
