package gallop.verdict;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gallop.problem.SetupException;
import gallop.run.Execution;
import gallop.testing.Folder;
import gallop.testing.Judged;
import gallop.testing.Processes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Each verdict through real processes, and what the user is told of it. */
class VerdictsTest {
  @TempDir Path temp;
  private Folder sum;

  @BeforeEach
  void makeProblem() throws IOException {
    sum = Folder.sum(temp);
  }

  @Test
  void aWrongAnswerShowsInputPlaceAndStderr() throws Exception {
    sum.with("tests/sample-1.ans", "3\n5 6 7\n")
        .solution("System.err.println(\"thinking\"); out.println(\"3\\n5 66 7\");");
    sum.judge("WA")
        .says(
            "line 2, token 2: expected 6, found 66",
            "  input\n    1 2\n",
            "  output\n    3\n    5 66 7\n      ^^\n",
            "  stderr\n    thinking\n",
            "WA: 0 of 1 case passed")
        .omits("\033");
  }

  @Test
  void aCrashNamesItsLineEvenWhenTheProgramCatchesIt() throws Exception {
    sum.solution("in.next(); in.next(); in.next();")
        .judge("RE")
        .says("NoSuchElementException at Main.java:5\n")
        .omits("Launcher");
    sum.solution(
            "try { Integer.parseInt(\"x\"); } catch (Exception e) { e.printStackTrace();"
                + " System.exit(1); }")
        .judge("RE")
        .says("at Main.java:5");
  }

  @Test
  void compileErrorsShowJavacOrTheRealCause() throws Exception {
    sum.solution("int x = ;")
        .judge("CE")
        .says("Main.java:5: error: illegal start of expression", "CE");
    sum.solution("new FastRaeder(System.in);").judge("CE").says("cannot find symbol");
    sum.solution("org.apache.commons.io.IOUtils.length(new int[0]);").judge("CE");
    sum.solution("\"a\".repeat(2);").settings("java = 8").judge("CE").says("repeat");
    String right = Folder.program("Main", Folder.SUM);
    sum.with("Main.java", right.replace("void main", "void\u00A0main"))
        .judge("CE")
        .says("illegal character");
    sum.with("Main.java", "package a;\n" + right).judge("CE").says("package line");
    sum.with("Main.java", right.replace("public static void main", "static void main"))
        .judge("CE")
        .says("public static void main");
    sum.with("Main.java", "").judge("CE").says("has no class Main");
  }

  @Test
  void deepRecursionDependsOnTheJudge() throws Exception {
    sum.solution(
        "out.println(down(200_000) + 3); } static int down(int n) { return n == 0 ? 0 : down(n -"
            + " 1);");
    sum.judge("RE").says("StackOverflowError", "new Thread");
    for (String judge :
        List.of("kattis", "dmoj", "codeforces", "atcoder", "domjudge", "library-checker")) {
      sum.settings("judge = " + judge).judge("AC");
    }
  }

  @Test
  void stderrIsNoFailureExceptOnHustoj() throws Exception {
    sum.solution(
        "System.err.println(\"x\".repeat(20_000) + \"Exception\" + \"y\".repeat(20_000));"
            + Folder.SUM);
    sum.judge("AC").says("stderr");
    sum.settings("judge = hustoj").judge("RE").says("hustoj");
  }

  @Test
  void limitsThatNoJvmFitsAreNamed() throws Exception {
    assertRefused("time-limit = 30ms", "no JVM fits a time limit of 30 ms");
    assertRefused("memory-limit = 1MB", "no JVM fits");
    assertRefused("java = 99", "newer than this JDK");
    sum.settings("time-limit = 30ms", "memory-limit = 1MB", "judge = hustoj").judge("AC");
  }

  private void assertRefused(String setting, String cause) {
    String line =
        assertThrows(SetupException.class, () -> sum.settings(setting).judge("AC")).getMessage();
    assertTrue(line.contains(cause), line);
  }

