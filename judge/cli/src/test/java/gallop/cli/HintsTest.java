package gallop.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.JsonElement;
import gallop.testing.Call;
import gallop.testing.Folder;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each hint appears on its evidence, and a failure that only looks alike gets none. */
class HintsTest {
  // The body starts on line 5.
  private static final String PROGRAM =
      """
      import java.io.*;
      import java.util.*;
      public class Main { static PrintStream out = System.out;
        public static void main(String[] args) throws Exception { Scanner in = new Scanner(System.in);
          %s
        }
      }
      """;

  @TempDir Path temp;
  private Folder problem;

  @BeforeEach
  void makeFolder() throws IOException {
    problem = Folder.empty(temp).settings("time-limit = 1m");
  }

  /** A slash between spaces stands for a line break. */
  private List<String> notes(String input, String answer, String body) throws IOException {
    problem
        .with("tests/1.in", input.replace(" / ", "\n") + "\n")
        .with("tests/1.ans", answer.replace(" / ", "\n") + "\n")
        .with("Main.java", PROGRAM.formatted(body.replace(" / ", "\n")));
    return notesOf(problem.call("test", "--json").exits(1));
  }

  private static List<String> notesOf(Call call) {
    return call.firstCase().getAsJsonArray("notes").asList().stream()
        .map(JsonElement::getAsString)
        .toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          1 2      | 3      | out.print("Enter a: "); / out.println(4);                   | Main.java:5: the judge reads the prompt "Enter a:"
          1 2      | 3      | int a = 3; / out.println("Sum: " + a);                      | Main.java:6: the output is right but for "Sum:"
          1 2      | 3 / 4  | out.println(3); / out.println("a=" + 1); / out.println(4);  | Main.java:6: the answer is there, but so is "a=1"
          1 2      | 3      | for (int i = 2; i < 4; i++) / out.println(i);               | Main.java:6: the answer is there, but so is "2"
          1 2      | 3      | out.println(7); / out.println(3); / if (out == null) out.println("No"); | Main.java:5 or Main.java:6: the answer is there
          2 / ab   | ab     | in.nextInt(); / String s = in.nextLine(); out.println(s);   | Main.java:6: after nextInt(), nextLine()
          1 2 / 3  | 3      | for (int i = 0; i < 2; i++) in.nextInt(); / out.println(Long.parseLong(in.nextLine())); | Main.java:6: after nextInt(), nextLine()
          1 2      | 3      | for (;;) / in.nextInt();                                    | Main.java:6: this reads past the end
          1 2      | 3      | in.nextLine(); / in.nextLine();                             | Main.java:6: this reads past the end
          1 2      | 3      | StringTokenizer t = new StringTokenizer(in.next()); / t.nextToken(); t.nextToken(); | Main.java:6: the line has no more tokens
          1 / 2    | 3      | in.nextInt(); / Scanner b = new Scanner(System.in); / b.nextInt(); | Main.java:6: an earlier Scanner
          1 2      | 6      | double six = 6; / out.println(six);                         | Main.java:6: 6.0 is a double
          1 2      | 10000000000 | out.println(1e10);                                     | Main.java:5: 1.0E10 is a double
          1 2      | 0.500  | out.println(0.5);                                           | if the problem allows an error, set float-tolerance; if not, printf("%.3f", x)
          1 2      | Yes    | out.println("YES");                                         | only the letter case differs
          3        | 1 2 3  | out.println("2 3 10");                                      | if several answers are right, you need a checker
          2        | 1 / 2  | out.println(2); out.println(1);                             | if several answers are right, you need a checker
          1 2      | 3      | PrintWriter w = new PrintWriter(out); / w.println(3);       | Main.java:5: nothing came out of this writer
          1 2      | 3      | new PrintStream("a.out").println(3);                        | Main.java:5: this writes to a file
          1 2      | 3      | new FileReader("in.txt");                                   | Main.java:5: runs get an empty folder
          """)
  void aHintHasItsLine(String input, String answer, String body, String start) throws IOException {
    List<String> notes = notes(input, answer, body);
    assertEquals(
        List.of(true),
        notes.stream().map(note -> note.startsWith(start)).toList(),
        notes::toString);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          1 2     | 3         | out.println(4); // out.println("Enter a:");
          1 2     | Yes       | out.println("No");
          1 2     | Yes / 1 2 | out.println("No"); out.println("1 2");
          1 2     | Case 1: 3 | out.println("Case " + 1 + ": x");
          1 2     | 5 / 6     | out.println(5); out.println(7);
          1 2     | 6         | out.println(7.0);
          1 2     | 3         | System.err.println("Enter a:");
          1 2     | 3         | new PriorityQueue<Long>().remove();
          x       | 3         | in.nextInt();
          2 ab    | b         | in.nextInt(); String s = in.nextLine(); out.println(s);
          2 / ab  | b         | in.nextInt(); in.nextLine(); out.println(in.nextLine());
          2 / ab  | b         | in.nextInt(); String rest = in.nextLine(); out.println(in.nextLine());
          """)
  void withoutEvidenceThereIsNone(String input, String answer, String body) throws IOException {
    assertEquals(List.of(), notes(input, answer, body));
  }

  @Test
  void aScannerThatIsMadeForEachReadIsASecondOne() throws IOException {
    Folder.sum(temp)
        .solution("read(); read(); } static int read() {\nreturn new Scanner(System.in).nextInt();")
        .test("RE")
        .says("Main.java:6: an earlier Scanner");
  }

  @Test
  void aCharacterThatIsNotAsciiIsNamed() throws IOException {
    problem
        .solution("out.println(3)\uFF1B")
        .call("test")
        .says("Main.java:5: '\uFF1B' is not ASCII");
    problem.solution("int\u00A0a;").call("test").exits(1).says("5: a non-breaking or wide space");
    problem.solution("int #a;").call("test").exits(1).omits("not ASCII");
    problem.solution("FileNotFoundException e = 1;").call("test").exits(1).omits("empty folder");
  }

  @Test
  void aTimeoutNamesItsLine() throws IOException {
    Folder.sum(temp)
        .settings("time-limit = 1s")
        .solution("long a = in.nextLong();\nwhile (a > 0) a |= 1;")
        .test("TLE")
        .says("Main.java:6: ", "% of the time goes here", "a loop that never ends");
  }

  @Test
  void namedFilesAndTheAnswersOwnFaultsAreNamed() throws IOException {
    Folder sum = Folder.sum(temp).settings("input-file = a.in", "output-file = a.out");
    sum.test("RE").says("stdin is empty, as the input is the file a.in");
    sum.solution("out.println(3);").test("WA").says("nothing was written to a.out");
    sum.settings("compare = exact").with("tests/sample-1.ans", "3\r\n");
    sum.test("WA").says("Windows line ends");
    sum.settings().with("tests/sample-1.ans", "\u9A6C\n".getBytes(Charset.forName("GBK")));
    sum.test("WA").says("the answer is not UTF-8");
    sum.with("tests/sample-1.ans", "\u9A6C\n").test("WA").omits("GBK");
    sum.solution("new FileReader(\"in.txt\");").call("run").exits(1).says("luogu, baekjoon\n");
  }

  @Test
  void stressGivesThemToo() throws IOException {
    Folder.sum(temp)
        .solution("out.println(1.0 * in.nextLong() + in.nextLong());")
        .call("stress", "--json")
        .verdict("WA")
        .says("is a double");
  }
}
