package gallop.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import gallop.spec.Recipe;
import gallop.testing.Call;
import gallop.testing.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StressCommandTest {
  private static final String RANDOM = "Random random = new Random(Long.parseLong(args[0]));";

  // Stands for any difference: only a fresh run has the launcher at the foot of its stack.
  private static final String IS_FRESH =
      "Arrays.toString(new Throwable().getStackTrace()).matches(\".*Launcher.main[^,]*\")";

  @TempDir Path temp;
  private Folder sum;

  @BeforeEach
  void makeProblem() throws IOException {
    sum = Folder.sum(temp);
  }

  private Call stress(Object... options) {
    // One lane, and no limit of time, unless the test is about those.
    List<Object> words = new ArrayList<>(List.of("--json", "--seed", 1));
    Map.of("-j", 1, "--runs", 2000, "--shrink-time", "1m")
        .forEach(
            (option, value) -> {
              if (Stream.of(options).noneMatch(word -> word.toString().startsWith(option))) {
                Collections.addAll(words, option, value);
              }
            });
    Collections.addAll(words, options);
    return sum.call("stress", words.toArray());
  }

  @Test
  void aFailureIsShrunkSavedAndThenFailsTheTest() throws IOException {
    sum.solution("long a = in.nextLong(); out.println(a >= 1000 ? 0 : a + in.nextLong());");
    sum.call("stress", "--seed", 5, "--runs", 2000, "--shrink-time", "1m")
        .exits(1)
        .says(
            "--seed 5",
            "generator seed",
            "  input\n    1000 0\n",
            "Shrunk from",
            "Saved as",
            "may break rules",
            "input before shrinking is saved too");
    assertEquals(4, sum.files().stream().filter(name -> name.startsWith("tests/stress/")).count());
    sum.test("WA").says("expected 1000, found 0", "\"verdict\":\"AC\"");
  }

  @Test
  void aCrashIsNotShrunkIntoAnotherCrash() throws IOException {
    sum.solution(
        "long a = in.nextLong(); if (a == 0) throw new Error();\n if (a >= 1000) throw new Error(); out.println(a + in.nextLong());");
    assertEquals("1000 0\n", stress("--no-edges").verdict("RE").says("Main.java:6").failingInput());
  }

  @Test
  void theFirstFailureIsTheSameForAnyJobsAndForFork() throws IOException {
    sum.solution("long a = in.nextLong(); out.println(a % 7 == 3 ? 0 : a + in.nextLong());");
    Set<String> firstFailures = new HashSet<>();
    for (String option : List.of("-j1", "-j3", "--fork")) {
      JsonObject json =
          stress(option, "--runs", 500, "--shrink-time", "1ms")
              .verdict("WA")
              .mode(option.equals("--fork") ? "fork" : "warm")
              .json();
      firstFailures.add(
          json.get("runs") + " " + json.getAsJsonObject("failure").get("generatorSeed"));
    }
    assertEquals(1, firstFailures.size(), firstFailures::toString);
  }

  @Test
  void everyValueOfAFirstDrawTurnsUpWithinAHundredRuns() throws IOException {
    sum.helper(
        "Generator", RANDOM + "out.println(random.nextInt(Integer.parseInt(args[1])) + \" 0\");");
    JsonObject json = stress("--runs", 100, "--no-edges", "--", 8).verdict("AC").json();
    assertEquals(
        List.of(100, 8), List.of(json.get("runs").getAsInt(), json.get("distinct").getAsInt()));
  }

  @Test
  void onlyPushedDrawsFindABugAtTheBound() throws IOException {
    sum.solution(
        "long a = in.nextLong(); out.println(a == 1_000_000_000 ? 0 : a + in.nextLong());");
    stress("--runs", 300, "--no-edges").verdict("AC");
    sum.call("stress", "--runs", 300, "--seed", 1, "-j", 1, "--shrink-time", "1m")
        .exits(1)
        .says("    1000000000 0\n", "pushed to their bounds");
  }

  @Test
  void aGeneratorThatIgnoresItsSeedIsAtFault() throws IOException {
    sum.helper("Generator", "out.println(new Random(42).nextInt(100) + \" 2\");");
    stress("--runs", 8).verdict("FAIL").says("same input");
    sum.helper("Generator", "out.println(\"1 2\");");
    stress("--fork", "--no-edges", "--runs", 4).verdict("FAIL").says("same input");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "out.println();", "out.println(\"  \");"})
  void twoProgramsThatPrintNothingAreNoPass(String reference) throws IOException {
    sum.solution("")
        .helper("Reference", reference)
        .without("tests/sample-1.ans")
        .test("UNCHECKED")
        .says("every answer is empty");
    stress("--runs", 1).verdict("FAIL").says("the reference printed nothing");
  }

  @Test
  void aHelperThatCrashesOrHangsIsNamed() throws IOException {
    sum.helper(
        "Reference",
        "long a = in.nextLong(); if (a % 50 == 7) throw new Error(); out.println(a +"
            + " in.nextLong());");
    stress("--runs", 2000).verdict("FAIL").says("the reference failed");
    sum.helper("Reference", Folder.SUM)
        .helper(
            "Generator",
            "if (Math.random() < 0.05) throw new Error(); out.println(args[0] + \" 1\");");
    stress("--runs", 2000).verdict("FAIL").says("the generator failed");
    sum.settings("helper-time-limit = 500ms", "time-limit = 500ms");
    sum.helper("Generator", "Thread.sleep(100_000);");
    stress().verdict("FAIL").says("the generator did not end");
    sum.helper("Generator", "out.println(args[0]);").helper("Reference", "for (;;) {}");
    stress().verdict("FAIL").says("the reference did not end");
    assertFalse(Files.exists(sum.file("tests/stress")));
  }

  @Test
  void aGeneratorThatIsValidByLuckOrByRetryingIsNotBlamedForEditedDraws() throws IOException {
    sum.helper(
        "Generator",
        RANDOM
            + "int a = random.nextInt(1 << 30); int b = random.nextInt(1 << 30); if (a == b) throw"
            + " new Error();Set<Integer> seen = new HashSet<>(); while (seen.size() < 50)"
            + " seen.add(random.nextInt(60)); out.println(a + \" \" + b);");
    assertEquals(
        1000,
        stress("--runs", 1000)
            .verdict("AC")
            .mode("warm")
            .says("pushed inputs were left out", "the generator failed")
            .json()
            .get("runs")
            .getAsInt());
  }

  @Test
  void aHangCostsAWorkerAndIsShrunk() throws IOException {
    sum.settings("time-limit = 500ms")
        .helper(
            "Generator",
            RANDOM + "out.println(random.nextInt(2) + \" \" + (1 + random.nextInt(1000)));")
        .solution("long a = in.nextLong(); while (a == 1) {} out.println(a + in.nextLong());");
    assertEquals("1 1\n", stress().verdict("TLE").mode("warm").failingInput());
  }

  @Test
  void whatOnlyAFreshJvmShowsIsCaughtOnTheLargestInput() throws IOException {
    sum.helper(
        "Generator",
        RANDOM + "out.println((random.nextInt(40) == 0 ? 1000 : 1) + \" \" + random.nextInt(10));");
    sum.solution(
        "long a = in.nextLong(); out.println(a == 1000 && "
            + IS_FRESH
            + " ? 0 : a + in.nextLong());");
    stress("--runs", 300, "--no-edges", "--shrink-time", "1ms")
        .verdict("WA")
        .mode("fork")
        .says("disagree");
    sum.solution("long a = in.nextLong(); out.println(" + IS_FRESH + " ? a + in.nextLong() : -1);");
    stress("--runs", 4).verdict("AC").mode("fork").says("WA warm and AC in a fresh JVM");
  }

  @Test
  void aPushedInputThatFailsOnlyInAnAuditIsNotLaidOnItsSeed() throws IOException {
    sum.helper("Generator", RANDOM + "out.println(args[0] + \" \" + random.nextInt(1000));");
    sum.solution(
        "long a = in.nextLong(); out.println(a == "
            + Recipe.of(1, 2, true).seed()
            + " && "
            + IS_FRESH
            + " ? -1 : a + in.nextLong());");
    JsonObject json = stress("--runs", 3, "--shrink-time", "1ms").verdict("WA").json();
    assertTrue(json.getAsJsonObject("failure").get("edited").getAsBoolean(), json::toString);
  }

  @Test
  void theLargestWarmPassIsJudgedAgainEvenAfterAFallBack() throws IOException {
    sum.helper(
        "Generator",
        "int seed = Integer.parseInt(args[0]); out.println((seed == %d ? 1000 : seed == %d ? 7 : 1) + \" \" + seed %% 10);"
            .formatted(Recipe.of(1, 4, false).seed(), Recipe.of(1, 6, false).seed()));
    sum.solution(
        "long a = in.nextLong(); if (a == 7) System.setProperty(\"a\", \"b\");"
            + "out.println(a == 1000 && "
            + IS_FRESH
            + " ? 0 : a + in.nextLong());");
    assertTrue(
        stress("--runs", 7, "--no-edges", "-j", 1, "--shrink-time", "1ms")
            .verdict("WA")
            .failingInput()
            .startsWith("1000 "));
  }

  @Test
  void otherGeneratorsGetASearchForASmallerFailure() throws IOException {
    sum.solution("out.println(0);")
        .helper("Generator", "out.println(Long.parseLong(args[0]) % 1000 + \" 1\");");
    assertEquals(4, stress().verdict("WA").says("cannot shrink").failingInput().length());
    sum.settings("generator = sh make.sh").with("tests/make.sh", "echo $(($1 % 1000)) $2");
    assertTrue(
        stress("--shrink-time", "1ms", "--", "7")
            .verdict("WA")
            .mode("warm")
            .says("cannot shrink")
            .failingInput()
            .endsWith(" 7\n"));
  }

  @Test
  void aFindingIsShownBeforeItIsShrunk() throws IOException {
    sum.solution("out.println(-1);");
    String shown =
        sum.call("stress", "--seed", 1, "--runs", 5, "--shrink-time", "1m").exits(1).out();
    assertTrue(
        shown.matches(
            "(?s)WA on run 1,.*    \\d{5,} \\d{5,}\n.*generator seed.*Shrunk from.*    0 0\n.*Saved as.*"),
        shown);
  }

  @Test
  void aCommandIsTheOnlyProgramThatStartsAnew() throws IOException {
    // A warm solution is wrong here and a fresh one right, which only a warm search can show.
    sum.without("tests/Reference.java")
        .settings("reference = sh add.sh")
        .with("tests/add.sh", "read a b; echo $((a + b))")
        .solution("out.println(" + IS_FRESH + " ? in.nextLong() + in.nextLong() : -1);");
    stress("--runs", 1).verdict("AC").says("WA warm and AC in a fresh JVM");
    sum.solution("long a = in.nextLong(); out.println(a >= 1000 ? 0 : a + in.nextLong());");
    assertEquals("1000 0\n", stress().verdict("WA").mode("warm").failingInput());
  }

  @Test
  void aGeneratorThatIsACommandNeedNotHeedItsSeed() throws IOException {
    sum.settings("generator = sh make.sh").with("tests/make.sh", "echo $$ 1");
    stress("--runs", 5).verdict("AC").mode("warm").omits("disagree");
  }

  @Test
  void aHelperThatCannotRunWarmLeavesTheOthersWarm() throws IOException {
    sum.helper("Reference", "System.setProperty(\"a\", \"b\");" + Folder.SUM)
        .solution("out.println(" + IS_FRESH + " ? in.nextLong() + in.nextLong() : -1);");
    stress("--runs", 1)
        .verdict("AC")
        .mode("fork")
        .says("the reference uses java.lang.System.setProperty; going on with fresh JVMs for it")
        .says("WA warm and AC in a fresh JVM");
  }

  @Test
  void aCommandThatHangsIsNamedAndEnded() throws IOException {
    sum.without("tests/Reference.java")
        .settings("reference = sh wait.sh", "helper-time-limit = 300ms", "time-limit = 300ms")
        .with("tests/wait.sh", "sleep 1000 & echo $! >>pids; wait");
    stress().verdict("FAIL").says("the reference did not end").omits("disagree");
    for (String pid : sum.read("tests/pids").lines().toList()) {
      ProcessHandle.of(Long.parseLong(pid))
          .ifPresent(left -> assertEquals(Optional.empty(), left.info().command()));
    }
  }

  @Test
  void aClockSeedBecomesTheRunsSeed() throws IOException {
    sum.solution("out.println(0);")
        .helper(
            "Generator",
            "out.println(1 + new Random(System.nanoTime()).nextInt(1 << 30) + \" 1\");");
    assertEquals("1 1\n", stress().verdict("WA").mode("warm").failingInput());
  }

  @Test
  void aCheckerThatTripsOverTheOutputIsAFailureEvenOnPushedDraws() throws IOException {
    sum.without("tests/Reference.java")
        .helper(
            "Checker", "Long.parseLong(new BufferedReader(new FileReader(args[1])).readLine());")
        .solution("out.println(in.nextLong() == 0 ? \"oops\" : \"1\");");
    sum.call("stress", "--seed", 1, "--runs", 2000, "-j", 1)
        .exits(2)
        .says(
            "FAIL on run",
            "the checker failed",
            "  input\n    0 ",
            "  output\n    oops\n",
            "pushed");
  }

  @Test
  void helpersHaveAssertionsAndTheJudgesPropertiesBothWarmAndFresh() throws IOException {
    String online = "if (System.getProperty(\"ONLINE_JUDGE\") == null) throw new Error();";
    sum.settings("judge = codeforces")
        .without("tests/sample-1.in", "tests/sample-1.ans")
        .helper("Generator", online + "out.print(args[0] + \" 1\\r\\n\");")
        .helper("Reference", online + Folder.SUM)
        .helper(
            "Checker",
            "try { assert false; System.exit(1); } catch (AssertionError e) {}"
                + "if (new Scanner(new File(args[1])).nextInt() != 1) System.exit(1);")
        .solution(
            "assert false; if (new String(System.in.readAllBytes()).contains(\"\\r\")) throw new Error(); out.println(1);");
    stress("--runs", 1).verdict("AC").mode("warm").says("the input: CRLF");
  }

  @Test
  void aPassSaysWhenTheTimeWasTooShortForManyRuns() {
    assertTrue(message(stress("--time", "1ms", "--fork").verdict("AC")).contains("too few"));
  }

  private static String message(Call call) {
    return call.json().get("message").getAsString();
  }

  @Test
  void aReferenceMayBeTooSmallButMustReadEveryValidInput() throws IOException {
    sum.without("tests/Generator.java")
        .with("tests/input.spec", "a b\n1 <= a, b <= 1e18\n")
        .helper("Reference", "out.println((long) in.nextInt() + in.nextInt());");
    stress("--runs", 20).verdict("FAIL").says("read every valid input");
    sum.helper(
        "Reference", "long a = in.nextLong(); assert a < 1e9; out.println(a + in.nextLong());");
    String message = message(stress("--runs", 20).verdict("AC"));
    assertTrue(
        message.matches("a was kept smaller, up to [\\d,]+ of 1,000,000,000,000,000,000, .*"),
        message);
  }

  @Test
  void aReferenceMustReadAPushedInputThatTheSpecAllows() throws IOException {
    sum.with("tests/input.spec", "a b\n0 <= a, b <= 2^31\n")
        .helper(
            "Generator", RANDOM + "out.println(1L + random.nextInt(1 << 30) + (1 << 30) + \" 1\");")
        .helper("Reference", "out.println((long) in.nextInt() + in.nextInt());");
    stress("--runs", 300).verdict("FAIL").says("read every valid input");
  }

  @Test
  void aSavedAnswerIsHeldAgainstTodaysReference() throws IOException {
    sum.with("tests/stress/a.in", "2 2\n").with("tests/stress/a.ans", "5\n");
    sum.test("FAIL")
        .says("today's reference disagrees", "delete " + sum.file("tests/stress/a.ans"));
    sum.solution("out.println(5);")
        .settings("time-limit = 20s")
        .call("test", "--case", "stress/a")
        .exits(2)
        .says("today's reference disagrees");
    sum.with("tests/generated/3fa9c1.in", "2 2\n").with("tests/generated/3fa9c1.ans", "5\n");
    sum.call("test", "--case", "generated/3fa9c1", "--json").verdict("FAIL");
  }

  @Test
  void badCallsGetOneLine() throws IOException {
    sum.call("stress", "--time", "10").refuses("give a unit");
    sum.call("stress", "--runs", 0).refuses("from 1 on");
    sum.call("stress", "20").refuses("put -- before");
    sum.without("tests/Reference.java").call("stress").refuses("Reference.java");
    sum.without("tests/Generator.java")
        .call("stress", "--json")
        .verdict("UNCHECKED")
        .refuses("Generator.java");
  }
}
