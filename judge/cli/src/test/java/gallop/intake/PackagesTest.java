package gallop.intake;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gallop.problem.Comparison;
import gallop.problem.Problem;
import gallop.problem.Role;
import gallop.problem.Settings;
import gallop.problem.Site;
import gallop.problem.Tolerance;
import gallop.testing.Call;
import gallop.testing.Folder;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What 'import' and 'test --cases' make of other tools' packages. */
class PackagesTest {
  @TempDir Path temp;
  private Folder problem;
  private Folder pack;

  @BeforeEach
  void makeFolders() throws IOException {
    problem = Folder.empty(temp);
    pack = Folder.empty(temp);
  }

  private Folder withCases(String... names) throws IOException {
    for (String name : names) {
      pack.with(name + ".in", "1 2\n").with(name + ".ans", "YES\n");
    }
    return pack;
  }

  private Call importPack() {
    return Call.gallop("import", pack, problem).exits(0);
  }

  private ProblemPackage read(Path folder) throws IOException {
    return ProblemPackage.read(folder, Files.createTempDirectory(temp, "").resolve("spare"));
  }

  private Settings imported(String name) throws IOException {
    return Problem.read(problem.path()).settingsFile().settingsOfCase(name);
  }

  /** The settings of a case, which must be the same in place as after an import. */
  private Settings settingsOf(String name) throws IOException {
    Problem blank = Problem.read(Folder.empty(temp).path());
    Settings inPlace =
        read(pack.path()).applyTo(blank, note -> {}).settingsFile().settingsOfCase(name);
    Call.gallop("import", pack, blank.folder()).exits(0);
    assertEquals(inPlace, Problem.read(blank.folder()).settingsFile().settingsOfCase(name));
    return inPlace;
  }

  private static Comparison rules(
      Comparison.Mode mode, String absolute, String relative, boolean ignoreCase) {
    return new Comparison(
        mode,
        Optional.ofNullable(absolute)
            .map(a -> new Tolerance(new BigDecimal(a), new BigDecimal(relative), true, false)),
        ignoreCase);
  }

  @Test
  void aGroupsFlagsHoldInPlaceAndAfterAnImport() throws IOException {
    withCases("data/secret/loose/1", "data/secret/strict/1")
        .with("problem.yaml", "name: Say\n")
        .with("data/secret/strict/testdata.yaml", "output_validator_flags: case_sensitive\n");
    problem.solution("out.println(\"yes\");");
    problem
        .call("test", "--cases", pack)
        .exits(1)
        .says("AC   secret/loose/1", "WA   secret/strict/1", "no time limit");
    importPack().says("Set judge = kattis", "no time limit");
    problem.call("test").exits(1).says("AC   secret/loose/1", "WA   secret/strict/1");
  }

  @Test
  void flagsAreInheritedAndReplaced() throws IOException {
    withCases("data/sample/1", "data/secret/a: b/deep/1", "data/secret/c/1", "data/secret/c/2")
        .with("problem.yaml", "validator_flags: case_sensitive\nlimits: {output: 16}")
        .with("data/secret/test_group.yaml", "output_validator_args: [float_tolerance, 1e-3]")
        .with(
            "data/secret/a: b/testdata.yaml", "output_validator_flags: float_absolute_tolerance 5")
        .with("data/secret/c/2.yaml", "output_validator_args: [space_change_sensitive]");
    assertEquals(
        rules(Comparison.Mode.TOKENS, null, null, false), settingsOf("sample/1").comparison());
    assertEquals(
        rules(Comparison.Mode.TOKENS, "0.001", "0.001", false),
        settingsOf("secret/c/1").comparison());
    assertEquals(
        rules(Comparison.Mode.TOKENS, "5", "0", false),
        settingsOf("secret/a: b/deep/1").comparison());
    Settings last = settingsOf("secret/c/2");
    assertEquals(rules(Comparison.Mode.SPACES, null, null, false), last.comparison());
    assertEquals(
        List.of(2048 * 1024L, 16 * 1024L),
        List.of(last.memoryLimitKb(), last.outputLimitKb().orElseThrow()));

    Problem part =
        read(pack.file("data/secret/c")).applyTo(Problem.read(problem.path()), note -> {});
    assertEquals(settingsOf("secret/c/1"), part.settingsFile().settingsOfCase("1"));
    assertEquals(last, part.settingsFile().settingsOfCase("2"));

    problem.with("tests/secret/c/2.in", "the user's own\n");
    importPack();
    assertEquals(last.comparison(), imported(group() + "secret/c/2").comparison());
  }

