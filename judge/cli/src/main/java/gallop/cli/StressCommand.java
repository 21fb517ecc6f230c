package gallop.cli;

import gallop.cli.report.JsonReport;
import gallop.cli.report.StressReport;
import gallop.cli.report.Unsaid;
import gallop.compile.CompileException;
import gallop.compile.Source;
import gallop.hint.Hints;
import gallop.problem.Problem;
import gallop.problem.SetupException;
import gallop.problem.Values;
import gallop.run.Programs;
import gallop.run.Scratch;
import gallop.spec.Spec;
import gallop.stress.Stress;
import gallop.stress.StressOptions;
import gallop.stress.StressResult;
import gallop.verdict.CaseResult;
import gallop.verdict.Judge;
import gallop.verdict.Note;
import gallop.verdict.Verdict;
import gallop.watch.Sanitizer;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.apache.commons.io.function.IOConsumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description =
        "Compare the solution with the reference on random inputs, and show a small input on which it fails.",
    customSynopsis = "gallop stress [OPTIONS] [DIR] [-- GENERATOR_ARGS...]",
    footer = "%nExample: gallop stress --reference accepted.cpp --time 30s")
final class StressCommand implements Subcommand {
  private static final long DEFAULT_MILLIS = 10_000;

  @Mixin FolderAndArguments words = new FolderAndArguments();

  @Option(
      names = "--time",
      paramLabel = "TIME",
      description = "How long to search. The default is 10s, unless --runs is given.")
  String time;

  @Option(names = "--runs", paramLabel = "N", description = "How many inputs to judge.")
  Long runs;

  @Option(
      names = "--seed",
      paramLabel = "S",
      description = "The same seed gives the same inputs. The default is a new seed.")
  long seed = newSeed();

  @Option(
      names = "--shrink-time",
      paramLabel = "TIME",
      description = "How long to spend on making a failing input smaller. The default is 10s.")
  String shrinkTime = "10s";

  @Option(names = "--fork", description = "Start a fresh JVM for every run of every program.")
  boolean fork;

  @Option(
      names = "--no-edges",
      description = "Use only plain random inputs, with no extreme values or shapes.")
  boolean noEdges;

  @Option(names = "--json", description = "Print one JSON object, and nothing else.")
  boolean json;

  @Mixin WhereOption where = new WhereOption();
  @Mixin SolutionOption solution = new SolutionOption();
  @Mixin ReferenceOption reference = new ReferenceOption();
  @Mixin JobsOption jobs = new JobsOption();

  @Override
  public int run(Console plain) throws IOException, InterruptedException {
    Console console = json ? plain.forJson() : plain;
    List<Note> notes = new CopyOnWriteArrayList<>();
    StressResult result;
    try {
      result = stress(console, notes);
    } catch (CompileException e) {
      result = StressResult.notRun(console.showCompileError(e), seed, !fork);
    } catch (SetupException | IOException e) {
      result = StressResult.notRun(console.refuse(e), seed, !fork);
    }
    if (json) {
      console.out().println(JsonReport.of(result, notes));
    }
    return result.verdict().exitCode();
  }

  private StressResult stress(Console console, List<Note> notes)
      throws IOException, InterruptedException {
    if (runs != null && runs < 1) {
      throw new SetupException("--runs " + runs, "give a number from 1 on");
    }
    StressOptions options =
        new StressOptions(
            seed,
            time != null ? millis("--time", time) : runs != null ? Long.MAX_VALUE : DEFAULT_MILLIS,
            runs != null ? runs : Long.MAX_VALUE,
            millis("--shrink-time", shrinkTime),
            jobs.get(),
            fork,
            !noEdges,
            false,
            words.generatorArguments());
    Problem problem = reference.read(words.folder());
    Source source = Source.read(solution.in(words.place()));
    return stress(console, problem, source, where.spec(problem, console), options, notes::add);
  }

  /** Searches and shows the result, for 'check' too. */
  static StressResult stress(
      Console console,
      Problem problem,
      Source source,
      Optional<Spec> spec,
      StressOptions options,
      Consumer<Note> note)
      throws IOException, InterruptedException {
    try (Scratch scratch = new Scratch()) {
      Programs programs = Programs.of(problem, source, scratch);
      StressReport report = new StressReport(console.linking(programs).terminal(), Unsaid.of(spec));
      Sanitizer sanitizer = new Sanitizer(programs);
      IOConsumer<StressResult> found =
          first -> {
            report.found(first);
            if (first.verdict() == Verdict.WA) {
              sanitizer.prepare(); // Shrinking leaves a core free.
            }
          };
      StressResult result =
          new Stress(programs, spec, options, note.andThen(report::note))
              .run(report::searching, found);
      report.show(result);
      if (result.failure().isPresent()) {
        Hints.on(result.failure().get().smallest().result(), programs)
            .ifPresent(note.andThen(report::note));
      }
      if (result.verdict() == Verdict.WA) {
        CaseResult wrong = result.failure().orElseThrow().smallest().result();
        Judge judge = Judge.fresh(programs, List.of(), false, again -> {});
        sanitizer
            .observe(judge, wrong, scratch.newWorkspace())
            .mentions(Optional.empty())
            .forEach(note.andThen(report::note));
      }
      return result;
    }
  }

  static long newSeed() {
    return Math.floorMod(System.nanoTime() / 1000, 1_000_000);
  }

  static long millis(String option, String text) {
    try {
      return Values.millis(text);
    } catch (IllegalArgumentException e) {
      throw new SetupException(option + " " + text, e.getMessage());
    }
  }
}
