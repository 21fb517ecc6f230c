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
import java.io.IOException;
import java.util.List;

/** Judges a problem's cases and shows them, for 'test' and for 'check'. */
record Judging(Console console, int jobs, boolean raw) {
  SuiteResult judge(Problem problem, Source solution, List<Case> cases)
      throws IOException, InterruptedException {
    try (Scratch scratch = new Scratch()) {
      Programs programs = Programs.of(problem, solution, scratch);
      if (cases.isEmpty()) {
        programs.classes().of(Role.SOLUTION);
        throw new SetupException(
            problem.tests(), "holds no cases; make one with 'add', or bring some in with 'import'");
      }
      TestReport report = new TestReport(console.terminal(), cases);
      SuiteResult result = new Suite(programs, raw, jobs).judge(cases, report);
      result.notes().forEach(console::warn);
      report.sumUp(result);
      return result;
    } catch (CompileException e) {
      return SuiteResult.notRun(TestReport.showCompileError(console.terminal(), e));
    }
  }
}
