package gallop.warm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gallop.compile.Source;
import gallop.problem.Content;
import gallop.problem.Problem;
import gallop.problem.Role;
import gallop.run.Limits;
import gallop.run.Programs;
import gallop.run.Scratch;
import gallop.run.Workspace;
import gallop.spec.Recipe;
import gallop.testing.BothWays;
import gallop.testing.Folder;
import gallop.testing.InProcess;
import gallop.trial.Generator;
import gallop.trial.Trial;
import gallop.verdict.CaseResult;
import gallop.verdict.Judge;
import gallop.verdict.Outcome;
import gallop.verdict.Verdict;
import gallop.warm.worker.WarmPrograms;
import gallop.warm.worker.WorkerProcess;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The corpus of programs, filed by verdict: each must get its verdict both warm and fresh. */
@Isolated
class WarmAgainstFreshTest {
  private static final int REPEATS = 8;
  private static final Map<String, String> MESSAGES =
      Map.ofEntries(
          Map.entry("Unflushed", "found the end of the output"),
          Map.entry("LeadingBlankLine", "expected 0 line breaks"),
          Map.entry(
              "Throws",
              "ArrayIndexOutOfBoundsException: Index 0 out of bounds for length 0 at Main.java:"),
          Map.entry("ThrowsInThread", "IllegalStateException: boom at Main.java:"),
          Map.entry("ThrowsInInitialiser", "NumberFormatException"),
          Map.entry("ExitCode", "exit code 3"),
          Map.entry("Spins", "the limit is 700 ms"),
          Map.entry("Sleeps", "asleep"),
          Map.entry("HoldsTooMuch", "64 MB"),
          Map.entry("FillsTheHeapInThread", "64 MB"),
          Map.entry("Floods", "256 KB"));

  static Stream<Path> corpus() {
    return FileUtils.listFiles(Folder.FIXTURES.resolve("programs").toFile(), null, true).stream()
        .map(File::toPath)
        .sorted();
  }

  static Stream<Path> freshOnly() {
    return FileUtils.listFiles(Folder.FIXTURES.resolve("fresh-only").toFile(), null, true).stream()
        .map(File::toPath)
        .sorted();
  }

  @ParameterizedTest
  @MethodSource("corpus")
  void bothGiveTheFiledVerdict(Path program, @TempDir Path temp) throws Exception {
    Verdict expected = Verdict.valueOf(program.getParent().getFileName().toString());
    Folder sum =
        Folder.sum(temp)
            .solution(program)
            .settings(
                "memory-limit = 64MB",
                expected == Verdict.TLE ? "time-limit = 700ms" : "time-limit = 5s");
    Outcome fresh = freshOutcome(sum);
    assertEquals(expected, fresh.verdict());
    assertTrue(
        fresh
            .message()
            .contains(MESSAGES.getOrDefault(FilenameUtils.getBaseName(program.toString()), "")),
        fresh::message);
    boolean endsItsWorker = expected == Verdict.TLE || program.endsWith("FloodsChannel.java");
    // Only a worker has the solution's heap, and a watchdog.
    if (program.toString().matches(".*(/[TMO]LE/|Garbage|OneLargeArray).*")) {
      assertInWorker(expected, sum, endsItsWorker ? 2 : REPEATS);
    } else {
      assertInProcess(expected, sum);
    }
  }

  @ParameterizedTest
  @MethodSource("freshOnly")
  void whatCannotRunWarmFallsBackAndSaysWhy(Path program, @TempDir Path temp) throws Exception {
    BothWays.assertFallsBack(Folder.sum(temp).solution(program), "the solution ");
  }

  @Test
  @EnabledForJreRange(minVersion = 25)
  void aCompactSourceFileRunsWarm(@TempDir Path temp) throws Exception {
    Folder sum =
        Folder.sum(temp)
            .with(
                "Main.java",
                "long total; void main() { for (var word : IO.readln().split(\" \")) total +="
                    + " Long.parseLong(word); IO.println(total); }");
    assertEquals(Verdict.AC, freshOutcome(sum).verdict());
    assertInWorker(Verdict.AC, sum, REPEATS);
  }

