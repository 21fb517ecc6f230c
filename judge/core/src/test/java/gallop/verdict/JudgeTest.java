package gallop.verdict;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gallop.problem.Content;
import gallop.problem.Settings;
import gallop.problem.SettingsFile;
import gallop.run.Execution;
import gallop.run.HeadAndTail;
import gallop.run.Program;
import gallop.run.Workspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rules that turn an execution into a verdict, with programs that only pretend to run. */
class JudgeTest {
  private Settings settings = parse("memory-limit = 64MB");

  @TempDir Path temp;

  private static Program program(
      Execution.Ending ending, int exitCode, String trace, String output, String stderr) {
    return (arguments, input, limits, workspace) -> {
      HeadAndTail clip = new HeadAndTail();
      clip.write(stderr.getBytes(UTF_8));
      Execution.Ending actual =
          output.length() > limits.outputBytes() ? Execution.Ending.OUTPUT_LIMIT : ending;
      return new Execution(
          actual,
          exitCode,
          trace,
          Content.of(output),
          clip,
          new Execution.Usage(1, 5_000_000_000L, Optional.empty()));
    };
  }

  private static Program printing(String output) {
    return program(Execution.Ending.EXITED, 0, "", output, "");
  }

  /** One that is given the texts of OUTPUT and ANSWER. */
  private static Program checker(BiPredicate<String, String> accepts) {
    return (arguments, input, limits, workspace) -> {
      String output = Files.readString(Path.of(arguments.get(1))).strip();
      String answer = Files.readString(Path.of(arguments.get(2))).strip();
      return program(Execution.Ending.EXITED, accepts.test(output, answer) ? 0 : 1, "", "", "")
          .run(arguments, input, limits, workspace);
    };
  }

  private Verdict verdict(String output, String answer, Program checker) throws Exception {
    return Verdict.valueOf(judge(printing(output), answer, checker).split(" ")[0]);
  }

  private String judge(Program solution, String answer, Program checker) throws Exception {
    return judge(solution, Optional.ofNullable(answer).map(Content::of), checker);
  }

  private String judge(Program solution, Optional<Content> answer, Program checker)
      throws Exception {
    try (Workspace workspace = new Workspace(temp.resolve("case"))) {
      Judge judge =
          new Judge(
              settings,
              false,
              solution,
              Optional.empty(),
              Optional.ofNullable(checker),
              Optional.empty());
      CaseResult result = judge.judge(Content.EMPTY, answer, workspace);
      return result.verdict() + " " + result.outcome().message();
    }
  }

  private String fault(Execution.Ending ending, int exitCode, String trace, String stderr)
      throws Exception {
    return judge(program(ending, exitCode, trace, "3", stderr), "3", null);
  }

  private String overTime(long cpuMs) throws Exception {
    Execution.Usage usage = new Execution.Usage(cpuMs, 0, Optional.empty());
    Execution run =
        new Execution(Execution.Ending.CPU_LIMIT, 0, "", Content.of("3"), new HeadAndTail(), usage);
    return judge((arguments, input, limits, workspace) -> run, "3", null);
  }

  @Test
  void theOutputLimitIsTwiceTheAnswerAndAtLeast256Kb() throws Exception {
    assertEquals("AC ", judge(printing("3" + " ".repeat(256 * 1024 - 1)), "3", null));
    assertEquals(
        "OLE printed more than 256 KB", judge(printing("3" + " ".repeat(256 * 1024)), "3", null));
    String big = "x".repeat(200_000);
    assertEquals("AC ", judge(printing(big + " ".repeat(200_000)), big, null));
    assertTrue(judge(printing(big + " ".repeat(200_001)), big, null).startsWith("OLE"));
    assertEquals(
        "AC ",
        judge(printing(big + big), "3", checker((output, answer) -> output.equals(big + big))));
    assertTrue(judge(printing(big + big), Optional.empty(), null).startsWith("UNCHECKED"));
  }

