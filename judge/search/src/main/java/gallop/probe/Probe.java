package gallop.probe;

import gallop.compile.CompileException;
import gallop.problem.CaseWriter;
import gallop.problem.Content;
import gallop.problem.Role;
import gallop.problem.SetupException;
import gallop.run.Programs;
import gallop.run.Tasks;
import gallop.spec.Spec;
import gallop.verdict.CaseResult;
import gallop.verdict.Judge;
import gallop.verdict.LimitsJudge;
import gallop.verdict.Outcome;
import gallop.verdict.SuiteResult;
import gallop.verdict.Verdict;
import gallop.warm.worker.Inputs;
import gallop.watch.Finding;
import gallop.watch.Sanitizer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;

/** A whole probe: tries one extreme input after another, until one fails or the time is up. */
public final class Probe {
  // The first inputs are the smallest and the largest. They are tried however short the time is.
  private static final int LEAST_INPUTS = 3;
  // So that the other jobs go on while one attempt takes long.
  private static final int LEAD_PER_JOB = 3;
  private static final int SCREENING_PART = 5;

  private final Programs programs;
  private final Optional<Spec> spec;
  private final ProbeOptions options;
  private final Consumer<String> progress;
  private final long startNanos = System.nanoTime();
  private final Set<String> notes = Collections.synchronizedSet(new LinkedHashSet<>());
  private final Map<Long, Plan> planByHash = new ConcurrentHashMap<>();
  private final List<Tried> tried = new ArrayList<>();
  private Runs runs;
  private Optional<String> unwatched = Optional.empty();
  private boolean checkedAll = true;

  /** The problem must have a spec or a generator. The consumer is told what is under way. */
  public Probe(
      Programs programs, Optional<Spec> spec, ProbeOptions options, Consumer<String> progress) {
    this.programs = programs;
    this.spec = spec;
    this.options = options;
    this.progress = progress;
    Inputs.require(programs.problem(), spec, options.generatorArguments());
  }

  public ProbeResult run() throws CompileException, IOException, InterruptedException {
    Judge judge = Judge.fresh(programs, List.of(), false, notes::add);
    runs =
        new Runs(
            programs,
            LimitsJudge.of(judge, programs, notes::add),
            programs.inJvm(Role.SOLUTION, List.of()),
            new Sanitizer(programs),
            new Answers(programs, notes::add));
    ExecutorService pool = Executors.newFixedThreadPool(options.jobs());
    try (Planner planner =
        spec.isPresent() && options.generatorArguments().isEmpty()
            ? new ShapePlanner(
                spec.get(),
                options.seed(),
                new Screening(
                    runs,
                    spec.get(),
                    options.seed(),
                    options.millis() / SCREENING_PART,
                    notes::add),
                notes::add)
            : new DrawPlanner(programs, spec, options, notes::add)) {
      Optional<Failure> failure = search(planner, pool);
      Optional<Path> file = failure.isPresent() ? save(failure.get().result()) : Optional.empty();
      return new ProbeResult(
          sumUp(failure, unwatched.or(planner::gap)),
          (double) (System.nanoTime() - startNanos) / 1e9,
          planner.spec().isPresent(),
          checkedAll,
          failure,
          file);
    } finally {
      pool.shutdownNow();
    }
  }

  /** Attempts run side by side but are taken in order, so that one seed gives one finding. */
  private Optional<Failure> search(Planner planner, ExecutorService pool)
      throws CompileException, IOException, InterruptedException {
    Diagnosis diagnosis =
        new Diagnosis(runs, new Reducer(runs, planner, options.millis(), notes::add), notes::add);
    List<Plan> plans = new ArrayList<>();
    Queue<Future<Optional<Attempt>>> pending = new ArrayDeque<>();
    for (int taken = 0; ; taken++) {
      for (int next = taken + pending.size();
          pending.size() < LEAD_PER_JOB * options.jobs();
          next++) {
        if (next == plans.size()) {
          planner.next(tried).ifPresent(plans::add);
        }
        if (next == plans.size()) {
          break;
        }
        Plan plan = plans.get(next);
        boolean needed = next < LEAST_INPUTS || plan.isNeeded();
        pending.add(pool.submit(() -> needed || hasTime() ? attempt(plan) : Optional.empty()));
      }
      if (pending.isEmpty()) {
        return Optional.empty();
      }
      progress.accept("input " + (tried.size() + 1) + ": " + plans.get(taken).name());
      Optional<Attempt> attempt = Tasks.await(pending.remove());
      if (attempt.isEmpty()) {
        continue;
      }
      Optional<Failure> failure = Optional.empty();
      keep(attempt.get());
      if (attempt.get().fails()) {
        progress.accept(
            (attempt.get().result().verdict() == Verdict.OK
                    ? "a wrap"
                    : attempt.get().result().verdict())
                + " on "
                + plans.get(taken).name()
                + "; looking into it");
        while (!pending.isEmpty()) {
          pending.remove().cancel(true);
        }
        failure = diagnose(diagnosis, attempt.get());
      }
      if (failure.isPresent()) {
        return failure;
      }
      diagnosis.noteHarmlessWraps(attempt.get());
      attempt.get().workspace().close();
    }
  }

