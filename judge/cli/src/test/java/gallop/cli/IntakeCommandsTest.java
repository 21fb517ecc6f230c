package gallop.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gallop.problem.Comparison;
import gallop.problem.Problem;
import gallop.problem.Settings;
import gallop.problem.Tolerance;
import gallop.testing.Call;
import gallop.testing.Folder;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** new, add and import. */
class IntakeCommandsTest {
  @TempDir Path temp;
  private Folder problem;

  @BeforeEach
  void makeFolder() throws IOException {
    problem = Folder.empty(temp);
  }

  @Test
  void aBeginnersSlipsAreNamed() throws IOException {
    Call.gallop("tset").refuses("tset: is not a command");
    problem.call("new").exits(0);
    Call.gallop("test", problem.file("tests")).refuses("go to the folder above");
    Call.gallop("import", problem.file("page.html"), problem).refuses("no such file or folder");

    String solve = "static void solve(FastReader in, FastWriter out) {";
    problem.with("Main.java", problem.read("Main.java").replace(solve, solve + " IntList list;"));
    problem.call("check").says("uses IntList.java").omits("FastReader.java");
  }

  /** No system allows the character 0 in a path, and Windows forbids many more. */
  @Test
  void aPathThatTheSystemForbidsIsNamedAsSuch() {
    for (String command :
        List.of("new", "add", "listen", "test", "bundle", "stress", "probe", "gen", "check")) {
      Call.gallop(command, "a\0b").refuses("is not a path that this system allows");
    }
    Call.gallop("check", problem, "extra").refuses("'extra'", "see 'gallop check --help'");
  }

  @Test
  void aNewProblemCompilesAtOnceAndCannotPassUnfilled() throws IOException {
    problem.call("new").exits(0);
    problem.test("UNCHECKED");
    problem.call("stress", "--json").verdict("UNCHECKED").says("fill in the tests/Generator.java");
    Call.withInput("1 2\n", "add", problem).exits(0);
    problem.test("UNCHECKED").says("write tests/Reference.java");
    problem.without("tests/case.in");
    Call.withInput("1 2\n---\n3", "add", problem).exits(0);
    problem.test("WA");

    String started = problem.read("Main.java");
    String deep =
        "out.println(down(1_000_000) + in.nextInt() + in.nextInt()); } static int down(int n) {"
            + " return n == 0 ? 0 : down(n - 1); //";
    problem
        .with("Main.java", started.replace("// For example:", deep))
        .settings("java = 8")
        .call("check")
        .exits(0);
    problem
        .with(
            "Main.java",
            started.replace("// For example:", "in.nextInt(); in.nextInt(); in.nextInt(); //"))
        .test("RE")
        .says("called from Main.java:");
  }

  @Test
  void theTemplateIsShortHasTheCollectionsAndShowsWhatCameBeforeACrash() throws IOException {
    problem.call("new").exits(0);
    String started = problem.read("Main.java");
    assertTrue(started.lines().count() < 450);
    String crash = "out.println(\"so far\"); new ArrayDeque<BigInteger>().pop(); //";
    problem.with("tests/1.in", "1\n").with("tests/1.ans", "1\n");
    problem.with("Main.java", started.replace("// For example:", crash));
    problem.call("test").exits(1).says("NoSuchElementException", "  output\n    so far\n");
  }

  @Test
  void newMakesSeveralFoldersOrNone() throws IOException {
    Call.gallop("new", problem.file("a"), problem.file("b")).exits(0);
    assertEquals(problem.read("a/Main.java"), problem.read("b/Main.java"));
    List<String> files = problem.files();
    Call.gallop("new", problem.file("c"), problem.file("b")).refuses("is a problem already");
    assertEquals(files, problem.files());
    Call.gallop("new").refuses("name the problem's folder");
  }

