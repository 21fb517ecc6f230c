package gallop.cli;

import gallop.compile.CompileException;
import gallop.compile.Source;
import gallop.hint.Hints;
import gallop.problem.Case;
import gallop.problem.Problem;
import gallop.problem.Role;
import gallop.problem.SetupException;
import gallop.report.TestReport;
import gallop.run.Programs;
import gallop.run.Scratch;
import gallop.verdict.CaseResult;
import gallop.verdict.Note;
import gallop.verdict.Suite;
import gallop.verdict.SuiteResult;
import gallop.verdict.Verdict;
import gallop.watch.Sanitizer;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;

/**
 * Judges a problem's cases and shows them, for 'test', 'check' and 'probe'.
 *
 * @param named whether the user has asked for these cases by name
 */
record SuiteRunner(Console console, int jobs, boolean raw, Suite.Scrutiny scrutiny, boolean named) {
  private static final Note NOT_FOR_PASTING =
      Note.of("the file cannot be pasted as it is; 'check --copy' makes the submission");

  SuiteResult judge(Problem problem, Source solution, List<Case> cases)
      throws IOException, InterruptedException {
    return judge(problem, solution, cases, any -> {});
  }

  /** Hands on each case's verdict at once, as a fault of the set-up may yet end the run. */
  SuiteResult judge(Problem problem, Source solution, List<Case> cases, Consumer<Verdict> verdicts)
      throws IOException, InterruptedException {
    try (Scratch scratch = new Scratch()) {
      Programs programs = Programs.of(problem, solution, scratch);
      if (cases.isEmpty()) {
        programs.classes().of(Role.SOLUTION);
        String remedy = "holds no cases; make one with 'add', or bring some in with 'import'";
        return SuiteResult.notRun(console.refuse(new SetupException(problem.tests(), remedy)));
      }
      TestReport report = new TestReport(console.linking(programs).terminal(), cases, named);
      SpecChecks checks = new SpecChecks(programs);
      Suite.Step outputChecks =
          (judge, judged, result, workspace) -> {
            CaseResult checked = checks.checkOutput(judge, judged, result, workspace);
            verdicts.accept(checked.verdict());
            return checked;
          };
      Suite.Step explanation =
          (judge, failed, result, workspace) -> {
            CaseResult narrow = checks.narrow(judge, failed, result, workspace);
            return Hints.on(narrow, programs).map(narrow::withNote).orElse(narrow);
          };
      SuiteResult result =
          new Suite(
                  programs, raw, jobs, scrutiny, outputChecks, explanation, new Sanitizer(programs))
              .judge(cases, report);
      checks.warnings().forEach(console::warn);
      result.notes().forEach(note -> console.warn(note.text()));
      boolean canBePasted = programs.classes().canBePasted();
      report.sumUp(result, canBePasted);
      return canBePasted ? result : result.withNote(NOT_FOR_PASTING);
    } catch (CompileException e) {
      return SuiteResult.notRun(console.showCompileError(e));
    }
  }
}
