package gallop.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import gallop.testing.Call;
import gallop.testing.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Wrong answers that show with no right one at hand, and wraps that are no fault. */
class NoReferenceTest {
  private static final String DIFFERENCE = "out.println((in.nextLong() - in.nextLong()) % 7);";
  private static final String TWO_INTS = "int a = (int) in.nextLong(), b = (int) in.nextLong(); ";

  @TempDir Path temp;

  private Folder fault(String name) throws IOException {
    Folder folder = Folder.copyOf(Folder.FIXTURES.resolve("faults/" + name), temp);
    return folder.settings(folder.read("tests/problem.properties").replace("1s", "1m"));
  }

  private Folder folder(String spec) throws IOException {
    return Folder.empty(temp)
        .settings("time-limit = 1m")
        .with("tests/input.spec", spec.replace(" / ", "\n"));
  }

  private static Call probe(Folder folder, String verdict) {
    return folder.call("probe", "--json", "--time", "5min").verdict(verdict);
  }

  private static Path saved(Call call) {
    return Path.of(call.json().getAsJsonObject("failure").get("file").getAsString());
  }

  @ParameterizedTest
  @CsvSource({
    "negative-remainder, WA, 0 1, output = -1 breaks",
    "no-digits, WA, 0, nothing was printed",
    "capital-letters, WA, 1582, the answers spell it No",
    "left-over, WA, 2 1 1 1 1, sub-test 2 prints",
    "rounded-root, OVERFLOW, 999999999999999936, is no square",
    "cut-quotient, OVERFLOW, 1 2, 1 / 2 is cut to 0"
  })
  void aPlantedFaultIsShrunkAndFailsAgainUntilItIsMended(
      String name, String verdict, String input, String message) throws IOException {
    Folder folder = fault(name);
    Path file = saved(probe(folder, verdict).says(message));
    assertEquals(input, Files.readString(file).strip().replace('\n', ' '));
    String which = "probe/" + file.getFileName();
    folder.call("test", "--debug", "--json", "--case", which).verdict(verdict).says(message);
    Call mended =
        folder
            .solution(Folder.FIXTURES.resolve("faults/" + name + "/Mended.java"))
            .call("test", "--debug", "--json", "--case", which);
    assertEquals("OK", mended.omits("warning").firstCase().get("verdict").getAsString());
  }

  @Test
  void aRuleHoldsEvenWhereTheReferenceOrTheCheckerAgrees() throws IOException {
    Folder folder =
        folder("a b / 0 <= a, b <= 99 / 0 <= output < 7")
            .solution(DIFFERENCE)
            .helper("Reference", DIFFERENCE + " // the same slip");
    Call stress =
        folder.call("stress", "--json", "--runs", 200, "--seed", 1).verdict("WA").says("so does");
    assertEquals("0 1\n", stress.failingInput());
    assertFalse(folder.files().toString().contains(".ans"));
    folder.test("WA").says("output = -1 breaks");
    folder
        .without("tests/Reference.java")
        .helper("Checker", "System.exit(new File(args[1]).length() < 4 ? 0 : 1);")
        .test("WA")
        .says("output = -1 breaks");
  }

  @Test
  void aRuleThatAnAnswerBreaksOrThatCannotBeReadPassesNothingAndBlamesNobody() throws IOException {
    Folder folder =
        folder("a b / 0 <= a, b <= 99 / 0 <= output < 7")
            .solution(DIFFERENCE)
            .with("tests/1.in", "0 1\n")
            .with("tests/1.ans", "-1\n");
    for (String command : new String[] {"test", "probe"}) {
      folder.call(command).refuses("1.ans", "output = -1 breaks", "fix the rule");
    }
    folder.with("tests/input.spec", "a b\n0 <= output <\n").call("test").refuses("input.spec");
    folder.with("tests/input.spec", "a b\n0 <= a < # output\n").test("AC");
  }

  @Test
  void aSampleShowsThatRowsAreNoSubTests() throws IOException {
    Folder totals =
        folder("t / t times: x / 1 <= t, x <= 9")
            .solution(
                "for (long t = in.nextLong(), sum = 0; t > 0; t--) out.println(sum += in.nextLong());")
            .with("tests/probe/mine.in", "2\n3\n4\n");
    totals.test("WA").says("sub-test 2 prints");
    totals.with("tests/1.in", "2\n1\n1\n").with("tests/1.ans", "1\n2\n").test("AC");
  }

  @Test
  void aReferenceOutweighsTheUsualForm() throws IOException {
    String silent = "long n = in.nextLong(); if (n > 0) out.println(n * 2);";
    Folder folder =
        folder("n / 0 <= n <= 1")
            .solution(silent)
            .helper("Reference", silent + " // as it should be")
            .with("tests/1.in", "1\n")
            .with("tests/1.ans", "2\n");
    probe(folder, "OK").omits("disagree");
  }

  private Call debug(String body) throws IOException {
    return folder("")
        .solution(body)
        .with("tests/probe/big.in", "2000000000 1500000000\n")
        .call("test", "--debug", "--json");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        TWO_INTS + "long area = a * b; out.println(a > 1000 ? 0 : area);",
        "long x = in.nextLong() / 10000, power = 1; for (int n = 3; n > 0; n /= 2, x *= x) power *= x; out.println(power / 7 > 5);",
        "long x = in.nextLong() * 9; int small = (int) x; out.println(x > 100 ? x : small);"
      })
  void aWrapThatTheOutputDoesNotDependOnIsOnlyANote(String body) throws IOException {
    debug(body).says("no effect on the output").omits("OVERFLOW");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "out.println(a * b > 0);",
        "out.println(a * 3 > b * 3);",
        "out.println(a * 3 < b * 3);",
        "long area = a * b; out.println(area == 3_000_000_000_000_000_000L);",
        "out.println(a * b / 2 > 1e15);",
        "out.println(a * 2 / 4 == 1_000_000_000);",
        "out.println(a * 2 + 1 > 1);",
        "int x = a * 2;\n int y = b * 2;\n out.println(x > 0 && y > 0);",
        "long area = List.of(a * b).get(0); out.println(area > 1e12);",
        "out.println(List.of(1L * a * b * b).get(0) > 1e20);",
        "out.println(Long.compare(a * b, 1L << 40));",
        "out.println(b * 2 + b * 7 > 0);",
        "out.println((1 << a % 100 + 40) > b);"
      })
  void aWrapThatMayDecideAComparisonIsAFinding(String rest) throws IOException {
    debug(TWO_INTS + rest).verdict("OVERFLOW");
  }

  @Test
  void aWrapThatIsMostlyUnusedIsFoundWhereItIsUsed() throws IOException {
    Folder folder =
        folder("a b / 1 <= a, b <= 2e9")
            .solution(TWO_INTS + "\n int sum = a + b;\n out.println(a % 101 == 77 ? sum : 0);");
    Call call = folder.call("probe", "--json", "--time", "50s").verdict("OVERFLOW");
    assertEquals(77, Long.parseLong(Files.readString(saved(call)).split(" ")[0]) % 101);
  }
}
