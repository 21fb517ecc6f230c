package gallop.stress;

import gallop.compile.CompileException;
import gallop.problem.CaseWriter;
import gallop.problem.Content;
import gallop.problem.Problem;
import gallop.problem.Role;
import gallop.problem.SetupException;
import gallop.run.Programs;
import gallop.spec.Shape;
import gallop.spec.Spec;
import gallop.verdict.CaseResult;
import gallop.verdict.Judge;
import gallop.verdict.Outcome;
import gallop.verdict.Verdict;
import gallop.warm.worker.Inputs;
import gallop.warm.worker.Trial;
import gallop.warm.worker.WarmPrograms;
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
  private static final int SAME_INPUT_RUNS = 4;
  private static final int FEW_RUNS = 100;

  private final Programs programs;
  private final Optional<Spec> spec;
  private final StressOptions options;
  private final Consumer<String> notes;

  /** Notes are what the user should know about how the run is going. */
  public Stress(
      Programs programs, Optional<Spec> spec, StressOptions options, Consumer<String> notes) {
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
      notes.accept("the reference is not used, as the problem is interactive");
    }
  }

  /** A failure goes to the second consumer as soon as it is confirmed, before it is shrunk. */
  public StressResult run(Consumer<StressResult.Progress> progress, IOConsumer<StressResult> found)
      throws CompileException, IOException, InterruptedException {
    WarmPrograms workers = new WarmPrograms(programs, options.generatorArguments(), spec);
    Tally tally = new Tally();
    long laneCount = Math.min(options.jobs(), options.runs());
    try (Lanes lanes = new Lanes(workers, laneCount, () -> progress.accept(tally.progress()))) {
      if (!options.fork()) {
        lanes.startWorkers();
      }
      workers.prepare();
      try (Inputs inputs = new Inputs(programs, workers, options.generatorArguments(), spec)) {
        return run(workers, lanes, inputs, tally, found);
      }
    }
  }

  private StressResult run(
      WarmPrograms workers, Lanes lanes, Inputs inputs, Tally tally, IOConsumer<StressResult> found)
      throws CompileException, IOException, InterruptedException {
    Judge judge = Judge.fresh(programs, List.of(), true, notes);
    FreshRuns fresh = new FreshRuns(programs.scratch(), inputs, judge, options.jobs() > 1);
    // Constraints that allow no input are refused now, and not run by run.
    inputs.makingSpec().ifPresent(making -> making.make(Shape.SMALLEST, 0));
    Optional<Ceiling> ceiling = inputs.makingSpec().map(Ceiling::new);
    Schedule schedule = new Schedule(options);
    Search search = new Search(options, workers, lanes, fresh, schedule, tally, ceiling);
    tally.startClock();
    Optional<Trial> first = search.run(notes).map(this::explained);
    StressResult.Progress searched = tally.progress();
    tally.notes().forEach(notes);
    List<String> limits = new ArrayList<>(ceiling.map(Ceiling::notes).orElse(List.of()));
    limits.addAll(tally.omissions());
    if (first.isEmpty()) {
      tally.whatTakesTheTime(programs.problem()).ifPresent(notes);
      if (schedule.isTimeUp() && searched.runs() < Math.min(FEW_RUNS, options.runs())) {
        limits.add("these runs are too few to prove much; raise --time");
      }
    }
    Outcome outcome = first.isPresent() ? first.get().result().outcome() : judgePasses(tally);
    if (outcome.verdict() == Verdict.AC) {
      outcome = new Outcome(Verdict.AC, String.join("; ", limits));
    } else {
      limits.forEach(notes);
    }
    StressResult result =
        new StressResult(
            outcome.verdict(),
            outcome.message(),
            searched,
            options.seed(),
            search.trustsWorkers() && workers.whyNotWarm().isEmpty(),
            origin(),
            ceiling.map(Ceiling::reached).orElse(List.of()),
            Optional.empty());
    if (first.isEmpty()) {
      return result;
    }
    Optional<Path> file = save(first.get());
    result = result.with(new Counterexample(first.get(), file, first.get(), file));
    found.accept(result);
    if (!result.verdict().blamesSolution()) {
      return result;
    }
    ShrinkJob job = new ShrinkJob(first.get(), fresh, ceiling, options.shrinkMillis(), notes);
    Trial smallest =
        search.trustsWorkers() ? job.shrinkWarm(lanes.keepOneWorker(), workers) : job.shrinkFresh();
    saveUnconfirmed(job);
    boolean same = smallest.equals(first.get()) || file.isEmpty();
    return result.with(
        new Counterexample(first.get(), file, smallest, same ? file : save(smallest)));
  }

  private StressResult.Origin origin() {
    if (!programs.problem().has(Role.GENERATOR)) {
      return StressResult.Origin.SPEC;
    }
    return spec.isPresent() ? StressResult.Origin.VETTED_GENERATOR : StressResult.Origin.GENERATOR;
  }

  private Trial explained(Trial failure) {
    if (spec.isEmpty() || !failure.isUnreadable()) {
      return failure;
    }
    String message =
        failure.result().outcome().message()
            + "; it must be able to read every valid input, so mend it, or narrow the inputs with --where";
    return failure.with(
        failure.input(), failure.result().with(new Outcome(Verdict.FAIL, message), List.of()));
  }

  /** Thousands of passes prove nothing if the input was always the same, or the answer empty. */
  private Outcome judgePasses(Tally tally) {
    // A spec may well allow only one input.
    long same = programs.problem().has(Role.GENERATOR) ? tally.runsOfOneInput() : 0;
    String repeats =
        "the generator printed the same input for "
            + same
            + " seeds; draw from new Random(Long.parseLong(args[0]))";
    if (tally.progress().runs() == 0) {
      return new Outcome(
          Verdict.UNCHECKED,
          "no input kept all the constraints; loosen them, or change the generator");
    } else if (same >= SAME_INPUT_RUNS) {
      return new Outcome(Verdict.FAIL, repeats);
    } else if (!tally.sawAnswer()) {
      return new Outcome(
          Verdict.FAIL,
          "the reference printed nothing on any input; fill it in, or flush its output");
    } else if (same > 1) {
      notes.accept(repeats);
    }
    return programs
        .classes()
        .whyReferenceProvesNothing()
        .map(why -> new Outcome(Verdict.UNCHECKED, why))
        .orElse(Outcome.ACCEPTED);
  }

  private void saveUnconfirmed(ShrinkJob job) throws IOException {
    if (job.unconfirmed().isPresent()) {
      save(job.unconfirmed().get().content(), Optional.empty())
          .ifPresent(
              file ->
                  notes.accept(
                      "the smallest input so far is saved as "
                          + file
                          + "; there was no time to confirm it, so run 'test'"));
    }
  }

  /** The first form is saved before the shrinking starts, so that even kill -9 loses nothing. */
  private Optional<Path> save(Trial failure) throws IOException {
    CaseResult.Evidence evidence = failure.result().evidence();
    return failure.verdict().blamesSolution()
        ? save(evidence.input(), evidence.answer())
        : Optional.empty();
  }

  private Optional<Path> save(Content input, Optional<Content> answer) throws IOException {
    String name = CaseWriter.nameIn("stress", input);
    try {
      return Optional.of(
          new CaseWriter(programs.problem().tests()).save(name, input, answer).input());
    } catch (IOException e) {
      // A folder that cannot be written costs a note, not the finding.
      notes.accept("the case was not saved: " + SetupException.describe(e));
      return Optional.empty();
    }
  }
}