  @Test
  void aCheckerIsAllThatAProblemGetsAndCannotPassUnfilled() throws IOException {
    problem.solution("out.println(2);").with("tests/1.in", "6\n").with("tests/1.ans", "3\n");
    problem.call("new", "--checker").exits(0);
    assertEquals(
        List.of("Main.java", "tests/1.ans", "tests/1.in", "tests/Checker.java"), problem.files());
    problem.test("FAIL").says("fill in tests/Checker.java");
    Call.gallop("new", problem.file("Main.java"), "--checker").refuses("has a checker already");
    Call.gallop("new", problem.file("b"), "--checker").exits(0).says("Main.java", "Checker.java");
  }

  @Test
  void inTheCheckersStubAnOutputThatCannotBeReadIsWrong() throws IOException {
    problem.call("new", "--checker").exits(0);
    String stub = problem.read("tests/Checker.java");
    problem
        .with("tests/Checker.java", stub.replace("//   ", "").replaceAll("throw new Unsup.*", ""))
        .solution("out.print(in.nextLine().replaceAll(\"^.*? \", \"\"));")
        .settings("time-limit = 1m");
    List<String> outputs = List.of("2", "", "two", "2.0", "9223372036854775808", "1", "4", "2 2");
    for (int i = 0; i < outputs.size(); i++) {
      problem.with("tests/" + i + ".in", "6 " + outputs.get(i) + "\n");
    }
    assertEquals(
        List.of("AC", "WA", "WA", "WA", "WA", "WA", "WA", "WA"),
        problem.test("WA").json().getAsJsonArray("cases").asList().stream()
            .map(one -> one.getAsJsonObject().get("verdict").getAsString())
            .toList());
    problem.solution("out.write(\"2\\u3000\".getBytes(\"UTF-8\"));");
    problem.call("test", "--case", "0", "--json").verdict("WA");
    problem.with("tests/0.in", "six 2\n").call("test", "--case", "0", "--json").verdict("FAIL");
  }

  @Test
  void newTakesTheUsersTemplateAndNeverOverwrites() throws IOException {
    Folder template =
        Folder.empty(temp)
            .solution("new IntQueue();")
            .settings("java = 8")
            .with("notes.txt", "mine");
    problem.with("tests/Reference.java", "kept").call("new", "--template", template).exits(0);
    assertTrue(problem.read("Main.java").contains("final class IntQueue"));
    assertEquals(
        List.of("kept", "mine", "java = 8\n"),
        List.of(
            problem.read("tests/Reference.java"),
            problem.read("notes.txt"),
            problem.read("tests/problem.properties")));
    problem.call("new").refuses("is a problem already");
    Call.gallop("new", temp.resolve("b"), "--template", temp.resolve("missing"))
        .refuses("no such file");
  }

  @Test
  void addNumbersItsCasesAndKeepsThemInsideTests() throws IOException {
    Folder files = Folder.empty(temp).with("a", "5 5\n").with("b", "10\n");
    problem.call("add", files.file("a"), files.file("b")).exits(0);
    problem.call("add", files.file("a"), files.file("b")).says("Already there");
    Call.withInput("1 1\r\n---\r\n2\r\n", "add", problem).exits(0);
    Call.withInput("7\n", "add", problem, "--name", "../../up").exits(0);
    assertEquals(
        List.of(
            "tests/_./_./up.in",
            "tests/case-2.ans",
            "tests/case-2.in",
            "tests/case.ans",
            "tests/case.in"),
        problem.files());
    Call.withInput("", "add", problem).refuses("no input");
    Call.withInput("1\n---\n2\n---\n3\n", "add", problem).refuses("more than one line");
    problem.call("add", files.file("a"), files.file("c")).refuses("is not a file");
  }

