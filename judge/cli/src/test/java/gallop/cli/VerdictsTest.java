package gallop.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import gallop.testing.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What the commands add to a verdict. The core's tests hold the verdicts themselves. */
class VerdictsTest {
  @TempDir Path temp;
  private Folder sum;

  @BeforeEach
  void makeProblem() throws IOException {
    sum = Folder.sum(temp);
  }

  @Test
  void aCrashNamesItsFileByAPath() throws IOException {
    sum.solution("in.next(); in.next(); in.next();")
        .call("test")
        .exits(1)
        .says("NoSuchElementException at " + sum.file("Main.java") + ":5\n");
  }

  @Test
  void aCompileErrorIsAVerdictAndABadLimitIsNone() throws IOException {
    sum.solution("int x = ;").test("CE").says("Main.java:5: error: illegal start of expression");
    sum.settings("time-limit = 30ms").call("test").refuses("no JVM fits", "30 ms");
  }

  @Test
  void jsonHasTheFiguresAndSpellsOutEscapeCodes() throws IOException {
    sum.solution(
        "out.write(new byte[] {27, '[', '2', 'J', (byte) 0xFF, '\"', '\\n'}); Thread.sleep(300);");
    JsonObject first = sum.test("WA").firstCase();
    assertEquals("line 1: expected 3, found \\x1b[2J\\xff\"", first.get("message").getAsString());
    assertTrue(first.get("cpuMs").getAsLong() > 0, first::toString);
    assertTrue(first.get("wallMs").getAsLong() >= 300, first::toString);
    assertTrue(
        !OS.LINUX.isCurrentOs() || first.get("memoryKb").getAsLong() > 1024, first::toString);
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void inStressTheStackCountsTowardsTheMemoryLimit() throws IOException {
    // The arguments keep each frame large, compiled or not.
    sum.solution(
        "new Thread(null, () -> out.println(3 + down(2_000_000, 1, 2, 3, 4) * 0), \"\", 1 << 29).start(); }"
            + " static long down(int n, long a, long b, long c, long d) {"
            + " return n == 0 ? 0 : down(n - 1, a + 1, b + 1, c + 1, d + 1) + (a ^ b ^ c ^ d);");
    sum.settings("memory-limit = 16MB", "time-limit = 20s");
    sum.with("tests/input.spec", "a b\na = 1\nb = 2\n").without("tests/Generator.java");
    sum.call("stress", "--runs", 1, "--fork", "--shrink-time", "1ms", "--json").verdict("MLE");
  }

  @Test
  void anEmptyAnswerCountsIfACaseThatIsNotRunHasText() throws IOException {
    sum.solution("").with("tests/silent.in", "0 0\n").with("tests/silent.ans", "\n");
    sum.call("test", "--case", "silent", "--json").verdict("AC");
  }

  @Test
  void namedFilesRunWarm() throws IOException {
    sum.settings("input-file = a.in", "output-file = a.out")
        .solution(
            "in = new Scanner(new File(\"a.in\")); out = new PrintStream(new FileOutputStream(\"a.out\", true));"
                + Folder.SUM);
    sum.call("stress", "--runs", 1, "--json").verdict("AC").mode("warm");
    assertFalse(Files.exists(sum.file("a.out")));
  }
}