  private String group() {
    return Names.folder(pack.path().getFileName().toString()) + "/";
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          problem.yaml | validator_flags: fuzzy | flag fuzzy
          problem.yaml | validator_flags: float_tolerance wide | cannot be used
          problem.yaml | validator: case_sensitive | key validator
          problem.yaml | type: [interactive, multi-pass] | multi-pass
          problem.yaml | languages: [cpp] | key languages
          problem.yaml | limits: {time_limit: soon} | cannot be used
          data/secret/testdata.yaml | [unclosed | not valid YAML
          data/secret/1.yaml | args: [x] | args for the solution
          data/secret/1.files/key.txt | k | files for the solution
          data/secret/2.ans | 5 | no input
          include/java/Grader.java | x | include/java
          init.yml | test_cases: [{in: 2.in, out: 1.ans}] | lists 2.in
          init.yml | test_cases: [{in: ../1.in}] | lists ../1.in
          init.yml | test_cases: [{generator: gen.cpp}] | key generator
          init.yml | test_cases: {input_format: x} | key input_format
          init.yml | signature_grader: {entry: a.c} | key signature_grader
          init.yml | checker: {name: floats, args: {precision: "3\\nchecker = x"}} | garbled
          config.yaml | type: submit_answer | submit_answer
          config.yaml | multi_pass: 2 | key multi_pass
          config.yaml | user_extra_files: [a.txt] | key user_extra_files
          config.yaml | subtasks: [{time: 1s}, {time: 2s}] | list no cases
          problem.xml | <problem><judging run-count="2"/></problem> | several runs
          problem.xml | <problem><judging> | cannot be read as XML
          problem.conf | n_tests 1 | rules for judging
          """)
  void whatCannotBeFollowedIsRefused(String file, String text, String cause) throws IOException {
    withCases("data/secret/1").with(file, text);
    if (file.contains("/")) {
      pack.with("problem.yaml", "");
    }
    Call.gallop("import", pack, problem).refuses(cause);
    assertEquals(List.of(), problem.files());
    problem.solution("out.println(\"YES\");").call("test", "--cases", pack).refuses(cause);
  }

  @Test
  void allThatIsLeftIsNamedAndNoTestOfAValidatorIsACase() throws IOException {
    withCases("data/secret/1", "data/valid_output/a", "data/invalid_output/b")
        .with("problem.yaml", "")
        .with("submissions/accepted/a.cc", "");
    importPack().says("Imported 1 case", "data/valid_output/a.in", "accepted/a.cc");
  }

  @Test
  void eachHydroCaseHasItsOwnLimitsAtTheRateForJava() throws IOException {
    withCases("testdata/1", "testdata/2", "testdata/unlisted")
        .with("problem.yaml", "title: Sum\n")
        .with(
            "testdata/config.yaml",
            """
            time: 3s
            memory: 128
            filename: sum
            time_limit_rate: {java: 5}
            memory_limit_rate: {java: 2}
            subtasks:
            - {time: 500ms, cases: [{input: 1.in, output: 1.ans, memory: 32m}]}
            - cases: [{input: 2.in, output: 2.ans}]
            """);
    importPack().says("Imported 2 cases");
    Settings small = settingsOf("testdata/1");
    Settings large = settingsOf("testdata/2");
    assertEquals(
        List.of(2500L, 64 * 1024L, 15_000L, 256 * 1024L),
        List.of(
            small.timeAllowedMs(),
            small.heapAllowedKb(),
            large.timeAllowedMs(),
            large.heapAllowedKb()));
    assertEquals(
        List.of(Site.HYDRO, "sum.out", false),
        List.of(small.site(), small.outputFile().orElseThrow(), small.comparison().ignoreCase()));
    Folder inUse = Folder.empty(temp).with("tests/own.in", "1\n");
    Call.gallop("import", pack, inUse).refuses("input-file = sum.in");
  }

  @ParameterizedTest
  @CsvSource({
    "domjudge-problem.ini, timelimit='3', domjudge",
    "info.toml, timelimit = 3.0, library-checker",
    "problem.xml, <problem><judging><testset name=\"tests\"><time-limit>3000</time-limit><memory-limit>268435456</memory-limit></testset></judging></problem>, codeforces"
  })
  void theKindOfPackageSetsTheJudgeOfItsOwnCasesOnly(String file, String text, String judge)
      throws IOException {
    withCases("1").with(file, text);
    assertEquals(judge + " 3000", settingsOf("1").site() + " " + settingsOf("1").timeLimitMs());
    problem.with("tests/own.in", "1\n");
    importPack();
    Problem after = Problem.read(problem.path());
    assertEquals(
        List.of(judge, "plain"),
        after.cases(warning -> {}).all().stream()
            .map(next -> after.settingsFile().settingsOfCase(next.name()).site().toString())
            .sorted()
            .toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          init.yml | checker: {name: floats, args: {precision: 4}} | TOKEN_LINES | 1e-4 | 1e-4 | false
          init.yml | checker: {name: floats, args: {error_mode: absolute}} | TOKEN_LINES | 1e-6 | 0 | false
          init.yml | {checker: floats, test_cases: [{in: 1.in, out: 1.ans, checker: identical}]} | EXACT | | | false
          config.yaml | checker_type: strict | STRICT | | | false
          config.yaml | {checker_type: testlib, checker: yesno} | TOKENS | | | true
          problem.xml | <p><judging/><checker name="std::rcmp9.cpp"/></p> | TOKENS | 1e-9 | 1e-9 | false
          """)
  void aStandardCheckerBecomesSettings(
      String file,
      String text,
      Comparison.Mode mode,
      String absolute,
      String relative,
      boolean anyCase)
      throws IOException {
    withCases("1").with(file, text);
    assertEquals(rules(mode, absolute, relative, anyCase), settingsOf("1").comparison());
    assertEquals(List.of(), settingsOf("1").required());
  }

  @Test
  void polygonsListIsFollowed() throws IOException {
    String xml =
        """
        <problem><judging><testset name="tests">
        <time-limit>1000</time-limit><memory-limit>268435456</memory-limit><test-count>%s</test-count>
        <input-path-pattern>tests/%%02d</input-path-pattern>
        <answer-path-pattern>tests/%%02d.a</answer-path-pattern>
        </testset></judging></problem>
        """;
    for (String name : List.of("tests/01", "statements/english/example.01")) {
      pack.with(name, "1\n").with(name + ".a", "2\n");
    }
    Call.gallop("import", pack.with("problem.xml", xml.formatted(2)), problem)
        .refuses("lists tests/02");
    pack.with("problem.xml", xml.formatted(1));
    importPack().says("Imported 1 case");
    assertEquals("2\n", problem.read("tests/01.ans"));
  }

  @Test
  void dmojsListIsFollowedIntoItsArchive() throws IOException {
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(pack.file("r.zip")))) {
      for (String name : List.of("a.txt", "b.txt", "unlisted.in")) {
        zip.putNextEntry(new ZipEntry(name));
        zip.write("3 4\n".getBytes(UTF_8));
      }
    }
    pack.with("seven", "7\n")
        .with(
            "init.yml",
            "archive: r.zip\nout: seven\ntest_cases: [{in: a.txt}, {batched: [{in: b.txt}]}]");
    problem.solution(Folder.SUM).call("test", "--cases", pack).exits(0).says("2 of 2");
    importPack().says("Imported 2 cases", "Set time-limit = 1s");
    assertEquals("7\n", problem.read("tests/b.ans"));
  }

  @ParameterizedTest
  @CsvSource({
    "float-tolerance = 0.5",
    "compare = exact",
    "secret/ignore-case = true",
    "time-limit = 9s"
  })
  void aPackagesRulesGoBeforeTheUsersWhoseCasesKeepTheirs(String line) throws IOException {
    withCases("data/secret/1")
        .with("problem.yaml", "validator_flags: case_sensitive float_absolute_tolerance 1e-3")
        .with(".timelimit", "3");
    problem.settings(line);
    Settings inPlace =
        read(pack.path())
            .applyTo(Problem.read(problem.path()), note -> {})
            .settingsFile()
            .settingsOfCase("secret/1");
    importPack();
    for (Settings its : List.of(inPlace, imported(group() + "secret/1"))) {
      assertEquals(rules(Comparison.Mode.TOKENS, "0.001", "0", false), its.comparison());
      assertEquals(3000, its.timeLimitMs());
    }
    assertTrue(problem.read("tests/problem.properties").startsWith(line + "\n"));
  }

  @Test
  void aSecondPackageKeepsItsOwnRulesAndLeavesThoseOfTheFirst() throws IOException {
    Folder first =
        Folder.empty(temp)
            .with("problem.yaml", "validator_flags: float_tolerance 1e-2")
            .with("data/secret/1.in", "1\n")
            .with("data/secret/1.ans", "1.0\n");
    Call.gallop("import", first, problem).exits(0);
    Settings before = imported("secret/1");
    withCases("data/secret/1").with("problem.yaml", "name: Exact");
    importPack().says("Imported 1 case");
    importPack().says("Imported 0 cases").omits("Set ");
    assertEquals(before, imported("secret/1"));
    assertEquals(Optional.empty(), imported(group() + "secret/1").comparison().tolerance());

    problem.helper("Checker", "");
    Call.gallop("import", pack, problem).refuses("the package has none");
  }

  @Test
  void severalProblemsGetAFolderEach() throws IOException {
    withCases("all/1/testdata/1", "all/2/testdata/1", "all/3/testdata/1")
        .with("README", "")
        .with("all/1/testdata/config.yaml", "time: 3s")
        .with("all/2/testdata/config.yaml", "type: objective")
        .with("all/3/testdata/config.yaml", "time: 5s");
    Call.gallop("import", pack, problem).exits(2).says("objective");
    assertEquals(3000, Problem.read(problem.file("1")).settings().timeLimitMs());
    assertEquals(5000, Problem.read(problem.file("3")).settings().timeLimitMs());
    problem.solution("").call("test", "--cases", pack).refuses("several problems");
    Call.gallop("import", withCases("stray"), problem).refuses("beside the package");
  }

  @Test
  void anFpsExportIsReadItemByItem() throws IOException {
    pack.with(
        "export.xml",
        """
        <!DOCTYPE fps SYSTEM "absent.dtd"><fps>
        <item><title>../Sum</title><time_limit unit="ms">1500</time_limit>
          <sample_input/><sample_output/>
          <test_input>1</test_input><test_input>2</test_input>
          <test_output>one</test_output><test_output>two</test_output></item>
        <item><title>Any</title><spj language="C">x</spj>
          <test_input>1</test_input><test_input>2</test_input><test_output>two</test_output></item>
        <item><title>Part</title><prepend language="Java">class Main {</prepend>
          <test_input>1</test_input><test_output>1</test_output></item>
        </fps>
        """);
    Call.gallop("import", pack.file("export.xml"), problem).exits(2).says("prepend.java");
    Settings sum = Problem.read(problem.file("sum")).settings();
    assertEquals(List.of(Site.HUSTOJ, 1500L), List.of(sum.site(), sum.timeLimitMs()));
    assertEquals(List.of(Role.CHECKER), Problem.read(problem.file("any")).settings().required());
    assertEquals("two", problem.read("sum/tests/test-2.ans"));
    assertEquals("two", problem.read("any/tests/test-2.ans"));
    assertEquals(9, problem.files().size());
  }

  @Test
  void anExternalEntityIsNeverRead() throws IOException {
    pack.with("private", "5")
        .with(
            "export.xml",
            "<!DOCTYPE fps [<!ENTITY e SYSTEM \"%s\">]><fps><item><test_input>&e;</test_input></item></fps>"
                .formatted(pack.file("private").toUri()));
    Call.gallop("import", pack.file("export.xml"), problem).refuses("cannot be read as XML");
    assertEquals(List.of(), problem.files());
  }

  @Test
  void anArchiveOfAnotherKindIsNamed() throws IOException {
    pack.with("a.zip", "Rar!\032\007").with("a.tgz", new byte[] {0x1F, (byte) 0x8B, 8});
    Call.gallop("import", pack.file("a.zip"), problem).refuses("is a RAR archive");
    Call.gallop("import", pack.file("a.tgz"), problem).refuses("is a tar.gz");
    try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(pack.file("xz.zip"))) {
      ZipArchiveEntry entry = new ZipArchiveEntry("1.in");
      entry.setMethod(ZipMethod.XZ.getCode());
      entry.setSize(0);
      entry.setCompressedSize(0);
      entry.setCrc(0);
      zip.addRawArchiveEntry(entry, InputStream.nullInputStream());
    }
    Call.gallop("import", pack.file("xz.zip"), problem).refuses("compressed with XZ");
  }

  @Test
  void anotherProblemsCheckerAndLimitsGoBeforeThoseOfTheSolutionsFolder() throws IOException {
    withCases("tests/1")
        .settings("time-limit = 7s", "checker = sh check.sh")
        .with("tests/check.sh", "echo theirs >&2; exit 1");
    problem.solution("out.println(\"YES\");");
    Folder own = Folder.empty(temp).solution("").settings("time-limit = 3s", "checker = true");
    problem
        .call("test", own, "--cases", pack.file("tests"))
        .exits(1)
        .says(problem + ", " + own + "\n  case 1: checker: theirs");
    assertEquals(
        7000,
        read(pack.path())
            .applyTo(Problem.read(problem.path()), note -> {})
            .settings()
            .timeLimitMs());
    importPack().says("Set time-limit = 7s", "Set requires = checker");
    assertFalse(Problem.read(problem.path()).has(Role.CHECKER));
  }

  @Test
  void aLinkInAZipIsFollowedOnlyInsideIt() throws IOException {
    Path secret = pack.with("secret", "private\n").file("secret");
    Path file = temp.resolve("cases.zip");
    Map<String, String> links =
        Map.of(
            "b/1.in",
            "../a/1.in",
            "b/1.ans",
            "../a/1.ans",
            "c",
            "a",
            "out.in",
            secret.toString(),
            "up.in",
            "../../x");
    try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(file)) {
      Map<String, String> all = new TreeMap<>(links);
      all.putAll(Map.of("a/1.in", "1 2\n", "a/1.ans", "3\n"));
      for (Map.Entry<String, String> next : all.entrySet()) {
        ZipArchiveEntry entry = new ZipArchiveEntry(next.getKey());
        entry.setUnixMode(links.containsKey(next.getKey()) ? 0120777 : 0100644);
        zip.putArchiveEntry(entry);
        zip.write(next.getValue().getBytes(UTF_8));
        zip.closeArchiveEntry();
      }
    }
    Call.gallop("import", file, problem)
        .exits(0)
        .says("Imported 3 cases", "cases.zip/out.in: skipped", "cases.zip/up.in: skipped");
    assertEquals(
        List.of("1 2\n", "3\n"),
        List.of(problem.read("tests/b/1.in"), problem.read("tests/c/1.ans")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          problem.yaml | type: interactive | interactor | 'checker-protocol = kattis'
          problem.yaml | {validation: custom, validator_flags: x} | checker | "$@" x #
          output_validators/v/v.py | x | checker | checker.cpp, with
          config.yaml | {checker_type: testlib, checker: chk.cc} | checker | checker-protocol = testlib
          init.yml | interactive: {files: i.cpp, type: testlib} | interactor | interactor.cpp, with
          init.yml | checker: sorted | checker | or Checker.java
          problem.xml | <p><judging/><checker/></p> | checker | checker.cpp, with
          info.toml | timelimit = 5.0 | checker | checker.cpp, with
          spj.cc | x | checker | or Checker.java
          """)
  void casesThatOnlyTheirOwnProgramCanJudgeNeverPassWithoutIt(
      String file, String text, String role, String setUp) throws IOException {
    withCases("data/secret/1").with(file, text);
    problem.solution("out.println(\"YES\");");
    problem.call("test", "--cases", pack, "--json").verdict("UNCHECKED").says("need their " + role);
    importPack().says(setUp);
    problem.test("UNCHECKED").says("need their " + role);
    Call.gallop("import", pack, problem).refuses("an earlier package");
  }

  @ParameterizedTest
  @CsvSource({"Interactor, checker", "Checker, interactor"})
  void aPackageWithBothHelpersPassesNothingWithOne(String present, String absent)
      throws IOException {
    withCases("tests/1").with("problem.xml", "<p><judging/><checker/><interactor/></p>");
    importPack().says("checker.cpp, with", "interactor.cpp, with");
    problem.helper(present, "").solution("out.println(\"YES\");");
    problem.test("UNCHECKED").says("need their " + absent);
  }

  @ParameterizedTest
  @CsvSource({"'requires = interactor, checker'", "''"})
  void aKattisInteractorCannotSetACheckerAside(String requires) throws IOException {
    problem.with("tests/1.in", "1").with("tests/1.ans", "2");
    problem.settings(requires, "checker-protocol = kattis");
    problem.helper("Interactor", "System.exit(System.in.read() < 0 ? 43 : 42);");
    problem.helper("Checker", "System.exit(43);").solution("out.println(3);");
    problem.test("UNCHECKED").says("checker-protocol = testlib");
  }

  @Test
  void anFpsProblemRequiresEachOfItsHelpersOnce() throws IOException {
    pack.with(
        "export.xml",
        """
        <fps><item><title>Guess</title><interactor>x</interactor><spj>x</spj><tpj>x</tpj>
          <test_input>1</test_input><test_output>1</test_output></item></fps>
        """);
    Call.gallop("import", pack.file("export.xml"), problem).exits(0);
    assertEquals(
        List.of(Role.INTERACTOR, Role.CHECKER), Problem.read(problem.path()).settings().required());
  }

  @Test
  void aCheckerOfLibraryCheckerIsKnownByWhatItDoesAndNotByItsName() throws IOException {
    String name = "setName(\"compare sequences of tokens\");";
    withCases("1").with("info.toml", "timelimit = 5.0");
    pack.with("checker.cpp", name + "quitf(_wa, \"words differ\");");
    assertEquals(List.of(), settingsOf("1").required());
    pack.with("checker.cpp", name + "inf.readInt();");
    assertEquals(List.of(Role.CHECKER), settingsOf("1").required());
  }

  @Test
  void aGallopProblemsInteractorIsRequiredUntilItIsSet() throws IOException {
    withCases("tests/1").helper("Interactor", "");
    importPack();
    problem.solution("out.println(\"YES\");").test("UNCHECKED").says("need their interactor");
    problem
        .settings(problem.read("tests/problem.properties"), "interactor = grep -q YES #")
        .test("AC");
  }
}
