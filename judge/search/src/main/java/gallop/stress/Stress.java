package gallop.stress;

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
import gallop.verdict.Verdict;
import gallop.warm.worker.WarmPrograms;
import gallop.warm.worker.Workers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;

/** A whole stress run: search, shrink what was found, and save it. */
public final class Stress {
  private static final int FEW_RUNS = 100;
  // How long a fresh reference gets on an exploratory input, as it does in a worker.
  private static final long REFERENCE_PATIENCE_MS = 2000;

  private final Programs programs;
  private final Optional<Spec> spec;
  private final StressOptions options;
  private final Consumer<Note> notes;

  /** Notes are what the user should know about how the run is going. */
  public Stress(
      Programs programs, Optional<Spec> spec, StressOptions options, Consumer<Note> notes) {
    this.spec = spec;
    this.programs = programs;
    this.options = options;
    this.notes = notes;
    Problem problem = programs.problem();
    Inputs.require(problem, spec, options.generatorArguments());
    if (Stream.of(Role.REFERENCE, Role.CHECKER, Role.INTERACTOR).noneMatch(problem::has)) {
      throw new SetupException(
          problem.javaFile(Role.REFERENCE),
          (problem.hasStub(Role.REFERENCE) ? "is not filled in" : "no such file")
              + "; write a slow, plainly right solution there, or a Checker.java");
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
    Optional<Trial> first =
        new Search(
                strategy,
                authority,
                options.jobs(),
                () -> progress.accept(strategy.tally.progress()))
            .find(runner, options.runs(), budget)
            .map(this::explained);
    boolean warm = runner.isWarm() && workers.programs().whyNotWarm().isEmpty();
    StressResult result = sumUp(strategy, first, warm, budget);
    if (first.isEmpty()) {
      return result;
    }

    // The first form is saved before the shrinking starts, so that even kill -9 loses nothing.
    Findings findings = new Findings(programs.problem().tests(), "stress", this::note);
    Optional<Path> file = findings.save(first.get());
    result = result.with(new Counterexample(first.get(), file, first.get(), file));
    found.accept(result);
    if (!result.verdict().blamesSolution()) {
      return result;
    }
    Reducer reducer =
        new Reducer(first.get(), strategy, authority, findings, options.shrinkMillis());
    Trial smallest =
        runner.isWarm()
            ? reducer.inWorker(workers.borrow(), Fault.of(first.get().result().outcome()))
            : reducer.inFreshJvms();
    boolean same = smallest.equals(first.get()) || file.isEmpty();
    return result.with(
        new Counterexample(first.get(), file, smallest, same ? file : findings.save(smallest)));
  }

  private FreshRunner runner(RandomInputs strategy, Oracle answer) {
    return new FreshRunner(programs.scratch(), strategy.inputs, List.of(answer), false);
  }

  private Trial explained(Trial failure) {
    if (spec.isEmpty() || !failure.isUnreadable()) {
      return failure;
    }
    String remedy =
        "; it must be able to read every valid input, so mend it, or narrow the inputs with --where";
    return failure.with(
        failure.result().with(new Outcome(Verdict.FAIL, failure.message() + remedy)));
  }

  private StressResult sumUp(
      RandomInputs strategy, Optional<Trial> failure, boolean warm, Budget budget) {
    StressResult.Progress searched = strategy.tally.progress();
    strategy.tally.notes().forEach(notes);
    List<String> limits = new ArrayList<>(strategy.limits());
    strategy.tally.omission().ifPresent(limits::add);
    if (failure.isEmpty()
        && budget.isSpent()
        && searched.runs() < Math.min(FEW_RUNS, options.runs())) {
      limits.add("these runs are too few to prove much; raise --time");
    }
    Outcome outcome =
        failure.map(trial -> trial.result().outcome()).orElseGet(() -> judgePasses(strategy));
    if (outcome.verdict() == Verdict.AC) {
      outcome = new Outcome(Verdict.AC, String.join("; ", limits));
    } else {
      limits.forEach(this::note);
    }
    return new StressResult(
        outcome.verdict(),
        outcome.message(),
        failure.map(searched::endingOn).orElse(searched),
        options.seed(),
        warm,
        origin(),
        strategy.reached(),
        Optional.empty());
  }

  private StressResult.Origin origin() {
    if (!programs.problem().has(Role.GENERATOR)) {
      return StressResult.Origin.SPEC;
    }
    return spec.isPresent() ? StressResult.Origin.VETTED_GENERATOR : StressResult.Origin.GENERATOR;
  }

  /** Thousands of passes prove nothing if the input was always the same, or the answer empty. */
  private Outcome judgePasses(RandomInputs strategy) {
    if (strategy.tally.progress().runs() == 0) {
      return new Outcome(Verdict.UNCHECKED, Inputs.NONE_VALID);
    } else if (strategy.flaw().isPresent()) {
      return new Outcome(Verdict.FAIL, strategy.flaw().get());
    } else if (!strategy.tally.sawAnswer()) {
      return new Outcome(
          Verdict.FAIL,
          "the reference printed nothing on any input; fill it in, or flush its output");
    }
    return programs
        .classes()
        .whyReferenceProvesNothing()
        .map(why -> new Outcome(Verdict.UNCHECKED, why))
        .orElse(Outcome.ACCEPTED);
  }
}