  @Test
  void aRightOutputDoesNotExcuseABadEnd() throws Exception {
    assertEquals(
        "TLE used 2500 ms of CPU time, 25% over the limit of 2000 ms; if this machine is slower than the judge, set time-factor",
        overTime(2500));
    assertEquals(
        "TLE was stopped after 4000 ms of CPU time, and the limit is 2000 ms", overTime(4020));
    assertEquals(
        "TLE still waiting or asleep after 5000 ms",
        fault(Execution.Ending.WALL_LIMIT, 137, "", ""));
    assertEquals("RE exit code 139 (signal 11)", fault(Execution.Ending.EXITED, 139, "", ""));
    assertEquals(
        "RE exit code 128: last words",
        fault(Execution.Ending.EXITED, 128, "", "debug\nlast words\n"));
    assertEquals("RE Error", fault(Execution.Ending.WALL_LIMIT, 137, "java.lang.Error", ""));
    assertEquals(
        "MLE the heap of 64 MB is full: OutOfMemoryError",
        fault(Execution.Ending.EXITED, 0, "java.lang.OutOfMemoryError", ""));
    assertTrue(
        fault(
                Execution.Ending.EXITED,
                1,
                "java.lang.OutOfMemoryError: unable to create native thread",
                "")
            .startsWith("RE"));
    assertTrue(
        fault(Execution.Ending.EXITED, 1, "java.lang.StackOverflowError", "")
            .contains("new Thread"));
    assertEquals("AC ", fault(Execution.Ending.EXITED, 0, "", "Exception"));
  }

  @Test
  void aCrashIsItsRootCauseAtTheUsersLine() throws Exception {
    String trace =
        """
        java.lang.RuntimeException: wrapper
        \tat Main.main(Main.java:3)
        Caused by: java.util.InputMismatchException: junk
        \tat java.base/java.util.Scanner.next(Scanner.java:1594)
        \tat Reader.read(Main.java:40)
        \tat Reader.next(Main.java:30)
        \tat Main.solve(Main.java:7)
        """;
    assertEquals(
        "RE InputMismatchException: junk at Main.java:40, called from Main.java:7",
        fault(Execution.Ending.EXITED, 0, trace, ""));
    assertEquals(
        "RE Oops at Main.java:9",
        fault(
            Execution.Ending.EXITED,
            1,
            "",
            "debug\nOops\n\tat Main.f(Main.java:9)\n\tat Tree.g(Main.java:50)\n"));
  }

  @Test
  void aCheckerSpeaksOnlyIfItFinished() throws Exception {
    assertEquals(
        "WA checker: too long",
        judge(
            printing("3"), "3", program(Execution.Ending.EXITED, 1, "", "ignored", "too\nlong\n")));
    assertEquals(
        "PE checker: on stdout",
        judge(printing("3"), "3", program(Execution.Ending.EXITED, 2, "", "on stdout", "")));
    assertEquals(
        "WA checker: exit code 7",
        judge(printing("3"), "3", program(Execution.Ending.EXITED, 7, "", "", "")));
    assertTrue(
        judge(printing("3"), "3", program(Execution.Ending.EXITED, 42, "", "", ""))
            .endsWith("checker-protocol = kattis"));
    assertTrue(
        judge(printing("3"), "3", program(Execution.Ending.EXITED, 0, "java.lang.Error", "", ""))
            .startsWith("FAIL"));
    assertTrue(
        judge(printing("3"), "3", program(Execution.Ending.CPU_LIMIT, 0, "", "", ""))
            .startsWith("FAIL"));
    for (String stderr :
        List.of(
            "Exception in thread \"main\" x",
            "Error: Could not find or load main class C",
            "Traceback (most recent call last):",
            "SyntaxError: x",
            "python3: can't open file 'c.py'")) {
      assertTrue(
          judge(printing("3"), "3", program(Execution.Ending.EXITED, 1, "", "", stderr))
              .startsWith("FAIL"),
          stderr);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "AC AC, AC, 0",
    "AC TLE WA, TLE, 1",
    "UNCHECKED WA, WA, 1",
    "WA FAIL, FAIL, 2",
    "AC UNCHECKED, UNCHECKED, 2",
    "'', UNCHECKED, 2"
  })
  void theVerdictOfARun(String cases, Verdict verdict, int exitCode) {
    assertEquals(
        verdict,
        Verdict.ofAll(
            Stream.of(cases.split(" "))
                .filter(name -> !name.isEmpty())
                .map(Verdict::valueOf)
                .toList()));
    assertEquals(exitCode, verdict.exitCode());
  }

