package gallop.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import gallop.testing.Call;
import gallop.testing.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How far a reference is trusted: on the cases, at full size, and when it crashes. */
class ReferenceTest {
  private static final String READ =
      "int n = (int) in.nextLong(); long sum = 0; for (int i = 0; i < n; i++) sum += in.nextLong();";
  private static final String RIGHT = READ + "out.println(sum);";
  private static final String WRONG_IF_LONG = READ + "out.println(n > 3000 ? 0 : sum);";

  @TempDir Path temp;
  private Folder list;

  @BeforeEach
  void makeProblem() throws IOException {
    list =
        Folder.empty(temp)
            .with("tests/input.spec", "n\na[n]\n1 <= n <= 5000\n1 <= a <= 9\n")
            .with("tests/1.in", "2\n1 2\n")
            .with("tests/1.ans", "3\n")
            .settings("time-limit = 20s")
            .solution(RIGHT)
            .helper("Reference", RIGHT);
  }

  private Call stress(Object... more) {
    Object[] usual = {"--seed=1", "--json"};
    return list.call("stress", ArrayUtils.addAll(usual, more));
  }

  /** One random input, and then only those at full size that are always tried. */
  private Call briefStress(Object... more) {
    return stress(ArrayUtils.addAll(more, "--time=1ms", "--runs=1"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          out.println(4);                 | several answers are right
          out.println(3.00001);           | float-tolerance
          out.println("\\n3");            | compare = tokens
          throw new IllegalStateException(); | IllegalStateException at
          """)
  void aReferenceThatFailsACaseBlamesNobody(String reference, String remedy) throws IOException {
    list.helper("Reference", reference).with("tests/2.in", "1\n5\n");
    List<String> before = list.files();
    briefStress().verdict("FAIL").refuses("1.in: the reference fails this case", remedy);
    list.test("FAIL").refuses(remedy);
    list.call("probe", "--json").verdict("FAIL").refuses(remedy);
    list.call("gen", "--save", 1).refuses(remedy);
    assertEquals(before, list.files());
  }

  @Test
  void agreementWithAWrongReferenceIsNoPass() throws IOException {
    list.helper("Reference", "out.println(4);").solution("out.println(4);");
    briefStress().verdict("FAIL").says("expected 3, found 4");
  }

  @ParameterizedTest
  @CsvSource({"3.00001, 3, float-tolerance", "YES, Yes, ignore-case", "\\n3, 3, compare = tokens"})
  void agreementWithANearlyRightReferenceIsNoPass(String printed, String answer, String remedy)
      throws IOException {
    String body = "out.println(\"" + printed + "\");";
    list.with("tests/1.ans", answer + "\n").helper("Reference", body).solution(body);
    briefStress().verdict("FAIL").refuses("1.in: the reference fails this case", remedy);
  }

  @Test
  void probeCallsNoAnswerRightWhereNothingIsEverPrinted() throws IOException {
    list.without("tests/1.in", "tests/1.ans").helper("Reference", READ).solution(READ);
    list.call("probe", "--time=1ms").says("their outputs were not checked");
  }

  @Test
  void aBruteForceNeedNotManageTheLargerCases() throws IOException {
    list.with("tests/2.in", "20\n" + "1 ".repeat(20) + "\n").with("tests/2.ans", "20\n");
    list.helper("Reference", READ + "if (n > 18) throw new Error(); out.println(sum);");
    briefStress()
        .verdict("AC")
        .says("2.in: the reference fails this case", "the reference gave no answer");
    list.helper("Reference", READ + "out.println(n > 18 ? 0 : sum);");
    briefStress().verdict("FAIL");
    briefStress("--where", "n <= 8").verdict("AC");
  }

  @Test
  void stressGoesOnToFullSizeAndShrinksWhatItFinds() throws IOException {
    JsonObject reached = briefStress().verdict("AC").json().getAsJsonObject("reached");
    assertEquals(5000, reached.get("n").getAsInt());
    list.solution(WRONG_IF_LONG);
    assertShrunk(briefStress("--shrink-time=2m").verdict("WA").failingInput());
  }

  @Test
  void aReferenceThatCannotTakeTheFullSizeGetsAThird() throws IOException {
    list.helper("Reference", READ + "if (n > 4000) throw new Error(); out.println(sum);");
    list.solution(READ + "out.println(n > 1500 ? 0 : sum);");
    briefStress("--shrink-time=1ms").verdict("WA");
  }

  @Test
  void probeComparesAnswersAtFullSize() throws IOException {
    list.call("probe", "--time=1ms").exits(0).says("all outputs are right");
    Call call = list.solution(WRONG_IF_LONG).call("probe", "--time=2m", "--json").verdict("WA");
    assertShrunk(
        Files.readString(
            Path.of(call.json().getAsJsonObject("failure").get("file").getAsString())));
  }

  private static void assertShrunk(String input) {
    int n = Integer.parseInt(input.lines().findFirst().orElseThrow());
    assertTrue(n > 3000 && n < 3300, "n = " + n);
  }

  @Test
  void aBruteForceWhoseCountWrapsIsNotBelievedAtFullSize() throws IOException {
    // As 1 << n does, it takes ever longer up to some size, and is quick and wrong beyond.
    list.settings("time-limit = 4s")
        .helper("Reference", READ + "while (n > 12 && n < 31) {} out.println(n > 30 ? 0 : sum);");
    briefStress().verdict("AC").says("the reference gave no answer");
  }

  @Test
  void aCrashOnEdgeInputsNeitherEndsTheSearchNorAllowsAPass() throws IOException {
    list.helper("Reference", READ + "out.println(sum + 0 / (n - 1));");
    Call call =
        stress("--runs=40", "--no-edges")
            .verdict("FAIL")
            .says("ArithmeticException", "passed the other");
    assertTrue(call.failingInput().startsWith("1\n"));
    list.call("probe", "--time=1ms", "--json").verdict("FAIL").says("'smallest'");

    list.solution(READ + "out.println(n > 3 ? 0 : sum);");
    assertEquals(
        "4\n1 1 1 1\n", stress("--runs=500", "--shrink-time=2m").verdict("WA").failingInput());
    list.solution(WRONG_IF_LONG);
    stress("--runs=40", "--shrink-time=1ms").verdict("WA");
  }

  @Test
  void aCrashAtTheBoundAloneIsNotTakenForALimitOfTheReference() throws IOException {
    list.with("tests/input.spec", "k\n1 <= k <= 1e9\n")
        .with("tests/1.in", "3\n")
        .solution("out.println(in.nextLong());");
    list.helper("Reference", "long k = in.nextLong(); out.println(k + 0 / (k - 1000000000));");
    stress("--runs=1", "--time=2m").verdict("FAIL").says("ArithmeticException");
  }

  @Test
  void aReferenceThatNearlyAlwaysCrashesEndsTheSearch() throws IOException {
    list.helper("Reference", READ + "out.println(sum == 3 ? 3 : 1 / (n - n));");
    list.call("stress", "--time=10m", "--no-edges", "--json").verdict("FAIL");
  }

  @Test
  void aReferenceThatWrapsAlikeExcusesNoWrap() throws IOException {
    String wrapping = READ + "out.println((int) sum * 1000000);";
    list.with("tests/1.ans", "3000000\n").solution(wrapping).helper("Reference", wrapping);
    list.call("probe", "--json").verdict("OVERFLOW");
  }

  @Test
  void aCopyOfTheSolutionProvesNothing() throws IOException {
    list.with("tests/Reference.java", list.read("Main.java").replace("\n", "\r\n"));
    stress("--runs=2", "--no-edges").verdict("UNCHECKED").says("the same program");
    stress("--runs=2", "--no-edges", "--reference=Main.java").verdict("UNCHECKED");
    list.without("tests/input.spec").helper("Generator", "out.println(\"1 \" + args[0]);");
    list.call("check").exits(0).says("the same program", "; random inputs.");
  }

  @Test
  void aReferenceProvesNothingOfItself() throws IOException {
    String itself = "--solution=tests/Reference.java";
    stress("--runs=2", "--no-edges", itself).verdict("UNCHECKED").says("the same program");
    list.call("probe", "--time=1ms", itself).says("their outputs were not checked");
  }

  @Test
  void aCopyProvesNothingOfTheSubmissionEither() throws IOException {
    list.with("tests/Reference.java", list.read("Main.java")).with("tests/2.in", "1\n5\n");
    list.without("tests/input.spec");
    list.call("check", "--output", list.file("Made.java")).exits(2).says("the same program");
  }

  @Test
  void checkStressesAndSaysUpToWhichSizes() throws IOException {
    list.with("tests/input.spec", "n\na[n]\n2 <= n <= 3\n1 <= a <= 2\n");
    String[] lines = list.call("check").exits(0).out().split("\n");
    String last = lines[lines.length - 1];
    String checked =
        "1 case and \\d+ probed inputs \\(up to n = 3\\) and [\\d,]+ random inputs? \\(up to n = [23]\\)\\.";
    assertTrue(last.matches(".* is fit to submit\\. It passed " + checked), last);

    list.without("tests/input.spec").helper("Generator", "out.println(\"1 \" + args[0]);");
    list.solution("out.println(3);").call("check").exits(1).says("WA on run 1", "is not fit");
    FileUtils.deleteDirectory(list.file("tests/stress").toFile());
    list.call("check", "--no-probe")
        .exits(0)
        .says("not checked: other inputs, because of --no-probe.");
  }
}
