package gallop.cli;

import static org.junit.jupiter.api.Assertions.assertTrue;

import gallop.testing.Folder;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A guessing game: the input is a number up to 100, and the solution has seven guesses. */
class InteractiveTest {
  // Work that takes as long as a slow machine makes it; the blame must not depend on that.
  private static final String BUSY =
      "if (secret == 38) while (ProcessHandle.current().info().totalCpuDuration().get().toMillis() < 900) {}";
  private static final String INTERACTOR =
      "int secret = Integer.parseInt(new BufferedReader(new FileReader(args[0])).readLine()); out.println(100);for (int i = 0; i <"
          + " 7; i++) { long guess = in.nextLong(); out.println(Long.signum(secret - guess)); if"
          + " (guess == secret) return; }out.println(\"no\"); "
          + BUSY
          + " System.err.println(\"too many guesses\"); System.exit(1);";
  private static final String BISECT =
      "for (long low = 1, high = in.nextLong(); ; ) { long guess = (low + high) / 2;"
          + " out.println(guess);long sign = in.nextLong(); if (sign == 0) break; if (sign > 0) low ="
          + " guess + 1; else high = guess - 1; }";

  @TempDir Path temp;
  private Folder game;

  @BeforeEach
  void makeProblem() throws IOException {
    game =
        Folder.empty(temp)
            .helper("Interactor", INTERACTOR)
            .solution(BISECT)
            .with("tests/1.in", "37\n")
            .settings("time-limit = 20s");
  }

  @Test
  void aRightSolutionPassesAndStressFindsAWrongOne() throws IOException {
    game.test("AC");
    game.helper("Generator", "out.println(1 + new Random(Long.parseLong(args[0])).nextInt(100));");
    game.call("stress", "--runs", 3, "-j", 1, "--json").verdict("AC").mode("warm");
    game.solution(BISECT.replace("low = 1", "low = 51"))
        .call("stress", "--runs", 40, "--seed", 1, "-j", 1, "--shrink-time", "1m", "--json")
        .verdict("WA")
        .says("\"input\":\"1\\n\"");
  }

  @Test
  void aRejectedSolutionIsWrongEvenIfItThenCrashes() throws IOException {
    game.with("tests/1.in", "38\n")
        .solution("for (in.nextLong(); ; in.nextLong()) out.println(1);");
    game.call("test")
        .exits(1)
        .says(
            "WA",
            "too many guesses",
            "    interactor: 100\n    solution:   1\n    interactor: 1\n");
  }

  @Test
  void aRejectedSolutionIsStoppedAtOnce() throws IOException {
    game.solution("for (int i = 0; i < 7; i++) out.println(1); for (;;) {}");
    assertTrue(game.test("WA").firstCase().get("cpuMs").getAsLong() < 20_000);
  }

  @Test
  void aSolutionThatFailsFirstGetsTheBlame() throws IOException {
    game.solution("in.nextLong(); throw new Error(\"boom\");").test("RE").says("boom");
    game.solution("in.nextLong();").test("WA").says("ended before the dialogue was over");
    game.solution(BISECT + "System.exit(5);").test("RE");
    game.settings("time-limit = 300ms")
        .solution("in.nextLong(); for (;;) {}")
        .test("TLE")
        .omits("flush");
  }

  @Test
  void aMissingFlushIsATimeoutThatSaysSo() throws IOException {
    game.settings("time-limit = 500ms")
        .solution("out = new PrintStream(new BufferedOutputStream(out), false);" + BISECT)
        .test("TLE")
        .says("flush");
  }

  @Test
  void anInteractorThatFailsFirstGetsTheBlame() throws IOException {
    game.helper("Interactor", "throw new Error(\"bad judge\");")
        .test("FAIL")
        .says("the interactor failed", "bad judge");
    game.call("test").says("  stderr\n    Exception in thread");
    game.settings("time-limit = 500ms")
        .helper("Interactor", "for (;;) {}")
        .test("FAIL")
        .says("busy while the solution waited");
    game.settings("time-limit = 500ms", "helper-time-limit = 500ms").test("FAIL");
  }

  @Test
  void anInteractorThatAcceptsSilenceChecksNothing() throws IOException {
    game.solution("out.println(in.nextLong() + 1);")
        .with("tests/talk.sh", "echo 1; read reply; [ \"$reply\" = 5 ] || echo nope >&2")
        .settings("interactor = sh talk.sh")
        .test("UNCHECKED")
        .says("accepts even a solution that says nothing");
  }

  @Test
  void withNoCheckerWhatTheInteractorWritesIsComparedWithTheAnswer() throws IOException {
    game.solution("out.println(in.nextLong() + 1);")
        .with("tests/talk.sh", "cat \"$1\"; read reply; echo $reply > \"$2\"")
        .settings("interactor = sh talk.sh");
    game.test("UNCHECKED").says("nothing checks what the interactor wrote");
    game.with("tests/1.ans", "38\n").test("AC");
    game.solution("out.println(\"a\\u3000b\");").with("tests/1.ans", "a\u3000b\n").test("AC");
    game.solution("out.println(38);")
        .with("tests/1.ans", "39\n")
        .test("WA")
        .says("expected 39, found 38");
  }

  @Test
  void runOnACaseHoldsTheDialogue() {
    game.call("run", "--case", "1").exits(0).says("interactor: 100\nsolution:   50\n", "AC");
  }

  @Test
  void whatTheInteractorWritesGoesToTheChecker() throws IOException {
    game.solution("out.println(in.nextLong() + 1);")
        .with("tests/talk.sh", "cat \"$1\"; read reply; echo $reply > \"$2\"");
    game.with("tests/check.sh", "cat \"$2\" >&2; exit 1")
        .settings("interactor = sh talk.sh", "checker = sh check.sh")
        .test("WA")
        .says("checker: 38");
  }

  @Test
  void aKattisValidatorCanBeInteractive() throws IOException {
    game.with(
        "tests/talk.sh",
        "cat \"$1\"; read reply; [ \"$reply\" = 38 ] && exit 42; echo off > \"$3\"judgemessage.txt;"
            + " exit 43");
    game.settings("interactor = sh talk.sh", "checker-protocol = kattis");
    game.solution("out.println(in.nextLong() + 1);").test("AC");
    game.solution("out.println(0);").test("WA").says("interactor: off");
  }
}