  private static Settings parse(String text) {
    return new SettingsFile(Path.of("p"), text).settings();
  }

  @Test
  void whereNumbersOrSpacesMayBeLongTheOutputMayBeToo() throws Exception {
    Program doubles = printing("0.3333333333333333\n".repeat(20_000));
    settings = parse("float-tolerance = 1e-6");
    assertEquals("AC ", judge(doubles, "0.333333\n".repeat(20_000), null));
    settings = parse("float-tolerance = 1e-6\noutput-limit = 100KB");
    assertEquals("OLE printed more than 100 KB", judge(doubles, "0.333333\n".repeat(20_000), null));
    settings = parse("compare = tokens");
    assertEquals("AC ", judge(printing("         1\n".repeat(50_000)), "1\n".repeat(50_000), null));
  }

  @ParameterizedTest
  @CsvSource({
    "'a\u3000b\n', 'a\u3000b\n', AC",
    "'\uFEFFa\u3000b\r\n', 'a\u3000b\n', AC",
    "'a\u200Bb\u00A0c', 'a\u200Bb c\n', AC",
    "'a\rb\n', 'a\rb\n', AC",
    "'a\u3000b\n', 'a b\n', AC",
    "'a b\n', 'a\u3000b\n', WA",
    "'a\u00A0b\n', 'a\u3000b\n', WA"
  })
  void anAnswerKeepsTheOddCharactersThatTheOutputHasToo(
      String answer, String output, String verdict) throws Exception {
    assertEquals(verdict, judge(printing(output), answer, null).substring(0, 2));
  }

  @Test
  void aCheckerThatAcceptsAgainstItsOwnWordsIsNoSilentPass() throws Exception {
    String trace = "java.util.InputMismatchException\n\tat Checker.main(Checker.java:3)\n";
    for (Program checker :
        List.of(program(Execution.Ending.EXITED, 0, "", "", trace), printing(trace))) {
      assertTrue(
          judge(printing("3"), "3", checker)
              .matches("FAIL .*stack trace.*InputMismatchException at Checker.java:3.*"));
    }
    for (String said : List.of("WA", "Wrong answer: 4", "incorrect", "NO\n", "WA\nOK\n")) {
      assertEquals(Verdict.FAIL, verdict("3", "3", printing(said)), said);
    }
    for (String said :
        List.of("ok", "ok answer is NO", "ok \"invalid\"", "correct", "max error 0")) {
      assertEquals(Verdict.AC, verdict("3", "3", printing(said)), said);
    }
  }

  @Test
  void aCheckerThatRejectsNothingPassesOnlyTheAnswerItself() throws Exception {
    assertEquals(Verdict.AC, verdict("3", "3", printing("nope")));
    assertEquals(Verdict.UNCHECKED, verdict("4", "3", printing("nope")));
    assertEquals(
        Verdict.AC, verdict("-3", "3", checker((output, answer) -> output.endsWith(answer))));
  }

  @Test
  void aCheckerThatNeedsAnAnswerDecidesNothingWithoutOne() throws Exception {
    List<BiPredicate<String, String>> comparing =
        List.of(
            String::startsWith,
            String::equals,
            (output, answer) -> !output.isEmpty() && output.startsWith(answer),
            (output, answer) -> output.matches("\\d+") && output.startsWith(answer));
    for (BiPredicate<String, String> accepts : comparing) {
      assertEquals(Verdict.UNCHECKED, verdict("7", null, checker(accepts)));
      assertEquals(Verdict.WA, verdict("7", "5", checker(accepts)));
    }
    assertEquals(Verdict.UNCHECKED, verdict("7", "", checker(String::startsWith)));
    assertEquals(Verdict.WA, verdict("7", "", checker(String::equals)));
  }

  @Test
  void aCheckerThatWorksAloneDecidesAlone() throws Exception {
    Program positive = checker((output, answer) -> output.matches("[1-9]\\d*"));
    assertEquals(Verdict.AC, verdict("7", null, positive));
    assertEquals(Verdict.WA, verdict("0", null, positive));
    Program silence = checker((output, answer) -> output.isEmpty());
    assertEquals(Verdict.AC, verdict("", null, silence));
    assertEquals(Verdict.WA, verdict("7", null, silence));
  }
}
