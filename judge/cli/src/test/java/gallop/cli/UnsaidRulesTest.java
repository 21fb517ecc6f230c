package gallop.cli;

import static org.junit.jupiter.api.Assertions.assertTrue;

import gallop.testing.Folder;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A spec with a #? line may make an input that the statement rules out. */
class UnsaidRulesTest {
  private static final String RULE = "a and b are coprime.";

  @TempDir Path temp;
  private Folder problem;

  @BeforeEach
  void write() throws IOException {
    problem =
        Folder.empty(temp)
            .settings("time-limit = 20s")
            .with("tests/input.spec", "a b\n1 <= a, b <= 9\n#? " + RULE + "\n")
            .with("tests/sample.in", "1 2\n")
            .with("tests/sample.ans", "3\n")
            .solution(
                "long a = in.nextLong(), b = in.nextLong(); out.println(a + b + 0 / (a - b));");
  }

  @Test
  void aFindingShowsTheRuleAndFailsNoLaterRun() throws IOException {
    problem.call("probe").exits(1).says("RE", "  " + RULE, "if it is valid").omits("now runs too");
    problem.helper("Reference", Folder.SUM);
    problem
        .call("stress", "--seed", 1, "--runs", 500)
        .exits(1)
        .says("  " + RULE)
        .omits("now judges too");
    assertTrue(problem.files().stream().anyMatch(file -> file.matches("unconfirmed/.*\\.in")));
    problem.test("AC");
  }

  @Test
  void withAGeneratorProbeTakesItsInputs() throws IOException {
    problem.helper(
        "Generator",
        "int a = 1 + new java.util.Random(Long.parseLong(args[0])).nextInt(8); out.println(a + \" \" + (a + 1));");
    problem.call("probe", "--time", "1s").exits(0).omits(RULE);
  }

  @Test
  void genSaysSo() {
    problem.call("gen").exits(0).says(RULE);
  }
}
