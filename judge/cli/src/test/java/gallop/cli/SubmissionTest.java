package gallop.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gallop.testing.Call;
import gallop.testing.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What 'check --output' makes, and where it will not write. */
class SubmissionTest {
  private static final String SOLUTION =
      "\uFEFFpackage round; // \u9A6C\r\n"
          + Folder.program(
              "Two",
              "FastReader r = new FastReader(System.in); out.println(Adder.add(r.nextLong(), r.nextLong()));");
  private static final String ADDER =
      "package round;\nclass Adder {\n  void spare() {}\n  static long add(long a, long b) throws Exception {\n    %s\n  }\n}\n";

  @TempDir Path temp;
  private Folder sum;
  private Path output;

  @BeforeEach
  void makeProblem() throws IOException {
    sum =
        Folder.sum(temp)
            .with("Two.java", SOLUTION)
            .with("Adder.java", ADDER.formatted("return a + b;"));
    output = temp.resolve("judge/Main.java");
  }

  private Call make(Path file) {
    return Call.gallop("check", sum.file("Two.java"), "--output", file);
  }

  @Test
  void itIsOneAsciiFileThatIsFitAsItStandsAndTheSourcesStay() throws IOException {
    make(output)
        .exits(0)
        .says("the class Two is Main", "The submission is fit", "It is in " + output);
    String text = Files.readString(output, US_ASCII);
    assertTrue(text.contains("public class Main {") && text.contains("long nextLong()"), text);
    assertFalse(text.matches("(?s).*(package|// \\?|spare|nextDouble|/\\*\\*).*"), text);
    assertEquals(SOLUTION, sum.read("Two.java"));
    sum.call("check", "--solution", output).exits(0).omits("warning");
    sum.settings("main-class = Solution");
    make(output).exits(0);
    assertTrue(Files.readString(output).contains("public class Solution {"));
  }

  @Test
  void onlyItsOwnFileIsOverwritten() throws IOException {
    make(sum.file("Adder.java")).refuses("was not written by 'check'");
    make(sum.file("Two.java")).refuses("is the solution itself");
    make(temp).refuses("is a folder");
    make(output).exits(0);
    sum.call("check", "--solution", output, "--output", output).refuses("is the solution itself");
    String edited = Files.readString(output) + "// mine\n";
    make(Files.writeString(output, edited)).refuses("was edited after");
    assertEquals(edited, Files.readString(output));
  }

  @Test
  void aFaultIsShownWhereItWasWrittenAndNothingIsHandedOver() throws IOException {
    sum.with("Adder.java", ADDER.formatted("return new java.io.FileReader(\"in.txt\").read();"));
    make(output)
        .exits(1)
        .says(
            sum.file("Adder.java") + ":5: error: opens the file",
            "at " + sum.file("Adder.java") + ":5, called from " + sum.file("Two.java") + ":6",
            "Nothing was handed over; --force");
    assertFalse(Files.exists(output));
  }

  private Call toStdout(String... options) {
    return sum.call("check", (Object[]) ArrayUtils.addAll(options, "--output", "-"));
  }

  @Test
  void onStdoutThereIsTheSubmissionAndNothingElse() throws IOException {
    sum.call("check", "--output", output).exits(0);
    assertEquals(Files.readString(output), toStdout().exits(0).says("is fit").out());
    assertFalse(Files.exists(Path.of("-")));
  }

  @Test
  void whatFailedNothingIsHandedOverButDoesNotPass() throws IOException {
    sum.without("tests/Reference.java", "tests/sample-1.ans");
    for (String setting : List.of("", "requires = checker", "checker = exit 3 #")) {
      sum.settings(setting);
      Call call = toStdout().exits(2).says("public class Main");
      assertTrue(call.err().endsWith("It is on stdout, though it is unchecked.\n"), call::err);
    }
    sum.settings().without("tests/sample-1.in");
    toStdout().exits(2).says("holds no cases", "public class Main");
  }

  @Test
  void withNoCasesTheSearchStillRuns() throws IOException {
    sum.without("tests/sample-1.in", "tests/sample-1.ans").solution("out.println(0);");
    assertEquals("", toStdout().exits(1).says("WA on run").out());
  }

  @Test
  void whatFailedTakesForce() throws IOException {
    sum.solution("out.println(0);");
    assertEquals("", toStdout().exits(1).says("--force").out());
    toStdout("--force").exits(1).says("public class Main", "is not fit", "though it failed");
    sum.call("check", "--force").refuses("add --copy");

    // The checker's fault on the second case makes the verdict FAIL, and the first is still wrong.
    sum.with("tests/z.in", "").with("tests/z.ans", "1\n");
    sum.settings("checker = [ -s \"$1\" ] && exit 1; exit 3 #");
    assertEquals("", toStdout().exits(2).says("WA ", "FAIL", "--force").out());
  }

  @Test
  void aFailureStillCountsWhenALaterCaseIsSetUpWrongly() throws IOException {
    sum.solution("out.println(0);").with("tests/z/1.in", "1 1\n").with("tests/z/1.ans", "2\n");
    sum.settings("z/memory-limit = 1MB");
    assertEquals("", toStdout().exits(2).says("WA ", "no JVM fits", "--force").out());
  }

  @Test
  void notEvenForceHandsOverWhatTheJudgeCannotCompile() throws IOException {
    for (String body : List.of("oops", "var x = 1;")) {
      sum.solution(body).settings("java = 8", "requires = checker");
      assertEquals("", toStdout("--force").exits(1).says("even --force needs").out());
    }
  }

  @Test
  void newerCodeThatIsNotUsedDoesNoHarm() throws IOException {
    sum.settings("java = 8")
        .with("Adder.java", ADDER.formatted("return a + b;").replace("{}", "{ var x = 1; }"));
    make(output).exits(0);
  }

  @Test
  void plainCheckJudgesTheFileAsItStandsAndSaysWhatWouldMendIt() throws IOException {
    sum.with("Two.java", SOLUTION.substring(1))
        .call("check", "--solution", "Two.java")
        .exits(1)
        .says(
            "uses Adder.java, FastReader.java, which the judge does not have",
            "CE",
            "would fix the non-ASCII text, the package line, the class's name, the missing classes");
    sum.with("Two.java", Folder.program("Two", Folder.SUM))
        .call("check", "--solution", "Two.java")
        .exits(0)
        .says("Two.java:3: warning: the class is Two", "But for its class's name");
  }
}
