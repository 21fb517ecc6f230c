package gallop.cli;

import gallop.problem.Case;
import gallop.problem.Cases;
import gallop.problem.Problem;
import gallop.problem.SetupException;
import gallop.report.Terminal;
import gallop.report.Text;
import gallop.run.Scratch;
import gallop.spec.Spec;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    description = "Check that the input of every case fits the spec.",
    footer = "%nExample: gallop validate --cases ~/Downloads/tests")
final class ValidateCommand implements Subcommand {
  @Parameters(arity = "0..1", paramLabel = "DIR", description = "The problem folder.")
  Path folder = Path.of(".");

  @Mixin CasesOption casesFolder = new CasesOption();

  @Override
  public int run(Console console) throws IOException {
    Problem problem = Problem.read(SolutionOption.folder(folder));
    Spec spec =
        Spec.of(problem)
            .orElseThrow(
                () ->
                    new SetupException(
                        problem.specFile(),
                        "is missing or all comments; write the input's layout and constraints there"));
    if (casesFolder.folder == null) {
      return validate(Cases.find(problem.tests()), spec, problem, console);
    }
    try (Scratch scratch = new Scratch()) {
      return validate(casesFolder.read(scratch).cases(), spec, problem, console);
    }
  }

  private static int validate(Cases cases, Spec spec, Problem problem, Console console)
      throws IOException {
    cases.warnings().forEach(console::warn);
    if (cases.all().isEmpty()) {
      throw new SetupException(
          problem.tests(),
          "holds no cases to validate; make one with 'add', or see what the spec allows with 'gen'");
    }
    Terminal terminal = console.terminal();
    int invalid = 0;
    List<Case> current = StaleInputs.without(cases.all(), problem, console);
    for (Case next : current) {
      Optional<String> wrong = spec.check(next);
      wrong.ifPresent(terminal::line);
      invalid += wrong.isPresent() ? 1 : 0;
    }
    String ofAll = " of " + Text.count(current.size(), "case");
    if (invalid > 0) {
      terminal.line(
          Terminal.Style.BAD,
          "Invalid: " + invalid + ofAll + "; fix " + spec.file() + ", or the input");
      return Gallop.SETUP_FAULT;
    }
    terminal.line(Terminal.Style.GOOD, "Valid: " + current.size() + ofAll + ", by " + spec.file());
    return 0;
  }
}
