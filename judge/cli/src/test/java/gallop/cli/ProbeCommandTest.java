package gallop.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gallop.testing.Call;
import gallop.testing.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProbeCommandTest {
  private static final String INT_SUM = "out.println((int) in.nextLong() + (int) in.nextLong());";
  private static final String RIGHT_THOUGH_IT_WRAPS =
      "out.println(Integer.toUnsignedLong((int) in.nextLong() + (int) in.nextLong()));";
  private static final String CHECKER =
      "String[] ab = java.nio.file.Files.readString(new File(args[0]).toPath()).trim().split(\" \");"
          + " String sum = java.nio.file.Files.readString(new File(args[1]).toPath()).trim();"
          + " System.exit(sum.equals(String.valueOf(Long.parseLong(ab[0]) + Long.parseLong(ab[1]))) ? 0 : 1);";

  @TempDir Path temp;
  private Folder sum;

  /** Its spec allows two inputs, so a probe that finds nothing is soon over. */
  @BeforeEach
  void makeProblem() throws IOException {
    sum =
        Folder.sum(temp)
            .without(
                "tests/Generator.java",
                "tests/Reference.java",
                "tests/sample-1.in",
                "tests/sample-1.ans")
            .with("tests/input.spec", "a b\na = 2e9\n1 <= b <= 2e9\nb % 1999999999 = 1\n")
            .with("tests/1.in", "2000000000 1\n")
            .with("tests/1.ans", "2000000001\n");
  }

  private static Call probe(Folder folder, String verdict) {
    return folder.call("probe", "--json", "--time", "5min").verdict(verdict);
  }

  private static String saved(Call call) throws IOException {
    return Files.readString(
        Path.of(call.json().getAsJsonObject("failure").get("file").getAsString()));
  }

  private static int line(Call call) {
    return call.json().getAsJsonObject("failure").get("line").getAsInt();
  }

  private Folder fault(String name) throws IOException {
    return Folder.copyOf(Folder.FIXTURES.resolve("faults/" + name), temp)
        .settings("time-limit = 20s");
  }

  @Test
  void aRightSolutionIsOkAndNeverAccepted() throws IOException {
    Call call = probe(sum, "OK").omits("AC");
    assertEquals(2, call.json().getAsJsonArray("cases").size());
    assertTrue(call.json().get("failure").isJsonNull());
    assertFalse(Files.exists(sum.file("tests/probe")));
  }

  @Test
  void anOverflowIsShrunkSavedAndShownAgainByDebug() throws IOException {
    Folder folder = fault("int-sum");
    Call call =
        probe(folder, "OVERFLOW")
            .says("is 2147483648, which does not fit an int", "total += nextInt();");
    assertEquals("3\n147483648 1000000000 1000000000\n", saved(call));
    assertEquals(15, line(call));
    assertEquals("OK", folder.test("UNCHECKED").firstCase().get("verdict").getAsString());
    folder.call("test", "--debug", "--json").verdict("OVERFLOW");
  }

  @Test
  void aCrashIsShrunkAndAStackOverflowNamesItsMethod() throws IOException {
    assertEquals("1\n1000000\n", saved(probe(fault("table-too-short"), "RE")));
    probe(fault("flood-fill"), "RE").says("stack overflow in fill", "new Thread", "default stack");
    sum.settings("judge = kattis", "time-limit = 20s").solution("main(args);");
    probe(sum, "RE").says("stack overflow in main", "kattis gives main only -Xss64m");
  }

  @Test
  void aWrapThatNeedsALuckyValueIsFound() throws IOException {
    // With this seed, the first 2,000 small inputs all pass.
    fault("lucky-value")
        .call("probe", "--json", "--time", "5min", "--seed", "1")
        .verdict("OVERFLOW")
        .says("a small random input");
  }

  @ParameterizedTest
  @CsvSource({"RE, throw new Error();", "TLE, while (true) {}"})
  void aFaultOnASmallRandomInputIsShrunkOrExplained(String verdict, String fault)
      throws IOException {
    Folder folder =
        Folder.empty(temp)
            .with("tests/input.spec", "n\na[n]\nb[n]\n4 <= n <= 9\n1 <= a, b <= 1e9\n")
            .solution("in.nextLong(); if (in.nextLong() % 1009 == 77) { " + fault + " }");
    probe(folder, verdict).says("a small random input");
  }

  @Test
  void aFullHeapIsFoundWithItsLine() throws IOException {
    assertEquals(
        5, line(probe(sum.solution("out.println(new long[(int) in.nextLong()].length);"), "MLE")));
  }

  @Test
  void aTimeoutHasAChart() throws IOException {
    sum.without("tests/1.in", "tests/1.ans")
        .with("tests/input.spec", "n\n1 <= n <= 8\n")
        .settings("time-limit = 1s")
        .solution("long n = in.nextLong(); while (n == 8) {}");
    sum.call("probe")
        .exits(1)
        .says("TLE on largest", "time against size", "n = 4 #", "n = 8 ###", "Saved as")
        .omits("about n");
  }

  @Test
  void aWrapIsOnlyANoteWhereTheOutputIsKnownToBeRight() throws IOException {
    sum.settings("time-limit = 20s");
    probe(sum.solution(RIGHT_THOUGH_IT_WRAPS).helper("Reference", Folder.SUM), "OK")
        .says("whose output is right");
    sum.without("tests/Reference.java")
        .with("tests/2.in", "2000000000 2000000000\n")
        .with("tests/2.ans", "4000000000\n");
    probe(sum, "OK").says("whose output is right");
    probe(sum.without("tests/2.in", "tests/2.ans"), "OVERFLOW");
  }

  @Test
  void aHarmlessWrapDoesNotEndTheSearchAmongSmallInputs() throws IOException {
    Folder folder =
        Folder.empty(temp)
            .settings("time-limit = 20s")
            .with("tests/input.spec", "a b\n1 <= a, b <= 2e9\n")
            .helper("Reference", "out.println(in.nextLong());")
            .solution(
                "int a = (int) in.nextLong(), b = (int) in.nextLong(); out.println(a + b - b);"
                    + " if (a % 101 == 77) throw new Error();");
    probe(folder, "RE").says("a small random input");
  }

  @ParameterizedTest
  @ValueSource(strings = {"out.println(a + b); // wraps", "out.println((a + b) | 0);"})
  void aReferenceThatDisagreesOutweighsAnExcuse(String excused) throws IOException {
    sum.settings("time-limit = 20s")
        .helper("Reference", Folder.SUM)
        .solution("int a = (int) in.nextLong(), b = (int) in.nextLong(); " + excused);
    probe(sum, "OVERFLOW").says("seems meant", "expected 4000000000");
  }

  @Test
  void onlyAHelperThatCouldObjectExcusesAWrap() throws IOException {
    String add = "out.println(Adder.add((int) in.nextLong(), (int) in.nextLong()));";
    sum.with("Adder.java", "class Adder { static int add(int a, int b) { return a + b; } }");
    probe(sum.settings("time-limit = 20s").solution(add).helper("Reference", add), "OVERFLOW");
    sum.without("tests/Reference.java", "tests/1.ans").helper("Checker", "");
    probe(sum, "OVERFLOW");
  }

  @Test
  void aConstantThatWrapsIsUnfitEvenWithNoSpec() throws IOException {
    sum.solution("long inf = 1 << 60; out.println(Math.max(-inf, in.nextLong() + in.nextLong()));");
    assertEquals(5, line(probe(sum, "OVERFLOW").says("1 << 60 is")));
    sum.without("tests/input.spec").call("check").exits(1).says("OVERFLOW in a constant");
  }

  @Test
  void aLowerBoundIsTriedHoweverShortTheTime() throws IOException {
    Folder folder =
        Folder.empty(temp)
            .settings("time-limit = 20s")
            .with("tests/input.spec", "n\n-2^63 <= n < 2^63\n")
            .solution("out.println(Math.abs(in.nextLong()));");
    Call call = folder.call("probe", "--time", "1ms", "--json").verdict("OVERFLOW");
    assertEquals(Long.MIN_VALUE + "\n", saved(call));
  }

  @Test
  void aGeneratorThatCannotBePushedPassesNothing() throws IOException {
    sum.without("tests/input.spec").settings("generator = echo 1 2 #");
    probe(sum, "UNCHECKED").says("cannot be pushed");
  }

  @Test
  void aReferenceAnswersTheSavedOverflow() throws IOException {
    sum.settings("time-limit = 20s");
    probe(sum.solution(INT_SUM).helper("Reference", Folder.SUM), "OVERFLOW");
    sum.test("WA").says("expected 4000000000");
  }

  @Test
  void aCheckerIsAskedOnlyIfItNeedsNoAnswer() throws IOException {
    probe(sum.solution("out.println(in.nextLong() + 1);").helper("Checker", CHECKER), "WA");
    sum.test("WA");
    sum.helper(
        "Checker",
        "System.exit(new File(args[1]).length() == new File(args[2]).length() ? 0 : 1);");
    probe(sum, "OK").says("the checker is not asked");
  }

  @Test
  void aGeneratorHasItsDrawsPushed() throws IOException {
    sum.without("tests/input.spec")
        .solution(INT_SUM)
        .helper(
            "Generator",
            "Random r = new Random(Long.parseLong(args[0])); out.println(r.nextInt(1 << 30) + 1 + \" \" + (r.nextInt(1 << 30) + 1));");
    assertEquals("1073741824 1073741824\n", saved(probe(sum, "OVERFLOW")));
    sum.helper("Generator", "throw new IllegalStateException();")
        .call("probe")
        .refuses("the generator failed");
  }

  @Test
  void withNeitherItWatchesTheCasesAndPassesNothing() throws IOException {
    probe(sum.without("tests/input.spec"), "UNCHECKED").says("only the cases were tried");
    Call call =
        probe(sum.solution(INT_SUM).with("tests/2.in", "2000000000 2000000000\n"), "OVERFLOW");
    assertEquals("2000000000 2000000000\n", saved(call));
    assertEquals(5, line(call));
  }

  @Test
  void anUnansweredProbeInputBlocksNothingAndProvesNothing() throws IOException {
    sum.helper("Reference", "throw new IllegalStateException();")
        .with("tests/probe/a.in", "2000000000 2000000000\n");
    sum.call("test").exits(0).says("OK   probe/a", "1 of 1 case passed, and 1 with no answer");
    sum.call("test", "--case", "probe/a", "--json").verdict("UNCHECKED");
  }

  @Test
  void theReferenceIsAskedOnlyAboutAProbeInputThatTheUserPutThere() throws IOException {
    sum.helper("Reference", Folder.SUM)
        .settings("time-limit = 1m")
        .solution("long a = in.nextLong(); out.println(a == 5 ? 3 : a + in.nextLong());");
    sum.with("tests/probe/3fa9c1.in", "5 5\n").test("AC");
    sum.with("tests/probe/mine.in", "5 5\n").test("WA").says("expected 10, found 3");
    sum.helper("Reference", "unfinished").test("AC");
  }

  @Test
  void aWrapThatItsShapeShowsOnlyWhenLargeIsShownOnASmallInputOfAnother() throws IOException {
    // Random values are next to each other's equals only in a long array.
    Folder pairs =
        Folder.empty(temp)
            .settings("time-limit = 1m")
            .with("tests/input.spec", "n\na[n]\n1 <= n <= 1e5\n1 <= a <= 2e4\n")
            .solution(
                "int n = in.nextInt(), last = 0, product = 0; while (n-- > 0) { int a = in.nextInt();"
                    + " if (a == last) product = a * a * a; last = a; } out.println(product);");
    Call call = pairs.call("probe", "--time", "2m", "--json").verdict("OVERFLOW");
    assertEquals("2\n1291 1291\n", saved(call));
  }

  @Test
  void checkProbesAndSaysWhatItHasNotChecked() throws IOException {
    sum.call("check")
        .exits(0)
        .says(
            "It passed 1 case and 2 probed inputs (up to a = 2,000,000,000, b = 2,000,000,000); not checked: the outputs on 1 probed input.");
    sum.solution(INT_SUM)
        .call("check", "--no-probe")
        .exits(0)
        .says("not checked: other inputs, because of --no-probe.");
    sum.call("check", "--copy")
        .exits(1)
        .says("OVERFLOW on largest", "is not fit")
        .omits("clipboard");
    sum.without("tests/input.spec")
        .call("check")
        .exits(0)
        .says("not checked: extreme inputs, as there is no spec.");
  }
}
