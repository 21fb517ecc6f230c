package gallop.cli;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.JsonParser;
import gallop.run.Tasks;
import gallop.testing.Call;
import gallop.testing.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Future;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which cases are judged, from which files, and what the run comes to. */
class TestCommandTest {
  @TempDir Path temp;
  private Folder sum;

  @BeforeEach
  void makeProblem() throws IOException {
    sum = Folder.sum(temp);
  }

  @Test
  void casesAreReportedInOrderAndTheFirstFailureIsTheVerdict() throws IOException {
    sum.with("tests/2.in", "1 1\n")
        .with("tests/2.ans", " 2\n")
        .with("tests/10.in", "1 1\n")
        .with("tests/10.out", "3\n");
    List<String> names =
        sum.test("PE").json().getAsJsonArray("cases").asList().stream()
            .map(c -> c.getAsJsonObject().get("name").getAsString())
            .toList();
    assertEquals(List.of("2", "10", "sample-1"), names);
    sum.call("test", "--case", "10", "--json").verdict("WA");
    sum.call("test", "--case", sum.file("tests/sample-1.in")).exits(0).says("1 of 1");
    sum.call("test", "--case", "11").refuses("no such case", "2, 10");
  }

  @Test
  void aMissingAnswerComesFromTheReferenceOrIsUnchecked() throws IOException {
    sum.with("tests/3.in", "4 5\n").test("AC");
    sum.helper("Reference", "out.println(3);").test("WA");
    sum.helper("Reference", "if (in.nextLong() > 1) throw new Error(); out.println(3);")
        .test("FAIL")
        .says("the reference failed", "Reference.java:5");
    sum.helper("Reference", "oops").test("FAIL").says("the reference does not compile");
    sum.settings("reference = read a b; echo $((a + b))").test("AC");
    sum.settings("reference = no-such-program").test("FAIL").says("not found");
    sum.settings().without("tests/Reference.java").test("UNCHECKED");
  }

  @Test
  void noCasesIsNoPass() throws IOException {
    sum.without("tests/sample-1.in")
        .test("UNCHECKED")
        .says("sample-1.ans: an answer with no input", "holds no cases");
  }

  @Test
  void severalFoldersGiveALineEachAndTheHighestExitCode() throws IOException {
    Call call =
        sum.call(
                "test",
                Folder.sum(temp).solution("out.println(0);"),
                temp.resolve("missing"),
                "--json")
            .exits(2);
    assertEquals(
        List.of("AC", "WA", "UNCHECKED"),
        call.out()
            .lines()
            .map(
                line -> JsonParser.parseString(line).getAsJsonObject().get("verdict").getAsString())
            .toList());
  }

  @Test
  void severalProblemsEndWithALineEach() throws IOException {
    Folder wrong = Folder.sum(temp).solution("out.println(0);");
    sum.call("test", wrong)
        .exits(1)
        .says("AC   " + sum + ": 1 of 1 case passed\nWA   " + wrong + ": 0 of 1 case passed\n");
  }

  @Test
  void filesAsPeopleSaveThemJudgeLikeCleanOnesAndStayAsTheyAre() throws IOException {
    byte[] powerShell = "\uFEFF1\u00A02\r\n".getBytes(UTF_16LE);
    sum.with("tests/A.IN", powerShell).with("tests/A.OUT", "\uFEFF3");
    sum.call("test")
        .exits(0)
        .says(
            "A.IN: UTF-16, BOM, non-breaking or wide spaces, CRLF",
            "A.OUT: BOM, no final line break");
    assertArrayEquals(powerShell, Files.readAllBytes(sum.file("tests/A.IN")));
    sum.call("test", "--raw", "--json").verdict("RE");
    sum.without("tests/A.IN", "tests/A.OUT")
        .with("tests/sample-1.ans", "3\r\n")
        .settings("compare = exact")
        .test("WA")
        .says("carriage return");
  }

  @Test
  void anotherSolutionAndAnotherFolderOfCases() throws IOException {
    Folder kattis =
        Folder.empty(temp)
            .with("data/secret/g/1.in", "7 7\n")
            .with("data/secret/g/1.ans", "14\n")
            .with("data/invalid_input/x.in", "x\n");
    sum.call("test", "--cases", kattis).exits(0).says("secret/g/1", "1 of 1");
    sum.with("old try.java", Folder.program("Main", "out.println(0);"))
        .call("test", "--solution", "old try.java")
        .exits(1);
    sum.call("test", "--cases", temp.resolve("missing")).refuses("not a folder of cases");
  }

  @Test
  void aFileThatWouldBePassedOverIsAnError() throws IOException {
    sum.with("tests/problem.properties.txt", "time-limit = 1s\n")
        .call("test")
        .refuses("rename it to problem.properties");
    sum.without("tests/problem.properties.txt")
        .with("problem.properties", "")
        .call("test")
        .refuses("move it into tests/");
  }

  @Test
  void aMisplacedFileIsAnErrorBesideTheRealOneToo() throws IOException {
    sum.with("tests/problem.properties", "time-limit = 9s\n");
    sum.with("problem.properties", "time-limit = 1ms\n").call("test").refuses("move its lines");
    sum.with("problem.properties", "time-limit = 9s\n").test("AC");
    sum.with("tests/input.spec", "# Nothing yet.\n").with("input.spec", "int n 1..9\n");
    sum.call("probe").refuses("move its lines");
  }

  @Test
  void twoRunsAtOnceAreBothRight() throws Exception {
    sum.with("Wrong.java", Folder.program("Main", "out.println(4);"));
    Future<Call> other = Tasks.start(() -> sum.call("test", "--solution", "Wrong.java", "--json"));
    sum.test("AC");
    other.get().verdict("WA");
  }

  @Test
  void badCallsGetOneLine() throws IOException {
    sum.call("test", "--nope").refuses("--nope", "gallop test --help");
    sum.call("test", "-j", 0).refuses("from 1 to");
    sum.with("a.py", "print(3)").call("test", "--solution", "a.py").refuses("Java only");
    Call.gallop("tset").refuses("tset");
    Call.gallop("test", temp).refuses("Main.java: no such file");
    Call.gallop("test", "a\nb\033").refuses("a\\nb\\x1b");
  }

  @Test
  void everyCommandHasHelpWithAnExampleAndCompletion() {
    Call completion = Call.gallop("completion").exits(0).says("--watch");
    for (String command : Gallop.commandLine("").getSubcommands().keySet()) {
      Call.gallop(command, "--help").exits(0).says("gallop " + command, "Example: ");
      completion.says("_picocli_gallop_" + command);
    }
    Call.gallop().exits(2).says("Usage");
  }
}
