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
  private static final String INTERACTOR =
      "int secret = new Scanner(new File(args[0])).nextInt(); out.println(100);for (int i = 0; i <"
          + " 7; i++) { int guess = in.nextInt(); out.println(Integer.signum(secret - guess)); if"
          + " (guess == secret) return; }out.println(\"no\"); Thread.sleep(50);"
          + " System.err.println(\"too many guesses\"); System.exit(1);";
  private static final String BISECT =
      "for (int low = 1, high = in.nextInt(); ; ) { int guess = (low + high) / 2;"
          + " out.println(guess);int sign = in.nextInt(); if (sign == 0) break; if (sign > 0) low ="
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
            .settings("time-limit = 700ms");
  }

  @Test
  void aRightSolutionPassesAndStressFindsAWrongOne() throws IOException {
    game.test("AC");
    game.helper("Generator", "out.println(1 + new Random(Long.parseLong(args[0])).nextInt(100));");
    game.call("stress", "--runs", 3, "--json").verdict("AC").says("interactive");
    game.solution(BISECT.replace("low = 1", "low = 51"))
        .call("stress", "--runs", 40, "--seed", 1, "--json")
        .verdict("WA")
        .says("\"input\":\"1\\n\"");
  }

  @Test
  void aRejectedSolutionIsWrongEvenIfItThenCrashes() throws IOException {
    game.solution("for (in.nextInt(); ; in.nextInt()) out.println(1);");
    game.call("test")
        .exits(1)
        .says(
            "WA",
            "too many guesses",
            "    interactor: 100\n    solution:   1\n    interactor: 1\n");
  }

  @Test
  void aRejectedSolutionIsStoppedAtOnce() throws IOException {
    game.settings("time-limit = 20s")
        .solution("for (int i = 0; i < 7; i++) out.println(1); for (;;) {}");
    assertTrue(game.test("WA").firstCase().get("cpuMs").getAsLong() < 20_000);
  }

  @Test
  void aSolutionThatFailsFirstGetsTheBlame() throws IOException {
    game.solution("in.nextInt(); throw new Error(\"boom\");").test("RE").says("boom");
    game.solution("in.nextInt();").test("WA").says("ended before the dialogue was over");
    game.solution(BISECT + "System.exit(5);").test("RE");
    game.solution("in.nextInt(); for (;;) {}").test("TLE").omits("flush");
  }

  @Test
  void aMissingFlushIsATimeoutThatSaysSo() throws IOException {
    game.solution("out = new PrintStream(new BufferedOutputStream(out), false);" + BISECT)
        .test("TLE")
        .says("flush");
  }

  @Test
  void anInteractorThatFailsFirstGetsTheBlame() throws IOException {
    game.helper("Interactor", "throw new Error(\"bad judge\");")
        .test("FAIL")
        .says("the interactor failed", "bad judge");
    game.call("test").says("  stderr\n    Exception in thread");
    game.helper("Interactor", "for (;;) {}").test("FAIL").says("busy while the solution waited");
    game.settings("time-limit = 700ms", "helper-time-limit = 1s").test("FAIL");
  }

  @Test
  void whatTheInteractorWritesGoesToTheChecker() throws IOException {
    game.solution("out.println(in.nextInt() + 1);")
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
    game.solution("out.println(in.nextInt() + 1);").test("AC");
    game.solution("out.println(0);").test("WA").says("interactor: off");
  }
}
