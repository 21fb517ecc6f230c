package gallop.cli;

import gallop.testing.Folder;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckCommandTest {
  @TempDir Path temp;
  private Folder sum;

  @BeforeEach
  void makeProblem() throws IOException {
    // With a reference, each check would stress too; ReferenceTest has that.
    sum = Folder.sum(temp).without("tests/Reference.java");
  }

  private void unfit(String source, String finding) throws IOException {
    sum.with("Main.java", source).call("check").exits(1).says(finding, "is not fit");
  }

  @Test
  void eachFlawHasItsLineAndRemedy() throws IOException {
    String right = Folder.program("Main", Folder.SUM);
    unfit("package a;\n" + right, "Main.java:1: error: with a package line");
    unfit(
        right.replace("class Main", "class Sum"),
        "Main.java:3: error: the public class is Sum; rename it to Main");
    unfit(right + "// caf\u00E9\n", "Main.java:8: error: non-ASCII");
    unfit(
        Folder.program("Main", "in = new Scanner(new FileInputStream(\"in.txt\"));" + Folder.SUM),
        "Main.java:5: error: opens the file \"in.txt\"");
    unfit(Folder.program("Main", "out.println(4);"), "expected 3, found 4");
    sum.call("check", "--copy").exits(1).says("is not fit").omits("clipboard");
    sum.settings("judge = dmoj");
    unfit(right.replace("public class", "class"), "dmoj wants a public class");
  }

  @Test
  void aNewerReleaseIsAnErrorIfTheJudgeIsKnownAndAWarningIfNot() throws IOException {
    sum.solution("out.println(\"3\".repeat(1));")
        .call("check")
        .exits(0)
        .says("Main.java:5: warning: this needs Java 11", "is fit");
    sum.settings("java = 8")
        .call("check")
        .exits(1)
        .says("Main.java:5: error: this needs Java 11, but the judge has Java 8");
  }

  @Test
  void harmlessLookAlikesPass() throws IOException {
    sum.solution(
        "in = new Scanner(new FileInputStream(FileDescriptor.in)); /* new File(\"in.txt\") */"
            + " String s = \"package a;\";"
            + Folder.SUM);
    sum.call("check").exits(0).omits("warning");
    sum.solution(
            "try { in = new Scanner(new File(\"in.txt\")); } catch (IOException e) {}" + Folder.SUM)
        .call("check")
        .exits(0)
        .omits("warning");
  }

  @Test
  void aComputedNameMayBeTheJudgesFileOnlyWhereEveryCaseOpensIt() throws IOException {
    String open = "String name = \"a\"; long a = new Scanner(new File(name + \".in\")).nextLong();";
    sum.settings("input-file = a.in").solution(open + "out.println(3);").call("check").exits(0);
    unfit(
        Folder.program("Main", open + "if (a > 9) new FileReader(name); out.println(3);"),
        "opens the file name");
  }

  @Test
  void aGuardThatTheCasesCannotTryIsNoGuard() throws IOException {
    String here = sum.file("tests/sample-1.in").toString().replace("\\", "/");
    String atHome =
        "if (System.getProperty(\"ONLINE_JUDGE\") == null) in = new Scanner(new File(\"%s\"));";
    unfit(Folder.program("Main", atHome.formatted(here) + Folder.SUM), "use a relative path");
    sum.settings("judge = codeforces").call("check").exits(0).omits("warning");
  }

  @Test
  void eachJudgeHasItsOwnRules() throws IOException {
    String large =
        Folder.program("Main", "var x = 1; // \u9A6C\n" + Folder.SUM) + "//\n".repeat(30_000);
    sum.with("Main.java", large).settings("judge = kattis").call("check").exits(0).omits("warning");
    sum.settings("judge = hustoj");
    unfit(large, "error: the file passes 64 KB here, the most that hustoj takes");
    sum.settings("judge = kattis", "java = 8");
    unfit(large, "error: this needs Java 10, but the judge has Java 8");
    sum.solution("record R() {}" + Folder.SUM).settings("judge = baekjoon").test("CE");
    sum.settings("judge = baekjoon", "java = 17").test("AC");
    sum.with("Main.java", Folder.program("Main", Folder.SUM) + "//\n".repeat(30_000))
        .settings()
        .call("check")
        .exits(0)
        .says("warning: the file passes 64 KB");
  }

  @Test
  void theClassNeedsItsNameOnlyWhereTheJudgeWantsIt() throws IOException {
    sum.with("A.java", Folder.program("A", Folder.SUM)).settings("judge = codeforces");
    sum.call("check", "--solution", "A.java").exits(0).omits("class");
    sum.settings("judge = atcoder")
        .call("check", "--solution", "A.java")
        .exits(1)
        .says("error: the class is A, and the judge wants Main");
    sum.settings("judge = codeforces", "main-class = Solution").call("check").exits(1);
  }

  @Test
  void withNoCasesItIsNotCalledFit() throws IOException {
    sum.without("tests/sample-1.in", "tests/sample-1.ans")
        .call("check")
        .exits(2)
        .says("could not be checked");
  }

  @Test
  void sortingPrimitivesIsAWarningBeforeJava14() throws IOException {
    String warning = "Main.java:5: warning: before Java 14";
    sum.solution("Arrays.sort(new long[0]);" + Folder.SUM)
        .settings("java = 11")
        .call("check")
        .exits(0)
        .says(warning);
    sum.settings("java = 14").call("check").exits(0).omits(warning);
    sum.solution("Arrays.sort(new Long[0]); Arrays.sort(new char[0]);" + Folder.SUM)
        .settings("java = 11")
        .call("check")
        .exits(0)
        .omits(warning);
    sum.solution("new Random().nextInt(); Arrays.sort(new int[0]);" + Folder.SUM)
        .call("check")
        .exits(0)
        .omits(warning);
  }
}
