package gallop.stress;

import gallop.compile.CompileException;
import gallop.input.spec.Shape;
import gallop.input.spec.Spec;
import gallop.problem.CaseWriter;
import gallop.problem.Content;
import gallop.problem.Problem;
import gallop.problem.Role;
import gallop.problem.SetupException;
import gallop.run.Programs;
import gallop.verdict.CaseResult;
import gallop.verdict.Judge;
import gallop.verdict.Judgement;
import gallop.verdict.Verdict;
import gallop.warm.worker.Inputs;
import gallop.warm.worker.Trial;
import gallop.warm.worker.WarmPrograms;
import gallop.warm.worker.WorkerProcess;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A whole stress run: search, shrink what was found, and save it. */
public final class Stress {
  private static final int SAME_INPUT_RUNS = 4;
  private static final int FEW_RUNS = 100;
  private static final long LEAST_PATIENCE_MS = 100;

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

  public StressResult run(Consumer<StressResult.Progress> progress, Runnable shrinking)
      throws CompileException, IOException, InterruptedException {
    programs.classes().of(Role.SOLUTION); // Its errors come before any helper's.

    WarmPrograms workers = new WarmPrograms(programs, options.generatorArguments(), spec);
    try (Inputs inputs = new Inputs(programs, workers, options.generatorArguments(), spec)) {
      FreshRuns fresh =
          new FreshRuns(programs.scratch(), inputs, Judge.fresh(programs, List.of(), true, notes));
      // Constraints that allow no input are refused now, and not run by run.
      inputs.makingSpec().ifPresent(making -> making.make(Shape.SMALLEST, 0));
      Optional<Ceiling> ceiling = inputs.makingSpec().map(Ceiling::new);
      Tally tally = new Tally();
      Schedule schedule = new Schedule(options);
      Search search = new Search(options, workers, fresh, schedule, tally, ceiling);
      Optional<Trial> found = search.run(progress, notes);
      StressResult.Progress searched = tally.progress();
      tally.notes().forEach(notes);
      ceiling.ifPresent(known -> known.notes().forEach(notes));
      Optional<Counterexample> failure = Optional.empty();
      if (found.isPresent()) {
        shrinking.run();
        failure =
            Optional.of(
                shrinkAndSave(
                    found.get(),
                    new ShrinkJob(found.get(), fresh, ceiling, options.shrinkMillis(), notes),
                    search.wasWarm() ? Optional.of(workers.newWorker()) : Optional.empty()));
      } else if (schedule.isTimeUp() && searched.runs() < Math.min(FEW_RUNS, options.runs())) {
        notes.accept(
            "warning: only "
                + searched.runs()
                + " runs fit in the time, too few to prove much; raise --time");
      }
      Judgement judgement =
          failure.isPresent() ? failure.get().smallest().result().judgement() : judgePasses(tally);
      return new StressResult(
          judgement.verdict(),
          judgement.message(),
          searched,
          options.seed(),
          search.wasWarm(),
          ceiling.isPresent()
              ? StressResult.Origin.SPEC
              : spec.isPresent()
                  ? StressResult.Origin.VETTED_GENERATOR
                  : StressResult.Origin.GENERATOR,
          ceiling.map(Ceiling::reached).orElse(List.of()),
          failure);
    }
  }

  /** Thousands of passes prove nothing if the input was always the same, or the answer empty. */
  private Judgement judgePasses(Tally tally) {
    // A spec may well allow only one input.
    long same = programs.problem().has(Role.GENERATOR) ? tally.runsOfOneInput() : 0;
    String repeats =
        "the generator printed the same input for "
            + same
            + " seeds; draw from new Random(Long.parseLong(args[0]))";
    if (tally.progress().runs() == 0) {
      return new Judgement(
          Verdict.UNCHECKED,
          "no input kept all the constraints; loosen them, or change the generator");
    } else if (same >= SAME_INPUT_RUNS) {
      return new Judgement(Verdict.FAIL, repeats);
    } else if (!tally.sawAnswer()) {
      return new Judgement(
          Verdict.FAIL,
          "the reference printed nothing on any input; fill it in, or flush its output");
    } else if (same > 1) {
      notes.accept(repeats);
    }
    return Judgement.ACCEPTED;
  }

  /** The first form is saved before the shrinking starts, so that even kill -9 loses nothing. */
  private Counterexample shrinkAndSave(Trial first, ShrinkJob job, Optional<WorkerProcess> worker)
      throws IOException, InterruptedException {
    if (!first.verdict().blamesSolution()) {
      return new Counterexample(first, Optional.empty(), first, Optional.empty());
    }
    Optional<Path> firstFile =
        save(first.result().evidence().input(), first.result().evidence().answer());

    // Most timeouts on small inputs are endless loops, and those show long before the limit.
    long patienceMs =
        first.verdict() == Verdict.TLE
            ? Math.max(LEAST_PATIENCE_MS, programs.problem().settings().timeAllowedMs() / 20)
            : Long.MAX_VALUE;
    Trial smallest =
        worker.isPresent() ? job.shrinkWarm(worker.get(), patienceMs) : job.shrinkFresh();
    if (job.unconfirmed().isPresent()) {
      save(job.unconfirmed().get().content(), Optional.empty())
          .ifPresent(
              file ->
                  notes.accept(
                      "the smallest input so far is saved as "
                          + file
                          + "; there was no time to confirm it, so run 'test'"));
    }
    CaseResult.Evidence evidence = smallest.result().evidence();
    return new Counterexample(
        first,
        firstFile,
        smallest,
        smallest.equals(first) || firstFile.isEmpty()
            ? firstFile
            : save(evidence.input(), evidence.answer()));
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
