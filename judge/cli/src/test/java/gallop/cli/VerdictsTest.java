package gallop.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import gallop.testing.Folder;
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
  void aWrongAnswerShowsInputPlaceAndStderr() throws IOException {
    sum.with("tests/sample-1.ans", "3\n5 6 7\n")
        .solution("System.err.println(\"thinking\"); out.println(\"3\\n5 66 7\");");
    sum.call("test")
        .exits(1)
        .says(
            "line 2, token 2: expected 6, found 66",
            "  input\n    1 2\n",
            "    output    5 66 7\n                ^^\n",
            "  stderr\n    thinking\n",
            "WA: 0 of 1 case passed")
        .omits("\033");
  }

  @Test
  void aCrashNamesItsLineEvenWhenTheProgramCatchesIt() throws IOException {
    sum.solution("in.next(); in.next(); in.next();")
        .call("test")
        .says("NoSuchElementException at " + sum.file("Main.java") + ":5\n")
        .omits("Launcher");
    sum.solution(
            "try { Integer.parseInt(\"x\"); } catch (Exception e) { e.printStackTrace();"
                + " System.exit(1); }")
        .test("RE")
        .says("at Main.java:5");
  }

  @Test
  void compileErrorsShowJavacOrTheRealCause() throws IOException {
    sum.solution("int x = ;")
        .call("test")
        .exits(1)
        .says("Main.java:5: error: illegal start of expression", "CE");
    sum.solution("new FastRaeder(System.in);").test("CE").says("cannot find symbol");
    sum.solution("org.apache.commons.io.IOUtils.length(new int[0]);").test("CE");
    sum.solution("\"a\".repeat(2);").settings("java = 8").test("CE").says("repeat");
    String right = Folder.program("Main", Folder.SUM);
    sum.with("Main.java", right.replace("void main", "void\u00A0main"))
        .test("CE")
        .says("non-breaking");
    sum.with("Main.java", "package a;\n" + right).test("CE").says("package line");
    sum.with("Main.java", right.replace("public static void main", "static void main"))
        .test("CE")
        .says("public static void main");
    sum.with("Main.java", "").test("CE").says("has no class Main");
  }

  @Test
  void deepRecursionDependsOnTheJudge() throws IOException {
    sum.solution(
        "out.println(down(200_000) + 3); } static int down(int n) { return n == 0 ? 0 : down(n -"
            + " 1);");
    sum.test("RE").says("StackOverflowError", "new Thread");
    for (String judge :
        List.of("kattis", "dmoj", "codeforces", "atcoder", "domjudge", "library-checker")) {
      sum.settings("judge = " + judge).test("AC");
    }
  }

  @Test
  void stderrIsNoFailureExceptOnHustoj() throws IOException {
    sum.solution(
        "System.err.println(\"x\".repeat(20_000) + \"Exception\" + \"y\".repeat(20_000));"
            + Folder.SUM);
    sum.call("test").exits(0).says("stderr");
    sum.settings("judge = hustoj").test("RE").says("hustoj");
  }

  @Test
  void limitsThatNoJvmFitsAreNamed() throws IOException {
    sum.settings("time-limit = 30ms").call("test").refuses("no JVM fits", "30 ms");
    sum.settings("memory-limit = 1MB").call("test").refuses("no JVM fits");
    sum.settings("java = 99").call("test").refuses("newer than this JDK");
    sum.settings("time-limit = 30ms", "memory-limit = 1MB", "judge = hustoj").test("AC");
  }

  @Test
  void hugeInputAndOutputNeverDeadlock() throws IOException {
    byte[] big = "123456789\n".repeat(5_000_000).getBytes(UTF_8);
    sum.with("tests/sample-1.in", big)
        .settings("time-limit = 20s")
        .solution("out.println(3);")
        .test("AC");
    sum.with("tests/sample-1.ans", big)
        .solution(
            "byte[] chunk = \"123456789\\n"
                + "\".repeat(1000).getBytes(); for (int i = 0; i < 5000; i++) out.write(chunk);"
                + " System.in.transferTo(OutputStream.nullOutputStream());")
        .test("AC");
  }

  @Test
  void aChildProcessDoesNotOutliveTheSolution() throws Exception {
    String seconds = "1000." + System.nanoTime();
    sum.solution(
            "new ProcessBuilder(\"sh\", \"-c\", \"sleep "
                + seconds
                + " &\").inheritIO().start().waitFor();"
                + Folder.SUM)
        .test("AC");
    Processes.await("the child ends", () -> Processes.mentioning(seconds).isEmpty());
  }

  @Test
  void figuresAgreeWithWhatTheProgramUsed() throws IOException {
    sum.solution(
        "byte[] held = new byte[100 << 20]; Arrays.fill(held, (byte) 1); Thread.sleep(500);"
            + "while (ProcessHandle.current().info().totalCpuDuration().get().toMillis() < 600) {}"
            + "try (PrintStream own = new PrintStream(\""
            + temp.resolve("cpu")
            + "\")) { own.print(ProcessHandle.current().info().totalCpuDuration().get().toMillis()); }"
            + Folder.SUM);
    JsonObject figures =
        sum.settings("memory-limit = 125MB", "time-limit = 20s").test("AC").firstCase();
    long cpuMs = figures.get("cpuMs").getAsLong();
    long ownMs = Long.parseLong(Files.readString(temp.resolve("cpu")));
    assertTrue(ownMs >= 600 && cpuMs >= ownMs && cpuMs < 1.5 * ownMs, figures::toString);
    assertTrue(figures.get("wallMs").getAsLong() >= 600, figures::toString);
    if (System.getProperty("os.name").equals("Linux")) {
      long megabytes = figures.get("memoryKb").getAsLong() / 1024;
      assertTrue(megabytes > 100 && megabytes < 200, figures::toString);
      assertEquals(
          figures.get("memoryKb").getAsLong() > 125 * 1024,
          figures.toString().contains("garbage and the JVM"));
    }
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void theStackCountsTowardsTheMemoryLimitAndGarbageDoesNot() throws IOException {
    // The arguments keep each frame large, compiled or not.
    sum.solution(
        "new Thread(null, () -> out.println(3 + down(2_000_000, 1, 2, 3, 4) * 0), \"\", 1 << 29).start(); }"
            + " static long down(int n, long a, long b, long c, long d) {"
            + " return n == 0 ? 0 : down(n - 1, a + 1, b + 1, c + 1, d + 1) + (a ^ b ^ c ^ d);");
    sum.settings("memory-limit = 16MB", "time-limit = 20s")
        .test("MLE")
        .says("the stack and the heap");
    sum.with("tests/input.spec", "a b\na = 1\nb = 2\n").without("tests/Generator.java");
    sum.call("stress", "--runs", 1, "--fork", "--shrink-time", "1ms", "--json").verdict("MLE");
    sum.settings("memory-limit = 16MB", "time-limit = 20s", "judge = dmoj").test("AC");

    // A heap that starts at its full size fills with garbage, and the stack comes on top of that.
    sum.solution(
        "long[][] kept = new long[2000][]; for (int i = 0; i < 100_000; i++) kept[i % 2000] = new long[2000];"
            + " out.println(3 + down(1_000_000, 1, 2, 3, 4) * 0); }"
            + " static long down(int n, long a, long b, long c, long d) {"
            + " return n == 0 ? 0 : down(n - 1, a + 1, b + 1, c + 1, d + 1) + (a ^ b ^ c ^ d);");
    sum.settings("memory-limit = 200MB", "time-limit = 20s", "judge = atcoder").test("AC");
  }

  @Test
  void aGroupHasItsOwnLimits() throws IOException {
    sum.with("tests/big/1.in", "100 1\n")
        .with("tests/big/1.ans", "101\n")
        .solution(
            "int a = (int) in.nextLong(); out.println(new byte[a << 20].length / (1 << 20) + in.nextLong());");
    sum.settings("memory-limit = 32MB").test("MLE");
    sum.settings("memory-limit = 32MB", "big/memory-limit = 256MB").test("AC");
    sum.settings("big/memory-limit = 32MB").test("MLE").says("heap of 32 MB");
    sum.solution("for (;;) {}").settings("time-limit = 1m", "big/time-limit = 200ms");
    sum.call("test", "--case", "big/1").exits(1).says("more than 200 ms");
  }

  @Test
  void emptyAnswersCheckNothingUnlessAnotherHasText() throws IOException {
    sum.solution("if (in.nextLong() == 1) out.println(3);")
        .with("tests/silent.in", "0 0\n")
        .with("tests/silent.ans", "\n");
    sum.test("AC");
    sum.call("test", "--case", "silent", "--json").verdict("AC");
    sum.with("tests/sample-1.ans", "").solution("").test("UNCHECKED").says("every answer is empty");
  }

  @Test
  void domjudgeDoesNotDefineOnlineJudge() throws IOException {
    sum.solution(
        "if (System.getProperty(\"ONLINE_JUDGE\") == null) new FileReader(\"input.txt\");"
            + Folder.SUM);
    sum.settings("judge = domjudge").test("RE");
    sum.settings("judge = luogu").test("AC");
  }

  @Test
  void escapeCodesAndBadBytesAreShownAsText() throws IOException {
    sum.solution(
        "byte[] bytes = {27, '[', '2', 'J', (byte) 0xFF, '\"', '\\n"
            + "'}; out.write(bytes); System.err.write(bytes);");
    sum.call("test").says("\\x1b[2J\\xff\"").omits("\033");
    assertEquals(
        "line 1: expected 3, found \\x1b[2J\\xff\"",
        sum.test("WA").firstCase().get("message").getAsString());
  }

  @Test
  void namedFilesAreTheOnlyWayInAndOut() throws IOException {
    sum.settings("input-file = a.in", "output-file = a.out").with("tests/unanswered.in", "5 6\n");
    sum.test("RE").says("stdin is empty, as the input is the file a.in", "opens no file");
    sum.solution("in = new Scanner(new File(\"a.in\"));" + Folder.SUM)
        .test("WA")
        .says("nothing was written to a.out")
        .omits("opens no file");
    sum.solution(
            "in = new Scanner(new File(\"a.in\")); out = new PrintStream(new"
                + " FileOutputStream(\"a.out\", true));"
                + Folder.SUM)
        .test("AC");
    sum.call("stress", "--runs", 1, "--json").verdict("AC").mode("warm");
    sum.solution("out = new PrintStream(\"a.out\"); for (;;) out.println(1);").test("OLE");
    assertFalse(Files.exists(sum.file("a.out")));
  }

  @Test
  void hustojGetsAWarningWhenTheCasesTogetherAreOverItsLimit() throws IOException {
    sum.settings("judge = hustoj", "time-limit = 1ms").test("AC").omits("in total");
    sum.with("tests/2.in", "1 2\n")
        .solution(
            "while (ProcessHandle.current().info().totalCpuDuration().get().toMillis() < 1010) {}"
                + Folder.SUM)
        .test("AC")
        .says("in total");
  }

  @Test
  void aSmallFileIsShownWholeAndALargeOneAroundTheDifference() throws IOException {
    sum.solution(
        "for (long i = 1, n = in.nextLong(); i <= n; i++) out.println(i == n - 2 ? -1 : i);");
    for (int n : List.of(16, 5000)) {
      String lines =
          IntStream.rangeClosed(1, n).mapToObj(i -> i + "\n").collect(Collectors.joining());
      sum.with("tests/" + n + ".in", n + "\n").with("tests/" + n + ".ans", lines);
    }
    sum.call("test", "--case", 16, "--case", 5000)
        .exits(1)
        .says(
            "  output\n    1\n    2\n",
            "    13\n    -1\n    15\n    16\n",
            "  expected\n    ...\n    4993\n",
            "    4997\n    -1\n    4999\n");
  }
}
