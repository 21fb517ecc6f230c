package gallop.cli;

import gallop.problem.Case;
import gallop.problem.Problem;
import gallop.problem.Role;
import gallop.problem.SetupException;
import gallop.report.Terminal;
import gallop.report.TestReport;
import gallop.run.CompileException;
import gallop.run.Programs;
import gallop.run.Scratch;
import gallop.run.Source;
import gallop.submit.LibraryClass;
import gallop.verdict.CaseResult;
import gallop.verdict.Suite;
import gallop.verdict.SuiteResult;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Judges a problem's cases and shows them, for 'test' and for 'check'. */
record Judging(Console console, int jobs, boolean raw) {
  SuiteResult judge(Problem problem, Source solution, List<Case> cases)
      throws IOException, InterruptedException {
    try (Scratch scratch = new Scratch()) {
      Programs programs = new Programs(problem, solution, scratch);
      if (cases.isEmpty()) {
        programs.classes(Role.SOLUTION);
        throw new SetupException(
            problem.tests(), "holds no cases; make one with 'add', or bring some in with 'import'");
      }
      TestReport report = new TestReport(console.terminal(), cases);
      List<CaseResult> results = new ArrayList<>();
      Consumer<CaseResult> keep = result -> results.add(result.withoutPreviews());
      new Suite(programs, raw).judge(cases, jobs, keep.andThen(report::show), report::waitingFor);
      SuiteResult result = SuiteResult.of(results);
      report.sumUp(result);
      return result;
    } catch (CompileException e) {
      return show(e, console.terminal());
    }
  }

  static SuiteResult show(CompileException failure, Terminal terminal) {
    SuiteResult result = SuiteResult.of(failure);
    List<String> missing = failure.missingNames().stream().filter(LibraryClass::exists).toList();
    if (failure.role() == Role.SOLUTION && !missing.isEmpty()) {
      String hint =
          "\nThe library has "
              + String.join(" and ", missing)
              + ": run 'bundle' to write the code into this file.";
      result = new SuiteResult(result.verdict(), result.message() + hint, List.of());
    }
    TestReport.showCompileError(terminal, result);
    return result;
  }
}
