package gallop.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import gallop.problem.CaseWriter;
import gallop.problem.Content;
import gallop.problem.Role;
import gallop.testing.Call;
import gallop.testing.Folder;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** gen, validate, and stress with a spec. */
class SpecCommandsTest {
  private static final String SPEC = "a b\n1 <= a, b <= 1e18\n";

  @TempDir Path temp;

  private Folder specOnly() throws IOException {
    return Folder.sum(temp).without("tests/Generator.java").with("tests/input.spec", SPEC);
  }

  @Test
  void genPrintsOnlyTheInputAndNeedsNoSolution() throws IOException {
    Folder folder =
        Folder.empty(temp).with("tests/input.spec", "n\na[n]\n1 <= n <= 3000\n1 <= a <= 9\n");
    Call first = folder.call("gen").exits(0);
    String seed = first.err().replaceAll("(?s).*--seed (\\d+).*", "$1");
    assertEquals(new Call(0, first.out(), ""), folder.call("gen", "--seed", seed));
    assertTrue(first.out().matches("\\d\n\\d( \\d)*\n"), first::toString);
    assertTrue(folder.call("gen", "--max").out().startsWith("3000\n"));
    assertEquals(
        "2\n9 9\n", folder.call("gen", "--max", "--where", "n <= 2", "--where", "a > 8").out());
    folder.call("gen", "--where", "n > 3000").refuses("--where: in 'n > 3000', no n keeps");
    folder.call("gen", "--where", "n").refuses("like \"n <= 8\"");
    folder.call("gen", "--", "5").refuses("no generator to take this");
  }

  @Test
  void savedCasesAreAnsweredByTheReferenceAndJudgedByTest() throws IOException {
    Folder folder = specOnly();
    folder.call("gen", "--save", 2, "--seed", 1).exits(0).says("with its answer");
    assertEquals(
        4, folder.files().stream().filter(file -> file.startsWith("tests/generated/")).count());
    assertEquals(3, folder.test("AC").json().getAsJsonArray("cases").size());
    folder
        .without("tests/Reference.java")
        .call("gen", "--save", 5, "--where", "a = 1", "--where", "b = 1")
        .exits(0)
        .says("with no answer", "only 1 different input");
  }

  @Test
  void aGeneratorMakesTheInputsAndTheSpecVetsThem() throws IOException {
    Folder folder =
        specOnly()
            .helper(
                "Generator",
                "out.println(args[0] + \" \" + (args.length > 1 ? args[1] : 1 + new Random(Long.parseLong(args[0])).nextInt(4)));");
    assertEquals("7 5\n", folder.call("gen", "--seed", 7, "--", 5).out());
    assertTrue(folder.call("gen", "--seed", 7, "--where", "b = 4").out().endsWith(" 4\n"));
    assertEquals("1000000000000000000 1000000000000000000\n", folder.call("gen", "--max").out());
    folder.call("gen", "--seed", 0).refuses("line 1 of the generator's input: a = 0 breaks");
    folder
        .call("stress", "--runs", 5, "-j", 1, "--json", "--", 0)
        .verdict("FAIL")
        .says("b = 0 breaks");
    folder
        .call("stress", "--runs", 9, "-j", 1, "--where", "b > 4", "--json")
        .verdict("UNCHECKED")
        .says("9 runs were left out");
  }

  @Test
  void pushedAndShrunkInputsThatBreakTheSpecAreLeftOut() throws IOException {
    Folder folder =
        specOnly()
            .with("tests/input.spec", SPEC + "a != b\n")
            .helper(
                "Generator",
                "Random r = new Random(Long.parseLong(args[0])); out.println((1 + r.nextInt(1 << 30)) + \" \" + (1 + r.nextInt(1 << 30)));")
            .solution("out.println(0);");
    assertEquals(
        "1 2\n",
        folder.call("stress", "--seed", 1, "-j", 1, "--json").verdict("WA").failingInput());
  }

