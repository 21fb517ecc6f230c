package gallop.verdict;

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
  private static final String GREETS = "echo 100; read guess; exit 1";
  private static final String SPINS = "while :; do :; done";

  @TempDir Path temp;
  private Folder game;

  @BeforeEach
  void makeProblem() throws IOException {
    game =
        Folder.empty(temp)
            .helper("Interactor", INTERACTOR)
            .solution(BISECT)
            .with("tests/1.in", "37\n");
  }

  /** Under a short limit the interactor is a script, so the solution never waits for a JVM. */
  private Folder withScript(String script, String limits) throws IOException {
    return game.with("tests/talk.sh", script).settings("interactor = sh talk.sh", limits);
  }

  @Test
  void aRightSolutionPasses() throws Exception {
    game.judge("AC");
  }

  @Test
  void aRejectedSolutionIsWrongEvenIfItThenCrashes() throws Exception {
    game.with("tests/1.in", "38\n")
        .solution("for (in.nextLong(); ; in.nextLong()) out.println(1);");
    game.judge("WA")
        .says("too many guesses", "    interactor: 100\n    solution:   1\n    interactor: 1\n");
  }

  @Test
  void aRejectedSolutionIsStoppedAtOnce() throws Exception {
    game.solution("for (int i = 0; i < 7; i++) out.println(1); for (;;) {}");
    assertTrue(game.judge("WA").usage().cpuMs() < 20_000);
  }

  @Test
  void aSolutionThatFailsFirstGetsTheBlame() throws Exception {
    game.solution("in.nextLong(); throw new Error(\"boom\");").judge("RE").says("boom");
    game.solution("in.nextLong();").judge("WA").says("ended before the dialogue was over");
    game.solution(BISECT + "System.exit(5);").judge("RE");
    withScript(GREETS, "time-limit = 300ms")
        .solution("in.nextLong(); for (;;) {}")
        .judge("TLE")
        .omits("flush");
  }

  @Test
  void aMissingFlushIsATimeoutThatSaysSo() throws Exception {
    withScript(GREETS, "time-limit = 500ms")
        .solution("out = new PrintStream(new BufferedOutputStream(out), false);" + BISECT)
        .judge("TLE")
        .says("flush");
  }

  @Test
  void anInteractorThatFailsFirstGetsTheBlame() throws Exception {
    game.helper("Interactor", "throw new Error(\"bad judge\");")
        .judge("FAIL")
        .says("the interactor failed", "bad judge", "  stderr\n    Exception in thread");
    withScript(SPINS, "time-limit = 500ms").judge("FAIL").says("busy while the solution waited");
    withScript(SPINS, "time-limit = 500ms\nhelper-time-limit = 500ms").judge("FAIL");
  }

  @Test
  void anInteractorThatAcceptsSilenceChecksNothing() throws Exception {
    game.solution("out.println(in.nextLong() + 1);")
        .with("tests/talk.sh", "echo 1; read reply; [ \"$reply\" = 5 ] || echo nope >&2")
        .settings("interactor = sh talk.sh")
        .judge("UNCHECKED")
        .says("accepts even a solution that says nothing");
  }

  @Test
  void withNoCheckerWhatTheInteractorWritesIsComparedWithTheAnswer() throws Exception {
    game.solution("out.println(in.nextLong() + 1);")
        .with("tests/talk.sh", "cat \"$1\"; read reply; echo $reply > \"$2\"")
        .settings("interactor = sh talk.sh");
    game.judge("UNCHECKED").says("nothing checks what the interactor wrote");
    game.with("tests/1.ans", "38\n").judge("AC");
    game.solution("out.println(\"a\\u3000b\");").with("tests/1.ans", "a\u3000b\n").judge("AC");
    game.solution("out.println(38);")
        .with("tests/1.ans", "39\n")
        .judge("WA")
        .says("expected 39, found 38");
  }

  @Test
  void whatTheInteractorWritesGoesToTheChecker() throws Exception {
    game.solution("out.println(in.nextLong() + 1);")
        .with("tests/talk.sh", "cat \"$1\"; read reply; echo $reply > \"$2\"");
    game.with("tests/check.sh", "cat \"$2\" >&2; exit 1")
        .settings("interactor = sh talk.sh", "checker = sh check.sh")
        .judge("WA")
        .says("checker: 38");
  }

  @Test
  void aKattisValidatorCanBeInteractive() throws Exception {
    game.with(
        "tests/talk.sh",
        "cat \"$1\"; read reply; [ \"$reply\" = 38 ] && exit 42; echo off > \"$3\"judgemessage.txt;"
            + " exit 43");
    game.settings("interactor = sh talk.sh", "checker-protocol = kattis");
    game.solution("out.println(in.nextLong() + 1);").judge("AC");
    game.solution("out.println(0);").judge("WA").says("interactor: off");
  }
}
