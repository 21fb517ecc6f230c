package gallop.cli;

import gallop.cli.report.CheckReport;
import gallop.compile.CompileException;
import gallop.compile.Source;
import gallop.probe.ProbeOptions;
import gallop.probe.ProbeResult;
import gallop.problem.Case;
import gallop.problem.Problem;
import gallop.problem.SetupException;
import gallop.report.TestReport;
import gallop.spec.Spec;
import gallop.submit.Submission;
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
    footer = "%nExample: gallop check src/round/A.java --copy")
final class CheckCommand implements Subcommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "DIR",
      description = "The problem folder, or a Java file in it.")
  Path place = Path.of(".");

  @Option(
      names = "--copy",
      description = "Make the submission, judge it, and if it is fit put it on the clipboard.")
  boolean copy;

  @Option(names = "--output", paramLabel = "FILE", description = "The same, into this file.")
  Path output;

  @Option(names = "--no-probe", description = "Do not probe.")
  boolean noProbe;

  @Mixin SolutionOption solution = new SolutionOption();
  @Mixin JobsOption jobs = new JobsOption();

  @Override
  public int run(Console console) throws IOException, InterruptedException {
    Problem problem = Problem.read(SolutionOption.folder(place));
    Source source = Source.read(solution.in(place));
    if (!copy && output == null) {
      List<SubmissionCheck.Flaw> flaws = SubmissionCheck.flaws(source, problem);
      return check(console, problem, source.asPasted(), flaws, source.file().toString());
    } else if (output != null) {
      Submission.requireReplaceable(output, source);
    }
    CheckReport report = new CheckReport(console.terminal());
    int exitCode;
    try {
      Submission submission = Submission.make(source, problem);
      report.made(submission);
      exitCode =
          check(
              console.rewording(submission::withOriginalPlaces),
              problem,
              submission.source(),
              SubmissionCheck.flaws(submission.source(), problem),
              "The submission");
      if (exitCode == 0 && output != null) {
        submission.writeTo(output, source);
        report.written(output, true);
      }
      if (exitCode == 0 && copy) {
        Clipboard.copy(submission.source().bytes());
        report.copied();
      }
    } catch (CompileException e) {
      exitCode = TestReport.showCompileError(console.terminal(), e).verdict().exitCode();
      report.fitToSubmit(source.file().toString(), exitCode, 0, Optional.empty(), "");
    }
    if (exitCode != 0 && output != null) {
      report.written(output, false);
    }
    return exitCode;
  }

  private int check(
      Console console,
      Problem problem,
      Source source,
      List<SubmissionCheck.Flaw> flaws,
      String name)
      throws IOException, InterruptedException {
    SuiteRunner runner = new SuiteRunner(console, jobs.get(), false, Suite.Scrutiny.USUAL);
    CheckReport report = new CheckReport(console.terminal());
    flaws.forEach(report::flaw);

    boolean flawed = flaws.stream().anyMatch(SubmissionCheck.Flaw::fatal);
    int exitCode = Gallop.SETUP_FAULT;
    long passed = 0;
    Optional<ProbeResult> probe = Optional.empty();
    try {
      List<Case> all = StaleInputs.without(problem.cases(console::warn).all(), problem, console);
      SuiteResult cases = runner.judge(problem, source, all);
      passed = cases.count(Verdict.AC);
      boolean probes =
          !noProbe
              && !flawed
              && (cases.verdict() == Verdict.AC || cases.verdict() == Verdict.UNCHECKED);
      Optional<Spec> spec = probes ? new WhereOption().spec(problem, all) : Optional.empty();
      if (spec.isPresent()) {
        probe =
            Optional.of(
                ProbeCommand.probe(
                    console,
                    problem,
                    source,
                    spec,
                    new ProbeOptions(0, ProbeOptions.DEFAULT_MILLIS, jobs.get(), List.of())));
      } else if (probes) {
        flawed = ProbeCommand.findsWrappedConstant(console, problem, source);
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
    if (!copy && output == null) {
      report.mendable(flaws);
    }
    boolean misnamed = exitCode == 0 && flaws.stream().anyMatch(flaw -> flaw.mended().isPresent());
    report.fitToSubmit(
        misnamed ? "But for its class's name, " + name : name,
        exitCode,
        passed,
        probe,
        noProbe ? "by --no-probe" : "as there is no spec");
    return exitCode;
  }
}
