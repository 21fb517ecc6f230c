package gallop.cli;

import gallop.compile.CompileException;
import gallop.compile.Source;
import gallop.problem.Case;
import gallop.problem.Content;
import gallop.problem.Problem;
import gallop.problem.Role;
import gallop.problem.SetupException;
import gallop.report.TestReport;
import gallop.run.Programs;
import gallop.run.Scratch;
import gallop.spec.Spec;
import gallop.verdict.Suite;
import gallop.verdict.SuiteResult;
import gallop.watch.Sanitizer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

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
      Set<String> warnings = new LinkedHashSet<>();
      SuiteResult result =
          new Suite(
                  programs,
                  raw,
                  jobs,
                  scrutiny,
                  (file, input) -> subTests(problem, file, input, warnings),
                  new Sanitizer(programs))
              .judge(cases, report);
      warnings.forEach(console::warn);
      result.notes().forEach(note -> console.warn(note.text()));
      report.sumUp(result);
      return result;
    } catch (CompileException e) {
      return SuiteResult.notRun(TestReport.showCompileError(console.terminal(), e));
    }
  }

  /** The spec is read only once a case has failed, and no fault in it changes a verdict. */
  private static List<Integer> subTests(
      Problem problem, Optional<Path> file, Content input, Set<String> warnings)
      throws IOException {
    try {
      Optional<Spec> spec = Spec.of(problem);
      if (spec.isEmpty()) {
        return List.of();
      }
      Spec.Reading reading = spec.get().read(input);
      reading
          .violation()
          .filter(wrong -> file.isPresent())
          .ifPresent(
              wrong ->
                  warnings.add(
                      file.orElseThrow().normalize()
                          + ":"
                          + wrong.line()
                          + ": "
                          + wrong.message()));
      return reading.subTests();
    } catch (SetupException e) {
      warnings.add(e.getMessage());
      return List.of();
    }
  }
}
