package gallop.cli;

import gallop.compile.CompileException;
import gallop.compile.Source;
import gallop.problem.Case;
import gallop.problem.Problem;
import gallop.problem.Role;
import gallop.problem.SetupException;
import gallop.report.TestReport;
import gallop.run.Programs;
import gallop.run.Scratch;
import gallop.verdict.Suite;
import gallop.verdict.SuiteResult;
import gallop.watch.Sanitizer;
import java.io.IOException;
import java.util.List;

/** Judges a problem's cases and shows them, for 'test', 'check' and 'probe'. */
record SuiteRunner(Console console, int jobs, boolean raw, Suite.Scrutiny scrutiny) {
  SuiteResult judge(Problem problem, Source solution, List<Case> cases)
      throws IOException, InterruptedException {
    try (Scratch scratch = new Scratch()) {
      Programs programs = Programs.of(problem, solution, scratch);
      if (cases.isEmpty()) {
        programs.classes().of(Role.SOLUTION);
        throw new SetupException(
            problem.tests(), "holds no cases; make one with 'add', or bring some in with 'import'");
      }
      TestReport report = new TestReport(console.linking(programs).terminal(), cases);
      SpecChecks checks = new SpecChecks(programs);
      SuiteResult result =
          new Suite(
                  programs,
                  raw,
                  jobs,
                  scrutiny,
                  checks::checkOutput,
                  checks::narrow,
                  new Sanitizer(programs))
              .judge(cases, report);
      checks.warnings().forEach(console::warn);
      result.notes().forEach(note -> console.warn(note.text()));
      report.sumUp(result);
      return result;
    } catch (CompileException e) {
      return SuiteResult.notRun(TestReport.showCompileError(console.terminal(), e));
    }
  }
}
