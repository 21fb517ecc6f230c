package gallop.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import gallop.testing.Folder;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Checkers under 'stress'. The core's tests hold their verdicts on cases. */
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
  void aJavaCheckerDecidesInWarmStress() throws IOException {
    sum.helper("Checker", COMPARE).without("tests/Reference.java", "tests/sample-1.ans");
    sum.solution("out.println(-in.nextLong() - in.nextLong());");
    sum.call("stress", "--runs", 5, "-j", 1, "--shrink-time", "1m", "--json")
        .verdict("AC")
        .mode("warm");
    sum.solution("out.println(in.nextLong());");
    assertEquals(
        "0 1\n",
        sum.call("stress", "--runs", 5, "-j", 1, "--shrink-time", "1m", "--json")
            .verdict("WA")
            .mode("warm")
            .failingInput());
  }

  @Test
  void aCheckerThatOnlyComparesPassesNothingWithoutAnAnswer() throws IOException {
    sum.helper(
            "Checker",
            "in = new Scanner(new File(args[2])); Scanner found = new Scanner(new File(args[1]));"
                + " while (in.hasNext()) if (!in.next().equals(found.next())) System.exit(1);")
        .without("tests/Reference.java", "tests/sample-1.ans")
        .solution("out.println(-1);");

    sum.call("stress", "--runs", 5, "-j", 1, "--json")
        .verdict("UNCHECKED")
        .says("without an answer");
  }
}
