package gallop.cli;

import gallop.compile.CompileException;
import gallop.compile.Source;
import gallop.input.spec.Spec;
import gallop.probe.ProbeOptions;
import gallop.probe.ProbeResult;
import gallop.problem.Problem;
import gallop.problem.SetupException;
import gallop.report.FileReport;
import gallop.report.TestReport;
import gallop.submit.Clipboard;
import gallop.submit.SubmissionCheck;
import gallop.verdict.Suite;
import gallop.verdict.SuiteResult;
import gallop.verdict.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Look for what a judge would refuse, judge the cases, and probe where there is a spec.",
    footer = "%nExample: gallop check --copy")
final class CheckCommand implements Subcommand {
  @Parameters(arity = "0..1", paramLabel = "DIR", description = "The problem folder.")
  Path folder = Path.of(".");

  @Option(names = "--copy", description = "If it is fit, put the tested bytes on the clipboard.")
  boolean copy;

  @Option(names = "--no-probe", description = "Do not probe.")
  boolean noProbe;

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

    boolean flawed = flaws.stream().anyMatch(SubmissionCheck.Flaw::fatal);
    int exitCode = Gallop.SETUP_FAULT;
    long passed = 0;
    Optional<ProbeResult> probe = Optional.empty();
    try {
      SuiteResult cases = judging.judge(problem, source, problem.cases(console::warn).all());
      passed = cases.count(Verdict.AC);
      boolean probes =
          !noProbe
              && !flawed
              && (cases.verdict() == Verdict.AC || cases.verdict() == Verdict.UNCHECKED);
      Optional<Spec> spec = probes ? new WhereOption().spec(problem, console) : Optional.empty();
      if (spec.isPresent()) {
        probe =
            Optional.of(
                ProbeCommand.probe(
                    console,
                    problem,
                    source,
                    spec,
                    new ProbeOptions(0, ProbeOptions.DEFAULT_MILLIS, jobs.get(), List.of())));
      }
      exitCode =
          probe
              .map(done -> done.suite().verdict())
              .filter(verdict -> !verdict.passes())
              .orElse(cases.verdict())
              .exitCode();
    } catch (CompileException e) {
      TestReport.showCompileError(console.terminal(), e);
    } catch (SetupException e) {
      console.complain(e);
    }
    exitCode = flawed ? 1 : exitCode;
    report.fitToSubmit(
        source.file(), exitCode, passed, probe, noProbe ? "by --no-probe" : "as there is no spec");
    if (copy && exitCode == 0) {
      Clipboard.copy(source.bytes());
      report.copied();
    }
    return exitCode;
  }
}