  @Test
  void aBigStackThreadIsStartedOncePerWorker(@TempDir Path temp) throws Exception {
    // The JVM numbers its threads in rising order, so a new thread prints a new number.
    Folder sum =
        Folder.sum(temp)
            .solution(
                "new Thread(null, () -> out.println(-Thread.currentThread().getId()), \"\", 1 << 26).start();")
            .helper("Reference", "out.println(0);");
    try (Scratch scratch = new Scratch();
        WorkerProcess worker =
            new WarmPrograms(
                    programs(sum, scratch), List.of(Role.values()), List.of(), Optional.empty())
                .prepare()
                .newWorker()) {
      String first = BothWays.trial(worker, 0).message();
      assertTrue(first.contains("found -"), first);
      assertEquals(first, BothWays.trial(worker, 1).message());
    }
  }

  /** Classes whose initialisers use one another at random, cycles and parents included. */
  @Provide
  Arbitrary<String> tangledInitialisers() {
    Arbitrary<String> use =
        Combinators.combine(
                Arbitraries.of(
                    "C%d.value", "C%d.next()", "new C%d().hashCode() * 0", "C%d.SEEN[0]++"),
                Arbitraries.integers().between(0, 3))
            .as(String::formatted);
    return use.list()
        .ofSize(12)
        .map(
            uses -> {
              StringBuilder body =
                  new StringBuilder(
                      "try { long result = "
                          + String.join(" + 3 * ", uses.subList(8, 12))
                          + "; out.println(result); } catch (Error e) { out.println(e.getClass());"
                          + " } }");
              for (int i = 0; i < 4; i++) {
                body.append(
                    " static class C%d %s { static final int[] SEEN = {%d}; static { out.println(%d); } static int value = %s; static int next() { return ++value; } static { value += %s; } }"
                        .formatted(
                            i,
                            i == 3 ? "extends C1" : "",
                            i,
                            i,
                            uses.get(2 * i),
                            uses.get(2 * i + 1)));
              }
              return body + " static {";
            });
  }

  @Property(seed = "1", tries = 8)
  void initialisationKeepsItsOrder(@ForAll("tangledInitialisers") String body) throws Exception {
    Path temp = Files.createTempDirectory("tangle");
    try {
      // What a fresh JVM prints becomes the answer for the warm runs.
      Folder sum = Folder.sum(temp).solution(body);
      String expected = freshOutput(sum);
      sum.helper("Reference", "out.print(\"" + expected.replace("\n", "\\n") + "\");");
      assertInProcess(Verdict.AC, sum);
    } finally {
      PathUtils.deleteDirectory(temp);
    }
  }

  private static Programs programs(Folder folder, Scratch scratch) throws IOException {
    return Programs.of(Problem.read(folder.path()), Source.read(folder.file("Main.java")), scratch);
  }

  private static String freshOutput(Folder folder) throws Exception {
    try (Scratch scratch = new Scratch()) {
      Programs programs = programs(folder, scratch);
      Limits limits = Limits.ofHelper(programs.problem().settings());
      return new String(
          programs
              .inJvm(Role.SOLUTION, List.of())
              .run(List.of(), Content.EMPTY, limits, scratch.newWorkspace())
              .output()
              .bytes(),
          UTF_8);
    }
  }

  private static Outcome freshOutcome(Folder folder) throws Exception {
    try (Scratch scratch = new Scratch()) {
      return Judge.fresh(programs(folder, scratch), List.of(), false, note -> {})
          .judge(
              Content.of("123456789 987654321\n"),
              Optional.of(Content.of("1111111110\n")),
              scratch.newWorkspace())
          .outcome();
    }
  }

  /** Each of these two runs the program several times, so that leftovers would show. */
  private static void assertInWorker(Verdict expected, Folder folder, int repeats)
      throws Exception {
    try (Scratch scratch = new Scratch();
        WorkerProcess worker =
            new WarmPrograms(
                    programs(folder, scratch), List.of(Role.values()), List.of(), Optional.empty())
                .prepare()
                .newWorker()) {
      for (int run = 0; run < repeats; run++) {
        Trial warm = BothWays.trial(worker, run);
        assertEquals(expected, warm.verdict(), warm::toString);
      }
    }
  }

  private static void assertInProcess(Verdict expected, Folder folder) throws Exception {
    InProcess.apart(
        () -> {
          Generator generator = InProcess.generator(folder.path());
          Judge judge = InProcess.judge(folder.path());
          Workspace workspace = new Workspace(folder.file("case"));
          for (int run = 0; run < REPEATS; run++) {
            Content input = generator.make(Recipe.of(1, run, false), workspace).input().content();
            CaseResult warm = judge.judge(input, Optional.empty(), workspace);
            assertEquals(expected, warm.verdict(), warm::toString);
          }
          return null;
        });
  }
}