  @Test
  void hugeInputAndOutputNeverDeadlock() throws Exception {
    byte[] big = "123456789\n".repeat(5_000_000).getBytes(UTF_8);
    sum.with("tests/sample-1.in", big).solution("out.println(3);").judge("AC");
    sum.with("tests/sample-1.ans", big)
        .solution(
            "byte[] chunk = \"123456789\\n"
                + "\".repeat(1000).getBytes(); for (int i = 0; i < 5000; i++) out.write(chunk);"
                + " System.in.transferTo(OutputStream.nullOutputStream());")
        .judge("AC");
  }

  @Test
  void aChildProcessDoesNotOutliveTheSolution() throws Exception {
    String seconds = "1000." + System.nanoTime();
    sum.solution(
            "new ProcessBuilder(\"sh\", \"-c\", \"sleep "
                + seconds
                + " &\").inheritIO().start().waitFor();"
                + Folder.SUM)
        .judge("AC");
    Processes.await("the child ends", () -> Processes.mentioning(seconds).isEmpty());
  }

  @Test
  void figuresAgreeWithWhatTheProgramUsed() throws Exception {
    sum.solution(
        "byte[] held = new byte[100 << 20]; Arrays.fill(held, (byte) 1); Thread.sleep(500);"
            + "while (ProcessHandle.current().info().totalCpuDuration().get().toMillis() < 600) {}"
            + "try (PrintStream own = new PrintStream(\""
            + temp.resolve("cpu")
            + "\")) { own.print(ProcessHandle.current().info().totalCpuDuration().get().toMillis()); }"
            + Folder.SUM);
    Judged judged = sum.settings("memory-limit = 125MB").judge("AC");
    Execution.Usage used = judged.usage();
    long ownMs = Long.parseLong(Files.readString(temp.resolve("cpu")));
    assertTrue(ownMs >= 600 && used.cpuMs() >= ownMs && used.cpuMs() < 1.5 * ownMs, used::toString);
    assertTrue(used.wallMs() >= 600, used::toString);
    if (System.getProperty("os.name").equals("Linux")) {
      long kilobytes = used.memoryKb().orElseThrow();
      assertTrue(kilobytes / 1024 > 100 && kilobytes / 1024 < 200, used::toString);
      assertEquals(kilobytes > 125 * 1024, judged.report().contains("garbage and the JVM"));
    }
  }

