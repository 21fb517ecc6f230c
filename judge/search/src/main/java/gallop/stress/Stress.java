package gallop.stress;

import gallop.output.OutputRules;
import gallop.probe.FullSize;
import gallop.probe.ProbeOptions;
import gallop.problem.Problem;
import gallop.problem.Role;
import gallop.problem.SetupException;
import gallop.run.Programs;
import gallop.search.Budget;
import gallop.search.Fault;
import gallop.search.Findings;
import gallop.search.FreshRunner;
import gallop.search.GeneratorInputs;
import gallop.search.Inputs;
import gallop.search.Oracle;
import gallop.search.Reducer;
import gallop.search.Runner;
import gallop.search.Search;
import gallop.search.SpecInputs;
import gallop.search.WarmRunner;
import gallop.spec.Spec;
import gallop.trial.Trial;
import gallop.verdict.Judge;
import gallop.verdict.Note;
import gallop.verdict.Outcome;
import gallop.verdict.ReferenceTrial;
import gallop.verdict.Verdict;
import gallop.warm.worker.WarmPrograms;
import gallop.warm.worker.Workers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;

/** A whole stress run: search, shrink what was found, and save it. */
public final class Stress {
  // How long a fresh reference gets on an exploratory input, as it does in a worker.
  private static final long REFERENCE_PATIENCE_MS = 2000;
  private static final long FULL_SIZE_MS_WITH_RUNS = 5000;

  private final Programs programs;
  private final Optional<Spec> spec;
  private final StressOptions options;
  private final Consumer<Note> notes;
  private final Oracle outputRules;

  /** Notes are what the user should know about how the run is going. */
  public Stress(Programs programs, Optional<Spec> spec, StressOptions options, Consumer<Note> notes)
      throws IOException {
    this.spec = spec;
    this.programs = programs;
    this.options = options;
    this.notes = notes;
    Problem problem = programs.problem();
    Inputs.require(problem, spec, options.generatorArguments());
    OutputRules rules = OutputRules.of(problem, spec);
    outputRules = (trial, files) -> trial.with(rules.review(trial.result(), problem.settings()));
    if (Stream.of(Role.REFERENCE, Role.CHECKER, Role.INTERACTOR).noneMatch(problem::has)) {
      throw new SetupException(
          problem.tests().resolve(Role.REFERENCE.fileName()),
          (problem.hasStub(Role.REFERENCE) ? "is not filled in" : "no such file")
              + "; write a slow, plainly right solution there, or name anyone's accepted one with --reference, or write a Checker.java");
    } else if (problem.has(Role.INTERACTOR) && problem.has(Role.REFERENCE)) {
      note("the reference is not used, as the problem is interactive");
    }
  }

  private void note(String text) {
    notes.accept(Note.of(text));
  }

  /** A failure goes to the second consumer as soon as it is confirmed, before it is shrunk. */
  public StressResult run(Consumer<StressResult.Progress> progress, IOConsumer<StressResult> found)
      throws IOException, InterruptedException {
    WarmPrograms warm =
        new WarmPrograms(programs, List.of(Role.values()), options.generatorArguments(), spec);
    try (Workers workers = new Workers(warm)) {
      workers.start(options.fork() ? 0 : Math.min(options.jobs(), options.runs()));
      warm.prepare();
      boolean generated = programs.problem().has(Role.GENERATOR);
      try (Inputs inputs =
          generated ? new GeneratorInputs(warm, false) : new SpecInputs(spec.orElseThrow())) {
        RandomInputs strategy =
            generated
                ? new SeededInputs(inputs, spec.isPresent(), options)
                : new GrowingInputs(inputs, options);
        return run(strategy, workers, progress, found);
      }
    }
  }

