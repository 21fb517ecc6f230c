package gallop.cli;

import gallop.cli.report.CheckReport;
import gallop.compile.CompileException;
import gallop.compile.ProblemClasses;
import gallop.compile.Source;
import gallop.probe.ProbeOptions;
import gallop.probe.ProbeResult;
import gallop.problem.Case;
import gallop.problem.Problem;
import gallop.problem.Role;
import gallop.problem.SetupException;
import gallop.report.TestReport;
import gallop.spec.Spec;
import gallop.stress.StressOptions;
import gallop.stress.StressResult;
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
        "Look for what a judge would refuse, judge the cases, probe where there is a spec, and stress where there is a reference.",
    footer = "%nExample: gallop check src/round/A.java --copy")
final class CheckCommand implements Subcommand {
  private static final long STRESS_MILLIS = 3000;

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

  @Option(names = "--no-probe", description = "Neither probe nor stress.")
  boolean noProbe;

  @Mixin SolutionOption solution = new SolutionOption();
  @Mixin ReferenceOption reference = new ReferenceOption();
  @Mixin JobsOption jobs = new JobsOption();

  @Override
  public int run(Console console) throws IOException, InterruptedException {
    Problem problem = reference.read(SolutionOption.folder(place));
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
      report.fitToSubmit(source.file().toString(), exitCode);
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
    try {
      List<Case> all = StaleInputs.without(problem.cases(console::warn).all(), problem, console);
      SuiteResult cases = runner.judge(problem, source, all);
      Verdict verdict = cases.verdict();
      report.cases(cases.count(Verdict.AC));
      if (noProbe) {
        report.unchecked("other inputs, by --no-probe");
      } else if (!flawed && (verdict == Verdict.AC || verdict == Verdict.UNCHECKED)) {
        Verdict found =
            search(console, problem, source, new WhereOption().spec(problem, all), report);
        verdict = found.passes() ? verdict : found;
      }
      exitCode = verdict.exitCode();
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
    report.fitToSubmit(misnamed ? "But for its class's name, " + name : name, exitCode);
    return exitCode;
  }

  /** Probes, and then stresses, as far as the folder has what they need. */
  private Verdict search(
      Console console, Problem problem, Source source, Optional<Spec> spec, CheckReport report)
      throws IOException, InterruptedException {
    boolean answeredInFull = false;
    if (spec.isPresent()) {
      ProbeOptions options =
          new ProbeOptions(0, ProbeOptions.DEFAULT_MILLIS, jobs.get(), List.of());
      ProbeResult probe = ProbeCommand.probe(console, problem, source, spec, options);
      report.probed(probe);
      answeredInFull = probe.unanswered() == 0;
      if (!probe.suite().verdict().passes()) {
        return probe.suite().verdict();
      }
    } else if (ProbeCommand.findsWrappedConstant(console, problem, source)) {
      return Verdict.OVERFLOW;
    } else {
      report.unchecked("extreme inputs, as there is no spec");
    }
    boolean hasInputs = spec.isPresent() || problem.has(Role.GENERATOR);
    if (!hasInputs || !problem.has(Role.REFERENCE) || problem.has(Role.INTERACTOR)) {
      return Verdict.OK;
    }
    Optional<String> useless = whyReferenceProvesNothing(problem, source);
    if (useless.isPresent()) {
      console.terminal().note(useless.get());
      report.unchecked("random inputs");
      return Verdict.OK;
    }
    StressOptions options =
        new StressOptions(
            0,
            STRESS_MILLIS,
            Long.MAX_VALUE,
            ProbeOptions.DEFAULT_MILLIS,
            jobs.get(),
            false,
            true,
            answeredInFull,
            List.of());
    StressResult stress = StressCommand.stress(console, problem, source, spec, options, note -> {});
    report.stressed(stress);
    return stress.verdict();
  }

  private static Optional<String> whyReferenceProvesNothing(Problem problem, Source source)
      throws IOException {
    ProblemClasses classes = new ProblemClasses(problem, source);
    if (problem.javaFile(Role.REFERENCE).isPresent()) {
      classes.build(Role.SOLUTION);
      classes.build(Role.REFERENCE);
    }
    return classes.whyReferenceProvesNothing();
  }
}
