package gallop.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gallop.compile.CompileException;
import gallop.compile.Source;
import gallop.problem.Case;
import gallop.problem.Problem;
import gallop.report.Terminal;
import gallop.report.TestReport;
import gallop.run.Execution;
import gallop.run.Programs;
import gallop.run.Scratch;
import gallop.verdict.Suite;
import gallop.verdict.SuiteResult;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A folder's cases as the core alone judges and reports them, with no command in between. */
public record Judged(SuiteResult result, String report) {
  /** Unless the folder sets a time limit, it gets one that a right program keeps on any machine. */
  static Judged of(Folder folder) throws IOException, InterruptedException {
    Problem problem = Problem.read(folder.path());
    if (problem.settingsFile().text("time-limit").isEmpty()) {
      problem = problem.with(Map.of("time-limit", "1m"));
    }
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    Terminal terminal = new Terminal(new PrintStream(text, true, UTF_8), false, false);
    SuiteResult result;
    try (Scratch scratch = new Scratch()) {
      List<Case> cases = problem.cases(terminal::line).all();
      Programs programs = Programs.of(problem, Source.read(folder.file("Main.java")), scratch);
      TestReport report = new TestReport(terminal, cases, true);
      result = suite(programs).judge(cases, report);
      result.notes().forEach(terminal::note);
      report.sumUp(result, programs.classes().canBePasted());
    } catch (CompileException e) {
      result = SuiteResult.notRun(TestReport.showCompileError(terminal, e, Optional.empty()));
    }
    return new Judged(result, text.toString(UTF_8));
  }

  /** The core knows no spec, and watches no arithmetic by itself. */
  private static Suite suite(Programs programs) {
    return new Suite(
        programs,
        false,
        2,
        Suite.Scrutiny.USUAL,
        (judge, judged, result, workspace) -> result,
        (judge, judged, result, workspace) -> result,
        (judge, result, decides, workspace) -> result);
  }

  Judged is(String verdict) {
    assertEquals(verdict, result.verdict().name(), report);
    return this;
  }

  public Judged says(String... parts) {
    for (String part : parts) {
      assertTrue(report.contains(part), () -> "no '" + part + "' in " + report);
    }
    return this;
  }

  public Judged omits(String part) {
    assertFalse(report.contains(part), report);
    return this;
  }

  /** What the solution used on the first case. */
  public Execution.Usage usage() {
    return result.results().get(0).usage().orElseThrow();
  }
}