  private StressResult run(
      RandomInputs strategy,
      Workers workers,
      Consumer<StressResult.Progress> progress,
      IOConsumer<StressResult> found)
      throws IOException, InterruptedException {
    Judge judge = Judge.fresh(programs, List.of(), true, this::note);
    if (judge.reference().isPresent() && !options.afterProbe()) {
      ReferenceTrial.require(programs, Inputs.keeping(spec), this::note);
    }
    Judge hurried =
        judge.reference().map(slow -> judge.asking(slow, REFERENCE_PATIENCE_MS)).orElse(judge);
    FreshRunner authority = runner(strategy, (trial, files) -> trial.judgedBy(judge, files));
    FreshRunner fresh =
        runner(
            strategy,
            (trial, files) ->
                trial.judgedBy(trial.recipe().isExploratory() ? hurried : judge, files));
    Runner runner = options.fork() ? fresh : new WarmRunner(workers, fresh, this::note);

    Budget budget = new Budget(options.millis());
    Runnable showProgress = () -> progress.accept(strategy.tally.progress());
    Search search = new Search(strategy, authority, options.jobs(), showProgress);
    Optional<Trial> first = search.find(runner, options.runs(), budget);
    Optional<Trial> crash = first.filter(Trial::crashedReference);
    if (crash.isPresent()) {
      strategy.passOverCrashes();
      first = search.find(runner, options.runs(), budget);
    }
    Summary summary = new Summary(programs, spec, options, strategy, budget);
    Optional<FullSize> fullSize = Optional.empty();
    if (first.isEmpty()
        && judge.reference().isPresent()
        && options.edges()
        && !options.afterProbe()) {
      fullSize = Optional.of(new FullSize(judge, programs.scratch(), strategy.inputs, outputRules));
      first = fullSize.get().find(strategy.divisors(), fullSizeOptions(), showProgress);
      summary.add(fullSize.get());
    }
    first = first.or(() -> crash).map(this::explained);
    boolean warm = runner.isWarm() && workers.programs().whyNotWarm().isEmpty();
    StressResult result = summary.result(first, warm, notes);
    if (first.isEmpty()) {
      return result;
    }

    // The first form is saved before the shrinking starts, so that even kill -9 loses nothing.
    Findings findings = Findings.of(programs.problem(), strategy.inputs, "stress", this::note);
    Optional<Path> file = findings.save(first.get());
    result = result.with(new Counterexample(first.get(), file, first.get(), file));
    found.accept(result);
    if (!result.verdict().blamesSolution()
        || (fullSize.isPresent() && first.get().needsItsSize())) {
      return result;
    }
    long millis = options.shrinkMillis();
    Reducer reducer =
        fullSize.isPresent()
            ? fullSize.get().reducer(first.get(), findings, millis)
            : new Reducer(first.get(), strategy, authority, findings, millis, "--shrink-time");
    Trial smallest =
        runner.isWarm()
            ? reducer.inWorker(workers.borrow(), Fault.of(first.get().result().outcome()))
            : reducer.inFreshJvms();
    boolean same = smallest.equals(first.get()) || file.isEmpty();
    return result.with(
        new Counterexample(first.get(), file, smallest, same ? file : findings.save(smallest)));
  }

  private ProbeOptions fullSizeOptions() {
    long millis =
        options.millis() == Long.MAX_VALUE ? FULL_SIZE_MS_WITH_RUNS : options.millis() / 2;
    return new ProbeOptions(options.seed(), millis, options.jobs(), List.of());
  }

  private FreshRunner runner(RandomInputs strategy, Oracle answer) {
    return new FreshRunner(
        programs.scratch(), strategy.inputs, List.of(answer, outputRules), false);
  }

  private Trial explained(Trial failure) {
    if (spec.isEmpty() || !failure.isUnreadable()) {
      return failure;
    }
    String remedy =
        "; it must be able to read every valid input, so fix it, or narrow the inputs with --where";
    return failure.with(
        failure.result().with(new Outcome(Verdict.FAIL, failure.message() + remedy)));
  }
}
