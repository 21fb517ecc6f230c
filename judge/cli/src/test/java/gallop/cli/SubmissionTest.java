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
            "was not written");
    assertFalse(Files.exists(output));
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
            "would mend the non-ASCII text, the package line, the class's name, the missing classes");
    sum.with("Two.java", Folder.program("Two", Folder.SUM))
        .call("check", "--solution", "Two.java")
        .exits(0)
        .says("Two.java:3: warning: the class is Two", "But for its class's name");
  }
}