  @Test
  void importReadsEveryLayoutAndNamesWhatIsUnpaired() throws IOException {
    Path zip =
        zip(
            "w/test/oj.in",
            "1",
            "w/test/oj.out",
            "1",
            "w/cp.in1",
            "2",
            "w/cp.ans1",
            "2",
            "w/in/lc.in",
            "3",
            "w/out/lc.out",
            "3",
            "w/lone.in",
            "4",
            "w/stray.ans",
            "5",
            "__MACOSX/w/._cp.in1",
            "x",
            "w/.DS_Store",
            "x");
    Call.gallop("import", zip, problem)
        .exits(0)
        .says(
            "Imported 4 cases",
            "lone.in: an input with no answer",
            "stray.ans: an answer with no input");
    assertEquals(
        List.of(
            "tests/cp-1.ans",
            "tests/cp-1.in",
            "tests/lc.ans",
            "tests/lc.in",
            "tests/lone.in",
            "tests/oj.ans",
            "tests/oj.in"),
        problem.files());
    problem.with("tests/oj.ans", "edited");
    Call.gallop("import", zip, problem).says("Imported 1 case", "other 3 already");
    assertEquals(
        List.of("edited", "1"),
        List.of(problem.read("tests/oj.ans"), problem.read("tests/oj-2.ans")));
  }

  @Test
  void aKattisPackageBringsItsLimitsAndTheUsersLinesStay() throws IOException {
    Folder source =
        Folder.empty(temp)
            .with("data/sample/1.in", "1")
            .with("data/sample/1.ans", "1")
            .with(".timelimit", "9\n")
            .with(
                "problem.yaml",
                "limits:\n"
                    + "  time_limit: 1.5\n"
                    + "  memory: 512\n"
                    + "validator_flags: float_tolerance 1e-4\n");
    problem.with("tests/problem.properties", "\uFEFFmemory-limit = 64MB".getBytes(UTF_16LE));
    Call.gallop("import", source, problem).exits(0).says("/memory-limit = 512MB");
    Problem imported = Problem.read(problem.path());
    String name = imported.cases(warning -> {}).all().get(0).name();
    Settings settings = imported.settingsFile().settingsOfCase(name);
    assertEquals(65536, imported.settings().memoryLimitKb());
    assertEquals(
        List.of(1500L, 512 * 1024L), List.of(settings.timeLimitMs(), settings.memoryLimitKb()));
    assertEquals(
        new Comparison(
            Comparison.Mode.TOKENS,
            Optional.of(new Tolerance(new BigDecimal("1e-4"), new BigDecimal("1e-4"), true, false)),
            true),
        settings.comparison());
    assertTrue(name.endsWith("/sample/1"), name);
  }

  @Test
  void unsoundArchivesAreRefusedBeforeAnythingIsWritten() throws IOException {
    Call.gallop("import", zip("1.in", "1", "../out.in", "1"), problem).refuses("points outside");
    Call.gallop("import", zip("notes.txt", "1"), problem).refuses("holds no cases");
    Call.gallop("import", Files.writeString(temp.resolve("page.zip"), "<html>"), problem)
        .refuses("not a sound zip");
    Call.gallop("import", withStatedSize(zip("1.in", "0".repeat(100_000)), 10), problem)
        .refuses("1.in is damaged");
    Call.gallop("import", withStatedSize(zip("1.in", "0"), Integer.MAX_VALUE), problem)
        .refuses("more than 1 GB");
    assertEquals(List.of(), problem.files());
  }

  private Path zip(String... namesAndContents) throws IOException {
    Path file = Files.createTempFile(temp, "cases", ".zip");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      for (int i = 0; i < namesAndContents.length; i += 2) {
        zip.putNextEntry(new ZipEntry(namesAndContents[i]));
        zip.write(namesAndContents[i + 1].getBytes(UTF_8));
      }
    }
    return file;
  }

  /** Changes the size that the central directory states for the first entry. */
  private static Path withStatedSize(Path zip, int size) throws IOException {
    byte[] bytes = Files.readAllBytes(zip);
    int entry = new String(bytes, ISO_8859_1).indexOf("PK\1\2");
    ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putInt(entry + 24, size);
    return Files.write(zip, bytes);
  }
}
