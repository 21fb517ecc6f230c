package gallop.warm;

import gallop.testing.BothWays;
import gallop.testing.Folder;
import gallop.verdict.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The corpus of dialogues: each must get its verdict and its blame both warm and fresh. */
class WarmDialoguesTest {
  // The interactor says two numbers, one at a time, and wants each back with 1 added.
  private static final String ECHO = "for (int i = 0; i < 2; i++) out.println(in.nextLong() + 1);";
  private static final String INTERACTOR =
      """
      long first = Long.parseLong(new BufferedReader(new FileReader(args[0])).readLine());
      for (long said = first; said < first + 2; said++) {
        out.println(said);
        if (in.nextLong() != said + 1) { out.println("no"); System.err.println("off"); System.exit(1); }
      }
      """;
  private static final String SCRIPT =
      "for n in 1 2; do echo $n; read r; [ \"$r\" = $((n + 1)) ] || { echo off >&2; exit 1; }; done";

  @TempDir Path temp;
  private Folder game;

  @BeforeEach
  void makeProblem() throws IOException {
    game =
        Folder.empty(temp)
            .helper("Generator", "out.println(args[0]);")
            .helper("Interactor", INTERACTOR)
            .solution(ECHO);
  }

  private void judge(Verdict expected, String words, String setting) throws Exception {
    game.settings(expected == Verdict.TLE ? "time-limit = 500ms" : "time-limit = 20s", setting);
    BothWays.assertVerdict(expected, words, game);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      quoteCharacter = '\0',
      textBlock =
          """
          AC  ¦ - ¦ ECHO System.exit(0);
          AC  ¦ - ¦ new Thread(null, () -> { try { ECHO } catch (IOException e) {} }, "", 1 << 26).start();
          AC  ¦ - ¦ new Thread(() -> { try { ECHO } catch (IOException e) {} }).start();
          AC  ¦ - ¦ System.setOut(out = new PrintStream(new FileOutputStream(FileDescriptor.out))); ECHO
          AC  ¦ - ¦ for (int i = 0; i < 2; i++) { while (System.in.available() == 0) {} out.println(in.nextLong() + 1); }
          TLE ¦ is a flush missing ¦ out = new PrintStream(new BufferedOutputStream(out), false); ECHO
          TLE ¦ is a flush missing ¦ out.print(in.nextLong() + 1); in.nextLong();
          TLE ¦ - ¦ in.nextLong(); for (;;) {}
          WA  ¦ interactor: off ¦ for (in.nextLong(); ; in.nextLong()) out.println(-1);
          WA  ¦ interactor: off ¦ for (;;) out.println(-1);
          WA  ¦ ended before the dialogue was over ¦ in.nextLong();
          RE  ¦ boom ¦ out.println(in.nextLong() + 1); throw new Error("boom");
          RE  ¦ exit code 5 ¦ ECHO System.exit(5);
          RE  ¦ NullPointerException ¦ ECHO in.nextLong();
          """)
  void aSolutionGetsItsVerdict(Verdict expected, String words, String body) throws Exception {
    game.solution(body.replace("ECHO", ECHO));
    judge(expected, words.replace("-", ""), "");
  }

  @Test
  void anInteractorThatFailsFirstGetsTheBlame() throws Exception {
    game.helper("Interactor", "throw new Error(\"bad judge\");");
    judge(Verdict.FAIL, "bad judge", "");
  }

  @Test
  void anInteractorEndsWithItsLastThread() throws Exception {
    game.solution("out.println(-1);")
        .helper(
            "Interactor",
            "new Thread(() -> { try { " + INTERACTOR + " } catch (IOException e) {} }).start();");
    judge(Verdict.WA, "interactor: off", "");
  }

  @Test
  void neitherSideSeesTheOthersLocale() throws Exception {
    game.solution("Locale.setDefault(Locale.GERMANY);" + ECHO)
        .helper(
            "Interactor",
            INTERACTOR + "assert String.format(\"%.1f\", 1.0).equals(\"1.0\") : \"German\";");
    judge(Verdict.AC, "", "");
  }

  @Test
  void whatTheInteractorWritesGoesToTheChecker() throws Exception {
    game.helper(
            "Interactor",
            INTERACTOR + "try (Writer file = new FileWriter(args[1], true)) { file.write(\"7\"); }")
        .helper(
            "Checker",
            "System.err.println(new BufferedReader(new FileReader(args[1])).readLine() + \"!\"); System.exit(1);");
    judge(Verdict.WA, "checker: 7!", "");
  }

  @Test
  void aWarmSolutionTalksToACommand() throws Exception {
    game.without("tests/Interactor.java").with("tests/talk.sh", SCRIPT);
    judge(Verdict.AC, "", "interactor = sh talk.sh");
    game.solution("for (in.nextLong(); ; in.nextLong()) out.println(-1);");
    judge(Verdict.WA, "interactor: off", "interactor = sh talk.sh");
  }

  @Test
  void aWarmInteractorTalksToASolutionThatCannotBeWarm() throws Exception {
    BothWays.assertFallsBack(
        game.solution("System.setProperty(\"a\", \"b\");" + ECHO),
        "the solution uses java.lang.System.setProperty; going on with fresh JVMs for it");
  }

  @Test
  @EnabledForJreRange(minVersion = 25)
  void eachSideHasItsOwnReadln() throws Exception {
    game.with("Main.java", "void main() { IO.println(IO.readln()); IO.println(IO.readln()); }")
        .with(
            "tests/Interactor.java",
            "void main(String[] args) { for (var word : List.of(\"a\", \"b\")) { IO.println(word); assert IO.readln().equals(word); } }");
    judge(Verdict.AC, "", "");
  }
}
