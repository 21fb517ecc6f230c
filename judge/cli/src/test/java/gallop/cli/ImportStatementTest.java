package gallop.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gallop.testing.Call;
import gallop.testing.Folder;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImportStatementTest {
  private static final String STATEMENT =
      """
      Time limit: 20 s. Memory limit: 128 MB.
      ## Input
      One line has $a$ and $b$.
      ## Constraints
      - $1 \\le a, b \\le 10^{10}$
      ## Sample Input
      ```
      1 2
      ```
      ## Sample Output
      ```
      3
      ```
      """;
  private static final String SPEC = "a b\n\n1 <= a, b <= 10^10\n";

  @TempDir Path temp;
  private Folder home;
  private Folder problem;

  @BeforeEach
  void write() throws IOException {
    home = Folder.empty(temp);
    problem = new Folder(home.file("sum"));
  }

  private Call importing(String statement) throws IOException {
    return Call.gallop("import", home.with("sum.md", statement).file("sum.md"), problem.path());
  }

  @Test
  void fromAStatementToTheSmallestFailingInputWithNothingTyped() throws IOException {
    importing(STATEMENT)
        .exits(0)
        .says("Set memory-limit = 128MB", "1 sample", "  1 <= a, b <= 10^10", "That is now");
    assertEquals(SPEC, problem.read("tests/input.spec"));
    problem
        .solution("long a = in.nextLong(); out.println(a == 3 ? 0 : a + in.nextLong());")
        .test("AC");
    Path accepted =
        home.with("Accepted.java", Folder.program("Accepted", Folder.SUM)).file("Accepted.java");
    Call stress =
        problem.call("stress", "--reference", accepted, "--json", "--seed", 1, "--runs", 5000);
    assertEquals("3 1\n", stress.verdict("WA").failingInput());
  }

  @Test
  void nothingOfTheUsersIsReplaced() throws IOException {
    String own = "a b\n1 <= a, b <= 5\n";
    problem
        .settings("time-limit = 3s")
        .with("tests/input.spec", own)
        .with("tests/sample-1.in", "4 4\n");
    importing(STATEMENT)
        .exits(0)
        .says("your time-limit is kept", "was not written", "  1 <= a, b <= 10^10");
    assertEquals(own, problem.read("tests/input.spec"));
    assertEquals(
        "time-limit = 3s\nmemory-limit = 128MB\n", problem.read("tests/problem.properties"));
    assertEquals("4 4\n", problem.read("tests/sample-1.in"));
    assertEquals("1 2\n", problem.read("tests/sample-1-2.in"));
  }

  @Test
  void commentsOfTheUsersStayAndASecondImportAddsNothing() throws IOException {
    problem.with("tests/input.spec", "# mine\n");
    importing(STATEMENT).exits(0);
    List<String> files = problem.files();
    importing(STATEMENT).exits(0).omits("Set ").omits("Imported");
    assertEquals("# mine\n" + SPEC, problem.read("tests/input.spec"));
    assertEquals(files, problem.files());
  }

  @Test
  void withNoSpecTheRestIsStillImported() throws IOException {
    importing(STATEMENT.replace("a, b \\le", "a \\le")).exits(0).says("1 sample", "No spec yet");
    assertTrue(problem.read("tests/input.spec").contains("\n# 1 <= a <= 10^10\n"));
    problem.solution(Folder.SUM).test("AC");
    problem.call("gen").refuses("is all comments");
  }

  @Test
  void aMissingTimeLimitIsACautiousOne() throws IOException {
    importing(STATEMENT.replace("Time limit: 20 s.", ""))
        .exits(0)
        .says("Set time-limit = 1s", "no time limit");
  }

  @Test
  void anInteractiveProblemPassesNothingWithoutItsInteractor() throws IOException {
    importing("This is an interactive problem.\n" + STATEMENT)
        .exits(0)
        .says("requires = interactor");
    assertFalse(Files.exists(problem.file("tests/sample-1.in")));
    problem.solution(Folder.SUM).call("test").exits(2);
  }

  @Test
  void aPasteOrAFileWithABomIsTheSame() throws IOException {
    Call.withInput(STATEMENT, "import", "-", problem.path()).exits(0);
    assertEquals(SPEC, problem.read("tests/input.spec"));
    for (byte[] bytes :
        List.of(STATEMENT.getBytes(UTF_16), ("\uFEFF" + STATEMENT).getBytes(UTF_8))) {
      Folder other = Folder.empty(temp).with("statement", bytes);
      Call.gallop("import", other.file("statement"), other.path()).exits(0);
      assertEquals(SPEC, other.read("tests/input.spec"));
    }
  }

  @Test
  void anUnclearToleranceIsNamedAndNotSet() throws IOException {
    importing(
            "Output\nThe absolute error may be $0.01$, or the relative one $10^{-9}$.\n"
                + "Sample Input\n1\nSample Output\n0.5\n")
        .exits(0)
        .says("the allowed error is not clear")
        .omits("Set float");
  }

  @Test
  void whatIsNoStatementIsRefusedAndLeavesNoFolder() throws IOException {
    importing("Add two numbers.").refuses("sum.md", "has no sample");
    importing("Sample Input\n3\nSample Output\n6\n3!=6\n").refuses("which lines", "saved page");
    importing("x".repeat(10 << 20)).refuses("over 4 MB");
    importing("x ".repeat(1 << 20)).refuses("too much text");
    importing("<html>" + "<b>".repeat(1 << 20)).refuses("too many tags");
    importing("Sample Input\n1\nSample Output\n1\n".repeat(101)).refuses("too many samples");
    home.with("gbk.txt", "输入样例".getBytes(Charset.forName("GBK")));
    Call.gallop("import", home.file("gbk.txt"), problem.path()).refuses("not text in UTF-8");
    assertFalse(Files.exists(problem.path()));
  }

  @Test
  void aStatementsTextStaysAComment() throws IOException {
    importing(
            STATEMENT.replace(
                "## Sample Input", "- Odd\u001B[2J\u2028lines\u0085go here.\n## Sample Input"))
        .exits(0)
        .omits("\u001B");
    assertEquals(4, problem.read("tests/input.spec").split("\\R", -1).length - 1);
    problem.with("tests/other.in", "7 7\n").call("validate").exits(0);
  }
}