  @Test
  void aProgramThatGetsLittleOfACoreOutlastsTheLimitOnWallTime() throws Exception {
    // As on a busy machine, it gets 30 ms of CPU time in every 200. The wall limit is 3 s.
    sum.solution(
"""
long start = System.nanoTime();
for (int step = 1; step <= 17; step++) {
  while (ProcessHandle.current().info().totalCpuDuration().get().toMillis() < 30 * step) {}
  Thread.sleep(Math.max(0, 200 * step - (System.nanoTime() - start) / 1_000_000));
}
"""
            + Folder.SUM);
    sum.settings("time-limit = 1s").judge("AC").says("the wall time is over it");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void theStackCountsTowardsTheMemoryLimitAndGarbageDoesNot() throws Exception {
    // The arguments keep each frame large, compiled or not.
    sum.solution(
        "new Thread(null, () -> out.println(3 + down(2_000_000, 1, 2, 3, 4) * 0), \"\", 1 << 29).start(); }"
            + " static long down(int n, long a, long b, long c, long d) {"
            + " return n == 0 ? 0 : down(n - 1, a + 1, b + 1, c + 1, d + 1) + (a ^ b ^ c ^ d);");
    sum.settings("memory-limit = 16MB").judge("MLE").says("the stack and the heap");
    sum.settings("memory-limit = 16MB", "judge = dmoj").judge("AC");

    // A heap that starts at its full size fills with garbage, and the stack comes on top of that.
    sum.solution(
        "long[][] kept = new long[2000][]; for (int i = 0; i < 100_000; i++) kept[i % 2000] = new long[2000];"
            + " out.println(3 + down(1_000_000, 1, 2, 3, 4) * 0); }"
            + " static long down(int n, long a, long b, long c, long d) {"
            + " return n == 0 ? 0 : down(n - 1, a + 1, b + 1, c + 1, d + 1) + (a ^ b ^ c ^ d);");
    sum.settings("memory-limit = 200MB", "judge = atcoder").judge("AC");
  }

  @Test
  void aGroupHasItsOwnLimits() throws Exception {
    sum.with("tests/big/1.in", "100 1\n")
        .with("tests/big/1.ans", "101\n")
        .solution(
            "int a = (int) in.nextLong(); out.println(new byte[a << 20].length / (1 << 20) + in.nextLong());");
    sum.settings("memory-limit = 32MB").judge("MLE");
    sum.settings("memory-limit = 32MB", "big/memory-limit = 256MB").judge("AC");
    sum.settings("big/memory-limit = 32MB").judge("MLE").says("heap of 32 MB");
    sum.solution("if (in.nextLong() > 1) for (;;) {} out.println(3);");
    sum.settings("big/time-limit = 200ms").judge("TLE").says("the limit is 200 ms", "1 of 2");
  }

  @Test
  void emptyAnswersCheckNothingUnlessAnotherHasText() throws Exception {
    sum.solution("if (in.nextLong() == 1) out.println(3);")
        .with("tests/silent.in", "0 0\n")
        .with("tests/silent.ans", "\n");
    sum.judge("AC");

    sum.with("tests/sample-1.ans", "")
        .solution("")
        .judge("UNCHECKED")
        .says("every answer is empty");
  }

  @Test
  void domjudgeDoesNotDefineOnlineJudge() throws Exception {
    sum.solution(
        "if (System.getProperty(\"ONLINE_JUDGE\") == null) new FileReader(\"input.txt\");"
            + Folder.SUM);
    sum.settings("judge = domjudge").judge("RE");
    sum.settings("judge = luogu").judge("AC");
  }

  @Test
  void escapeCodesAndBadBytesAreShownAsText() throws Exception {
    sum.solution(
        "byte[] bytes = {27, '[', '2', 'J', (byte) 0xFF, '\"', '\\n"
            + "'}; out.write(bytes); System.err.write(bytes);");
    sum.judge("WA").says("line 1: expected 3, found \\x1b[2J\\xff\"\n").omits("\033");
  }

  @Test
  void namedFilesAreTheOnlyWayInAndOut() throws Exception {
    sum.settings("input-file = a.in", "output-file = a.out").with("tests/unanswered.in", "5 6\n");
    sum.judge("RE").says("opens no file");
    sum.solution("in = new Scanner(new File(\"a.in\"));" + Folder.SUM)
        .judge("WA")
        .says("output: empty")
        .omits("opens no file");
    sum.solution(
            "in = new Scanner(new File(\"a.in\")); out = new PrintStream(new"
                + " FileOutputStream(\"a.out\", true));"
                + Folder.SUM)
        .judge("AC");

    sum.solution("out = new PrintStream(\"a.out\"); for (;;) out.println(1);").judge("OLE");
    assertFalse(Files.exists(sum.file("a.out")));
  }

  @Test
  void hustojGetsAWarningWhenTheCasesTogetherAreOverItsLimit() throws Exception {
    sum.settings("judge = hustoj", "time-limit = 1ms").judge("AC").omits("in total");
    sum.with("tests/2.in", "1 2\n")
        .solution(
            "while (ProcessHandle.current().info().totalCpuDuration().get().toMillis() < 1010) {}"
                + Folder.SUM)
        .judge("AC")
        .says("in total");
  }

  @Test
  void aSmallFileIsShownWholeAndALargeOneAroundTheDifference() throws Exception {
    sum.solution(
        "for (long i = 1, n = in.nextLong(); i <= n; i++) out.println(i == n - 2 ? -1 : i);");
    for (int n : List.of(16, 5000)) {
      String lines =
          IntStream.rangeClosed(1, n).mapToObj(i -> i + "\n").collect(Collectors.joining());
      sum.with("tests/" + n + ".in", n + "\n").with("tests/" + n + ".ans", lines);
    }
    sum.without("tests/sample-1.in", "tests/sample-1.ans")
        .judge("WA")
        .says(
            "  output\n    1\n    2\n",
            "    13\n    -1\n    ^^\n    15\n    16\n",
            "5000.ans:4998 (a part of 23,893 bytes)\n    4991\n",
            "    4997\n    -1\n    ^^\n    4999\n");
  }
}