  private boolean hasTime() {
    boolean ranOut = (System.nanoTime() - startNanos) / 1_000_000 > options.millis();
    if (ranOut) {
      notes.add("the time ran out before all kinds of input were tried; 'probe --time' gives more");
    }
    return !ranOut;
  }

  /** Many shapes come to the same input, which is then tried once. */
  private Optional<Attempt> attempt(Plan plan)
      throws CompileException, IOException, InterruptedException {
    Optional<Plan.Sample> sample = plan.make(1);
    return sample.isPresent()
            && !Thread.currentThread().isInterrupted()
            && planByHash.computeIfAbsent(sample.get().input().hash(), hash -> plan) == plan
        ? Optional.of(runs.attempt(plan, sample.get()))
        : Optional.empty();
  }

  private Optional<Failure> diagnose(Diagnosis diagnosis, Attempt suspect)
      throws CompileException, IOException, InterruptedException {
    Attempt attempt = suspect;
    if (attempt.result().verdict() == Verdict.TLE) {
      Failure timeout =
          diagnosis.ofTimeout(attempt, tried.stream().mapToLong(Tried::cpuMs).min().orElseThrow());
      if (timeout.scaling().orElseThrow().isFarOver(runs.settings().timeAllowedMs())) {
        return Optional.of(timeout);
      }
      // It may only have lost a little to the runs beside it, so it has another go alone.
      attempt = runs.attempt(attempt.plan(), attempt.sample());
      if (attempt.result().verdict() == Verdict.TLE) {
        return Optional.of(timeout);
      }
      tried.remove(tried.size() - 1);
      keep(attempt);
      notes.add("warning: " + attempt.plan().name() + " was over the time limit in one run of two");
      if (!attempt.fails()) {
        return Optional.empty();
      }
    }
    return Optional.of(
        attempt.result().verdict() == Verdict.OK
            ? diagnosis.ofWrap(attempt)
            : diagnosis.ofVerdict(attempt));
  }

  private void keep(Attempt attempt) {
    CaseResult result = attempt.result();
    tried.add(new Tried(attempt.plan(), result.withoutEvidence()));
    notes.addAll(result.notes());
    checkedAll &= attempt.isRight();
    if (!attempt.isRight()) {
      unwatched = unwatched.or(attempt.seen()::gap);
    }
  }

  private Optional<Path> save(CaseResult result) {
    try {
      Content input = result.evidence().input();
      return result.verdict().blamesSolution()
          ? Optional.of(
              new CaseWriter(programs.problem().tests())
                  .save(
                      CaseWriter.nameIn(LimitsJudge.FOLDER, input),
                      input,
                      result.evidence().answer())
                  .input())
          : Optional.empty();
    } catch (IOException e) {
      // A folder that cannot be written costs a note, not the finding.
      notes.add("the input was not saved: " + SetupException.describe(e));
      return Optional.empty();
    }
  }

  private SuiteResult sumUp(Optional<Failure> failure, Optional<String> gap) {
    List<CaseResult> results = new ArrayList<>(tried.stream().map(Tried::result).toList());
    Outcome outcome =
        tried.isEmpty()
            ? new Outcome(
                Verdict.UNCHECKED,
                "no input kept all the constraints; loosen them, or change the generator")
            : new Outcome(gap.isPresent() ? Verdict.UNCHECKED : Verdict.OK, gap.orElse(""));
    if (failure.isPresent()) {
      CaseResult failed = failure.get().result();
      results.set(
          results.size() - 1,
          failed.with(
              failed.outcome(), failure.get().findings().stream().map(Finding::toString).toList()));
      outcome = new Outcome(failed.verdict(), "");
    } else {
      long limit = runs.settings().timeAllowedMs();
      tried.stream()
          .max(Comparator.comparingLong(Tried::cpuMs))
          .filter(slowest -> 2 * slowest.cpuMs() > limit)
          .ifPresent(
              slowest ->
                  notes.add(
                      "warning: %s took %s ms, over half the limit of %s ms; the judge's machine may be slower"
                          .formatted(slowest.plan().name(), slowest.cpuMs(), limit)));
    }
    return new SuiteResult(
        outcome.verdict(),
        outcome.message(),
        tried.stream().map(one -> one.plan().name()).toList(),
        results,
        List.copyOf(notes));
  }
}
