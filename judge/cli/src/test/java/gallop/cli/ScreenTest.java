package gallop.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gallop.testing.Call;
import gallop.testing.Folder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How much 'test' shows, for one solution and for several. */
class ScreenTest {
  @TempDir Path temp;
  private Folder problem;

  @BeforeEach
  void makeThreeLongSamples() throws IOException {
    problem = Folder.empty(temp).settings("time-limit = 1m");
    for (int i = 1; i <= 3; i++) {
      problem
          .with("tests/" + i + ".in", i + "\n" + "1000000000 ".repeat(20).concat("\n").repeat(14))
          .with("tests/" + i + ".ans", (i + "\n").repeat(15));
    }
  }

  private static String printing(String value) {
    return "long n = in.nextLong(); for (int i = 0; i < 15; i++) out.println(" + value + ");";
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"i == 9 ? 0 : n", "1.0 * n", "i < 9 ? n : List.of(1).get(7)", "i < 9 ? n : 1 / 0"})
  void aFailingTestOfThreeSamplesLeavesRoomForTheCallAndThePrompt(String value) throws IOException {
    Call call = problem.solution(printing(value)).call("test").exits(1).says("--case shows more");
    int rows = call.out().lines().mapToInt(line -> 1 + (line.length() - 1) / 80).sum();
    assertTrue(rows <= 22, call::out);
    assertEquals(1, StringUtils.countMatches(call.out(), "  input"), call::out);
  }

  @Test
  void theOtherFailuresHaveALineEachUntilTheyAreNamed() throws IOException {
    problem.solution(printing("i == 9 ? 0 : n"));
    problem.call("test").says("    0\n    ^\n", "WA   3  line 10: expected 3, found 0\n");
    Call named = problem.call("test", "--case", "2", "--case", "3").omits("a part of");
    named.says("    2\n".repeat(15), "    3\n".repeat(15));
  }

  @Test
  void aCaseWithNoAnswerDoesNotHideAFailure() throws IOException {
    problem.solution(printing("0")).without("tests/1.ans", "tests/2.ans");
    problem.call("test").exits(1).says("UNCHECKED 2  no answer", "  answer, in ");
  }

  @Test
  void aTraceHasNoFrameOfTheJdkAndARepeatedOneOnce() throws IOException {
    problem
        .solution(
            "down(7); } static void down(int n) {\nif (n > 0) down(n - 1);\nList.of().get(0);")
        .call("test", "--case", "1")
        .says("Main.java:7)\n", "Main.java:6), 7 times\n", "Main.java:5)\n")
        .omits("java.base");
  }

  @Test
  void theLastLineTellsOfStderrThatWasLeftOut() throws IOException {
    problem.solution(printing("n") + " System.err.println(\"seen \" + n);");
    problem.call("test").exits(0).says("seen 1", "--case shows more").omits("seen 2");
  }

  @Test
  void aLongStderrKeepsItsStartAndItsEnd() throws IOException {
    problem
        .solution("for (int i = 100; i < 200; i++) System.err.println(i);")
        .call("test", "--case", "1")
        .says("  stderr\n    100\n", "    109\n    ... (400 bytes in all)\n    190\n", "    199\n");
  }

  private Call testAll(List<String> values, Path cases) throws IOException {
    Folder students = Folder.empty(temp);
    List<Object> words = new ArrayList<>(List.of("test", "--cases", cases));
    for (int i = 0; i < values.size(); i++) {
      String name = (char) ('A' + i) + ".java";
      words.add(students.with(name, Folder.program("Main", printing(values.get(i)))).file(name));
    }
    Call call = Call.gallop(words.toArray());
    return new Call(call.exitCode(), call.out().replace(students + "/", ""), call.err());
  }

  @Test
  void severalSolutionsEndInAGridAndNothingIsSaidTwice() throws IOException {
    problem.with("tests/stray.ans", "1\n");
    Call call = testAll(List.of("n", "n % 2", "n & 1", "n +"), problem.file("tests")).exits(1);
    assertEquals(
        """
        B.java, C.java
         case 2: line 1: expected 2, found 0
        D.java
         D.java:5: error: illegal start of expression
         long n = in.nextLong(); for (int i = 0; i < 15; i++) out.println(n +);

         1 2 3 passed
        A.java AC AC AC 3/3
        B.java AC WA WA 1/3
        C.java AC WA WA 1/3
        D.java CE CE CE 0/3
        """,
        call.out().replaceAll(" +", " "));
    assertEquals(1, call.err().lines().count(), call::err);
  }

  @Test
  void casesWhoseNamesDoNotFitAreNumbered() throws IOException {
    Folder cases = Folder.empty(temp);
    for (int i = 1; i <= 14; i++) {
      cases.with("a-long-name-" + i + ".in", "1\n").with("a-long-name-" + i + ".ans", "1\n");
    }
    Call call = testAll(List.of("n +", "n"), cases.path()).exits(1).omits("a-long-name-2");
    call.says("are numbered", " 14 ");
    assertEquals(14, StringUtils.countMatches(call.out(), " CE"), call::out);
  }
}
