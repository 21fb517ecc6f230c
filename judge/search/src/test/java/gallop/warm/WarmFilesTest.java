package gallop.warm;

import gallop.testing.BothWays;
import gallop.testing.Folder;
import gallop.verdict.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The corpus of programs that open files: each must get its verdict both warm and fresh. */
class WarmFilesTest {
  private static final String READ = "in.lines = new BufferedReader(new FileReader(\"a.in\"));";
  // Only a real file can answer this, so it moves all of a program's files to the disk.
  private static final String ASK = "if (new File(\"a.out\").exists()) throw new Error();";

  @TempDir Path temp;
  private Folder sum;

  @BeforeEach
  void makeProblem() throws IOException {
    sum = Folder.sum(temp);
  }

  private Folder named(String body) throws IOException {
    // READ goes in last, or the program would get a Scanner, which has no lines to replace.
    String solution = body.replace("SUM", Folder.SUM).replace("ASK", ASK);
    return sum.settings("input-file = a.in", "output-file = a.out", "time-limit = 20s")
        .with("Main.java", Folder.program("Main", solution).replace("READ", READ));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      quoteCharacter = '\0',
      textBlock =
          """
          AC  ¦ READ out = new PrintStream("a.out"); SUM System.out.println("debug");
          AC  ¦ READ out = new PrintStream(new FileOutputStream(new File(".", "a.out"), true)); SUM
          AC  ¦ ASK READ out = new PrintStream(new FileOutputStream("a.out", true)); SUM
          WA  ¦ READ SUM
          WA  ¦ ASK READ SUM
          WA  ¦ READ new PrintWriter("a.out").println(in.nextLong() + in.nextLong());
          WA  ¦ READ try (Writer file = new FileWriter("a.out")) { file.write(in.nextLong() + in.nextLong() + ""); System.exit(0); }
          WA  ¦ ASK READ try (Writer file = new FileWriter("a.out")) { file.write(in.nextLong() + in.nextLong() + ""); System.exit(0); }
          RE  ¦ out = new PrintStream("a.out"); SUM
          RE  ¦ new FileInputStream("b.in");
          RE  ¦ OutputStream file = new FileOutputStream("a.out"); file.close(); file.write(1);
          OLE ¦ out = new PrintStream("a.out"); for (;;) out.println(1);
          """)
  void aSolutionWithNamedFilesGetsItsVerdict(Verdict expected, String body) throws Exception {
    BothWays.assertVerdict(expected, "", named(body));
  }

  @Test
  void aReferenceMayUseTheFilesToo() throws Exception {
    named("READ out = new PrintStream(\"a.out\"); SUM");
    sum.with("tests/Reference.java", sum.read("Main.java").replace("Main", "Reference"));
    BothWays.assertVerdict(Verdict.AC, "", sum);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "ASK"})
  void writingAnotherFileTakesFreshJvms(String start) throws Exception {
    Folder folder =
        named(
            start + " new FileWriter(\"log\").close(); READ out = new PrintStream(\"a.out\"); SUM");
    BothWays.assertFallsBack(folder, "the solution writes");
  }

  /** Each says what it has read of the output, which is 12 and a byte that is no UTF-8. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      quoteCharacter = '\0',
      textBlock =
          """
          new FileInputStream(args[1]).readAllBytes().length                ¦ 5
          new BufferedReader(new FileReader(new File(args[1]))).readLine()  ¦ 12
          new Scanner(new File(args[1])).tokens().count()                   ¦ 0
          new File(args[1]).length()                                        ¦ 5
          java.nio.file.Files.size(java.nio.file.Path.of(args[1]))          ¦ 5
          new FileInputStream(args[1]).getChannel().size()                  ¦ 5
          ((Opener) FileReader::new).open(args[1]).read()                   ¦ 49
          """)
  void aCheckerSeesTheSameFiles(String reading, String seen) throws Exception {
    sum.solution("out.write(new byte[] {'1', '2', '\\n', -1, '\\n'});")
        .helper(
            "Checker",
            "interface Opener { Reader open(String name) throws IOException; }"
                + ("System.err.println(\"<\" + " + reading + " + \">\"); System.exit(1);"));
    BothWays.assertVerdict(Verdict.WA, "<" + seen + ">", sum);
  }
}
