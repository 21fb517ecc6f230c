package gallop.cli;

import gallop.cli.report.JsonReport;
import gallop.cli.report.ProbeReport;
import gallop.cli.report.Unsaid;
import gallop.compile.CompileException;
import gallop.compile.Source;
import gallop.hint.Hints;
import gallop.probe.Failure;
import gallop.probe.Probe;
import gallop.probe.ProbeOptions;
import gallop.probe.ProbeResult;
import gallop.problem.Case;
import gallop.problem.Problem;
import gallop.problem.Role;
import gallop.problem.SetupException;
import gallop.report.Terminal;
import gallop.run.Programs;
import gallop.run.Scratch;
import gallop.search.Inputs;
import gallop.spec.Spec;
import gallop.verdict.Place;
import gallop.verdict.Suite;
import gallop.verdict.SuiteResult;
import gallop.verdict.Verdict;
import gallop.watch.Finding;
import gallop.watch.Sanitizer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description =
        "Run the solution on extreme inputs, to find an overflow, a timeout, a crash or an output that cannot be right. It needs no reference.",
    customSynopsis = "gallop probe [OPTIONS] [DIR] [-- GENERATOR_ARGS...]",
    footer = "%nExample: gallop probe --time 30s")
final class ProbeCommand implements Subcommand {
  @Mixin FolderAndArguments words = new FolderAndArguments();

  @Option(
      names = "--time",
      paramLabel = "TIME",
      description = "How long to search. The default is 10s.")
  String time;

  @Option(
      names = "--seed",
      paramLabel = "S",
      description = "The same seed gives the same inputs. The default is 0.")
  long seed;

  @Option(names = "--json", description = "Print one JSON object, and nothing else.")
  boolean json;

  @Mixin WhereOption where = new WhereOption();
  @Mixin SolutionOption solution = new SolutionOption();
  @Mixin ReferenceOption reference = new ReferenceOption();
  @Mixin JobsOption jobs = new JobsOption();

  private Path folder = Path.of(".");
  private Optional<Path> failingFile = Optional.empty();
  private Optional<Integer> failingLine = Optional.empty();

  @Override
  public int run(Console plain) throws IOException, InterruptedException {
    Console console = json ? plain.forJson() : plain;
    SuiteResult result;
    try {
      result = probe(console);
    } catch (CompileException e) {
      result = SuiteResult.notRun(console.showCompileError(e));
    } catch (SetupException | IOException e) {
      result = SuiteResult.notRun(console.refuse(e));
    }
    if (json) {
      console.out().println(JsonReport.ofProbe(folder, result, failingFile, failingLine));
    }
    return result.verdict().exitCode();
  }

  private SuiteResult probe(Console console) throws IOException, InterruptedException {
    folder = words.folder();
    ProbeOptions options =
        new ProbeOptions(
            seed,
            time == null ? ProbeOptions.DEFAULT_MILLIS : StressCommand.millis("--time", time),
            jobs.get(),
            words.generatorArguments());
    Problem problem = reference.read(folder);
    Source source = Source.read(solution.in(words.place()));
    Optional<Spec> spec = where.spec(problem, console);
    if (spec.isEmpty() && !problem.has(Role.GENERATOR) && options.generatorArguments().isEmpty()) {
      return watchCases(console, problem, source);
    }
    ProbeResult result = probe(console, problem, source, spec, options);
    failingFile = result.failure().flatMap(Failure::file);
    failingLine = result.failure().flatMap(failure -> lineIn(source, failure.places()));
    return result.suite();
  }

  private static Optional<Integer> lineIn(Source source, List<Place> places) {
    String file = source.file().getFileName().toString();
    return places.stream().filter(place -> place.file().equals(file)).map(Place::line).findFirst();
  }

  /** Probes and shows the result, for 'check' too. */
  static ProbeResult probe(
      Console console, Problem problem, Source source, Optional<Spec> spec, ProbeOptions options)
      throws IOException, InterruptedException {
    try (Scratch scratch = new Scratch()) {
      Programs programs = Programs.of(problem, source, scratch);
      Terminal terminal = console.linking(programs).terminal();
      ProbeReport report = new ProbeReport(terminal, Unsaid.of(spec));
      ProbeResult result = Probe.run(programs, spec, options, report::underWay, report::found);
      report.show(result, problem.settings());
      if (result.failure().isPresent()) {
        Hints.on(result.failure().get().smallest().result(), programs).ifPresent(terminal::note);
      }
      return result;
    }
  }

  /** The part of a probe that needs no input, for 'check' where there is no spec. */
  static boolean findsWrappedConstant(Console console, Problem problem, Source source)
      throws IOException {
    try (Scratch scratch = new Scratch()) {
      Programs programs = Programs.of(problem, source, scratch);
      List<Finding> constants = new Sanitizer(programs).constants();
      constants.forEach(new ProbeReport(console.linking(programs).terminal())::constant);
      return !constants.isEmpty();
    }
  }

  private SuiteResult watchCases(Console console, Problem problem, Source source)
      throws IOException, InterruptedException {
    List<Case> cases = problem.cases(console::warn).all();
    if (cases.isEmpty()) {
      Inputs.require(problem, Optional.empty(), List.of());
    }
    SuiteResult result =
        new SuiteRunner(console, jobs.get(), false, Suite.Scrutiny.ARITHMETIC, false)
            .judge(problem, source, cases);
    String message =
        "only the cases were tried, as there is no spec; write the input's layout and constraints into "
            + problem.specFile();
    for (int i = 0; i < result.results().size() && failingFile.isEmpty(); i++) {
      if (result.results().get(i).verdict().blamesSolution()) {
        failingFile = Optional.of(cases.get(i).input());
        failingLine = lineIn(source, result.results().get(i).outcome().places());
      }
    }
    if (result.verdict() != Verdict.AC && result.verdict() != Verdict.UNCHECKED) {
      console.warn(message);
      return result;
    }
    new ProbeReport(console.terminal()).onlyCases(message);
    return new SuiteResult(
        Verdict.UNCHECKED, message, result.names(), result.results(), result.notes());
  }
}
