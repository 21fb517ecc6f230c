package gallop.cli;

import gallop.cli.report.CheckReport;
import gallop.compile.CompileCache;
import gallop.compile.CompileException;
import gallop.compile.ProblemClasses;
import gallop.compile.Source;
import gallop.probe.ProbeOptions;
import gallop.probe.ProbeResult;
import gallop.problem.Case;
import gallop.problem.Problem;
import gallop.problem.Role;
import gallop.problem.SetupException;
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
        "Say whether the solution is fit to submit. This judges the cases, probes if there is a spec, and stresses if there is a reference.",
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
      description =
          "Make one file to submit, judge it, and put it on the clipboard unless it fails.")
  boolean copy;

  @Option(
      names = "--output",
      paramLabel = "FILE",
      description = "Like --copy, but write the submission into this file. With -, print it.")
  Path output;

  @Option(names = "--force", description = "Hand the submission over even if it fails.")
  boolean force;

  @Option(names = "--no-probe", description = "Neither probe nor stress.")
  boolean noProbe;

  @Mixin SolutionOption solution = new SolutionOption();
  @Mixin ReferenceOption reference = new ReferenceOption();
  @Mixin JobsOption jobs = new JobsOption();

  // The exit code does not tell, as a fault of a helper or the set-up outranks a wrong answer.
  private volatile boolean failed;

  @Override
  public int run(Console plain) throws IOException, InterruptedException {
    Console console = toStdout() ? plain.onStderr() : plain;
    Problem problem = reference.read(SolutionOption.folder(place));
    Source source = Source.read(solution.in(place));
    if (copy || output != null) {
      return handOver(console, problem, source);
    } else if (force) {
      throw new SetupException("--force", "has nothing to hand over; add --copy or --output FILE");
    }
    List<SubmissionCheck.Flaw> flaws = SubmissionCheck.flaws(source, problem);
    return check(console, problem, source.asPasted(), flaws, source.file().toString());
  }

  private boolean toStdout() {
    return output != null && output.toString().equals("-");
  }

  private int handOver(Console console, Problem problem, Source source)
      throws IOException, InterruptedException {
    if (output != null && !toStdout()) {
      Submission.requireReplaceable(output, source);
    }
    CheckReport report = new CheckReport(console.terminal());
    Submission submission;
    try {
      submission = Submission.make(source, problem);
    } catch (CompileException e) {
      int exitCode = console.showCompileError(e).verdict().exitCode();
      report.fitToSubmit(source.file().toString(), exitCode);
      report.withheld(false);
      return exitCode;
    }
    report.made(submission);
    Source made = submission.source();
    int exitCode =
        check(
            console.rewording(submission::withOriginalPlaces),
            problem,
            made,
            SubmissionCheck.flaws(made, problem),
            "The submission");
    boolean compiles = exitCode == 0 || compiles(problem, made);
    if (!compiles || (failed && !force)) {
      report.withheld(compiles);
      return exitCode;
    }
    if (toStdout()) {
      console.out().writeBytes(made.bytes());
      console.out().flush();
      report.handedOver("on stdout", exitCode, failed);
    } else if (output != null) {
      submission.writeTo(output, source);
      report.handedOver("in " + output, exitCode, failed);
    }
    if (copy) {
      Clipboard.copy(made.bytes());
      report.handedOver("on the clipboard", exitCode, failed);
    }
    return exitCode;
  }

  /** A fault of the set-up may have ended the check before anything was compiled. */
  private static boolean compiles(Problem problem, Source submission) throws IOException {
    try {
      CompileCache.ofUser().compile(submission, ProblemClasses.release(problem.settings()));
      return true;
    } catch (CompileException e) {
      return false;
    }
  }

  private int check(
      Console console,
      Problem problem,
      Source source,
      List<SubmissionCheck.Flaw> flaws,
      String name)
      throws IOException, InterruptedException {
    SuiteRunner runner = new SuiteRunner(console, jobs.get(), false, Suite.Scrutiny.USUAL, false);
    CheckReport report = new CheckReport(console.terminal());
    flaws.forEach(report::flaw);

    boolean flawed = flaws.stream().anyMatch(SubmissionCheck.Flaw::fatal);
    int exitCode = Gallop.SETUP_FAULT;
    try {
      List<Case> all = StaleInputs.without(problem.cases(console::warn).all(), problem, console);
      SuiteResult cases = runner.judge(problem, source, all, this::noteFailure);
      Verdict verdict = cases.verdict();
      report.cases(cases.count(Verdict.AC));
      if (noProbe) {
        report.unchecked("other inputs, because of --no-probe");
      } else if (!flawed && (verdict == Verdict.AC || verdict == Verdict.UNCHECKED)) {
        Verdict found =
            search(console, problem, source, new WhereOption().spec(problem, all), report);
        verdict = found.passes() ? verdict : found;
      }
      exitCode = verdict.exitCode();
    } catch (CompileException e) {
      console.showCompileError(e);
    } catch (SetupException e) {
      console.complain(e);
    }
    exitCode = flawed ? 1 : exitCode;
    failed |= exitCode == 1;
    if (!copy && output == null) {
      report.mendable(flaws);
    }
    boolean misnamed = exitCode == 0 && flaws.stream().anyMatch(flaw -> flaw.mended().isPresent());
    report.fitToSubmit(misnamed ? "But for its class's name, " + name : name, exitCode);
    return exitCode;
  }

  private void noteFailure(Verdict verdict) {
    if (verdict.blamesSolution()) {
      failed = true;
    }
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