  @Test
  void stressFindsAnOverflowThoughTheReferenceCannotTakeALargeValue() throws IOException {
    Folder folder =
        specOnly()
            .helper(
                "Reference",
                "long a = in.nextLong(); long[] steps = new long[Math.toIntExact(a)]; out.println(steps.length + in.nextLong());")
            .solution("out.println((int) (in.nextLong() + in.nextLong()));");
    Call stress =
        folder
            .call("stress", "--seed", 1, "-j", 1, "--json")
            .verdict("WA")
            .mode("warm")
            .says("a was kept smaller");
    assertEquals("1 2147483647\n", stress.failingInput());
  }

  @Test
  void aReferenceThatHangsOnALargeValueLowersTheCeilingInFreshJvmsToo() throws IOException {
    Folder folder =
        specOnly()
            .helper(
                "Reference",
                "long a = in.nextLong(); while (a > 1e12) Thread.sleep(99); out.println(a + in.nextLong());");
    Call stress =
        folder
            .call("stress", "--seed", 1, "--runs", 5, "-j", 1, "--fork", "--json")
            .verdict("AC")
            .says("too slow");
    JsonObject reached = stress.json().getAsJsonObject("reached");
    assertTrue(
        reached.get("a").getAsLong() <= 1_000_001 && reached.get("b").getAsLong() > 1e12,
        stress::toString);
  }

  @Test
  void validateNamesEachCaseItsLineAndItsRule() throws IOException {
    Folder folder = specOnly().with("tests/windows.in", "\uFEFF1\r\n2");
    folder.call("validate").exits(0).says("2 of 2 cases");
    folder.with("other/bad.in", "1\n0\n").with("other/long.in", "1 1 1\n");
    folder
        .call("validate", "--cases", folder.file("other"))
        .exits(2)
        .says(
            "bad.in:2: b = 0 breaks '1 <= a, b <= 1e18' (",
            "input.spec:2)",
            "long.in:1: '1' follows",
            "Invalid: 2 of 2");
  }

  @Test
  void aSlipInTheSpecShowsBeforeUseButNeverStopsTest() throws IOException {
    Folder folder = specOnly().with("tests/input.spec", "a b\n2 <= a, b <= 9\n");
    folder.call("gen").refuses("sample-1.in:1: a = 1 breaks");
    folder.call("stress").refuses("sample-1.in:1: a = 1 breaks");
    folder.with("tests/input.spec", "a b\n1 <= c\n").test("AC").omits("input.spec");
    folder.solution("out.println(0);").test("WA").says("c is not in the layout");
    folder
        .without("tests/input.spec")
        .with("tests/input.spec.txt", SPEC)
        .call("validate")
        .refuses("rename it to input.spec");
  }

  @Test
  void whatNewWritesStandsInNothingsWay() throws IOException {
    Folder folder = Folder.empty(temp);
    folder.call("new").exits(0).says("input.spec");
    folder.call("gen").refuses("is all comments");
    folder.call("validate").refuses("all comments");
    // The example, without its # signs, is a spec.
    String example =
        folder
            .read("tests/input.spec")
            .replaceAll("(?s)^.*?\n#\n|# Also.*", "")
            .replaceAll("(?m)^# ?", "");
    folder
        .with("tests/input.spec", example)
        .call("gen", "--save", 1)
        .exits(0)
        .says("with no answer");
    folder.with("tests/Reference.java", folder.read("tests/Reference.java").replace("\n", "\r\n"));
    folder.call("stress").refuses("Reference.java: is not filled in");
    folder.helper("Checker", "System.exit(new Scanner(new File(args[1])).hasNext() ? 1 : 0);");
    folder.solution("").call("stress", "--runs", 1, "--json").verdict("AC");
  }

  /** Folders of every release hold these, and they are known by their text. */
  @Test
  void theStubsStayAsTheyWereReleased() throws IOException {
    assertEquals("stubs/f358a7", CaseWriter.nameIn("stubs", Content.of(Role.GENERATOR.stub())));
    assertEquals("stubs/e93840", CaseWriter.nameIn("stubs", Content.of(Role.REFERENCE.stub())));
  }
}
