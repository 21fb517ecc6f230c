package gallop.cli;

import gallop.compile.Source;
import gallop.problem.Cases;
import gallop.problem.Problem;
import gallop.problem.SetupException;
import gallop.report.FileReport;
import gallop.submit.Clipboard;
import gallop.submit.SubmissionCheck;
import gallop.verdict.Suite;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Look for what a judge would refuse, then judge the cases.",
    footer = "%nExample: gallop check --copy")
final class CheckCommand implements Subcommand {
  @Parameters(arity = "0..1", paramLabel = "DIR", description = "The problem folder.")
  Path folder = Path.of(".");

  @Option(names = "--copy", description = "If it is fit, put the tested bytes on the clipboard.")
  boolean copy;

  @Mixin SolutionOption solution = new SolutionOption();
  @Mixin JobsOption jobs = new JobsOption();

  @Override
  public int run(Console console) throws IOException, InterruptedException {
    Problem problem = Problem.read(folder);
    Source source = Source.read(solution.in(folder));
    Judging judging = new Judging(console, jobs.get(), false, Suite.Scrutiny.USUAL);
    FileReport report = console.files();
    List<SubmissionCheck.Flaw> flaws = SubmissionCheck.flaws(source, problem.settings());
    flaws.forEach(report::flaw);

    int exitCode = Gallop.SETUP_FAULT;
    try {
      Cases cases = problem.cases(console::warn);
      exitCode = judging.judge(problem, source, cases.all()).verdict().exitCode();
    } catch (SetupException e) {
      console.complain(e);
    }
    if (flaws.stream().anyMatch(SubmissionCheck.Flaw::fatal)) {
      exitCode = 1;
    }
    report.fitToSubmit(source.file(), exitCode);
    if (copy && exitCode == 0) {
      Clipboard.copy(source.bytes());
      report.copied();
    }
    return exitCode;
  }
}
