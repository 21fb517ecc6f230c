package gallop.stress;

import gallop.compile.CompileException;
import gallop.problem.Role;
import gallop.spec.Recipe;
import gallop.verdict.Verdict;
import gallop.warm.NeedsFreshJvm;
import gallop.warm.worker.Trial;
import gallop.warm.worker.WarmPrograms;
import gallop.warm.worker.WorkerProcess;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Looks for the first failure, with a lane on each core: in workers while they can be trusted, and
 * then with fresh JVMs. Only a fresh JVM's failure counts.
 */
final class Search {
  private static final int LARGEST_BATCH = 256;
  // A batch of requests must fit the smallest pipe's buffer.
  private static final int BATCH_BYTES = 12_000;
  private static final long BATCH_NANOS = 20_000_000;
  // Most bugs show this early, and then no pass needs an audit.
  private static final int RUNS_BEFORE_AUDITS = 100;
  private static final long NANOS_BEFORE_AUDITS = 1_000_000_000;
  private static final int SAME_INPUT_RUNS_WARM = 1000;
  private static final int SAME_INPUT_RUNS_FRESH = 20;

  private final StressOptions options;
  private final WarmPrograms programs;
  private final Lanes lanes;
  private final FreshRuns fresh;
  private final Schedule schedule;
  private final Tally tally;
  private final Optional<Ceiling> ceiling;
  private final Audits audits = new Audits();
  private final Stops stops;
  private boolean inWorkers;

  Search(
      StressOptions options,
      WarmPrograms programs,
      Lanes lanes,
      FreshRuns fresh,
      Schedule schedule,
      Tally tally,
      Optional<Ceiling> ceiling) {
    this.ceiling = ceiling;
    this.options = options;
    this.programs = programs;
    this.lanes = lanes;
    this.fresh = fresh;
    this.schedule = schedule;
    this.tally = tally;
    stops = new Stops(schedule);
    inWorkers = !options.fork();
  }

  /** False if every program has had to go to fresh JVMs. */
  boolean trustsWorkers() {
    return inWorkers;
  }

  Optional<Trial> run(Consumer<String> notes)
      throws CompileException, IOException, InterruptedException {
    if (inWorkers) {
      programs.whyNotWarm().forEach(why -> notes.accept(goingOn(why, " for it")));
    }
    long first = 0;
    while (inWorkers) {
      searchInWorkers(first);
      Optional<Stops.Setback> setback = stops.takeSetback();
      if (setback.isEmpty()) {
        break;
      }
      Stops.Setback met = setback.get();
      notes.accept(goingOn(met.why(), met.role().isPresent() ? " for it" : ""));
      first = met.run();
      inWorkers = met.role().isPresent();
      if (inWorkers) {
        programs.goFresh(met.role().get(), met.why());
      }
      lanes.replaceWorkers();
      tally.countOnly(first);
      ceiling.ifPresent(Ceiling::forgetPace);
    }
    if (!inWorkers) {
      search(first);
    }
    stops.failure().ifPresent(found -> tally.countOnly(found.run() + 1));
    return stops.failure();
  }

  private static String goingOn(String why, String forWhom) {
    return why + "; going on with fresh JVMs" + forWhom + ", which are slower";
  }

  private void searchInWorkers(long first) throws IOException, InterruptedException {
    search(first);
    Optional<Trial> found = stops.takeSuspect();
    if (found.isPresent()) {
      lanes.keepOneWorker();
      audit(found.get(), fresh);
    }
    if (stops.failure().isEmpty()) {
      // Compiled code is quicker and has smaller frames; these inputs are where that hides most.
      tally.largestAndSlowest().forEach(audits::add);
      lanes.run(worker -> auditWhatIsDue());
    }
  }

  private void search(long firstRun) throws IOException, InterruptedException {
    schedule.start(firstRun, stops.failedRun());
    lanes.run(this::lane);
  }

  private void lane(WorkerProcess worker) throws IOException, InterruptedException {
    runBatch(deal(1), worker); // This one waits for start-up.
    schedule.searching(1);
    // Warm batches grow while they are quick, so that the pipe costs little and the end stays near.
    int size = 1;
    for (List<Recipe> batch = deal(size); !batch.isEmpty(); batch = deal(size)) {
      long start = System.nanoTime();
      runBatch(batch, worker);
      boolean quick = inWorkers && System.nanoTime() - start < BATCH_NANOS;
      int most =
          Math.min(LARGEST_BATCH, BATCH_BYTES / (40 + Long.BYTES * batch.get(0).reach().size()));
      size = quick ? Math.min(2 * size, most) : (size + 1) / 2;
      if (inWorkers
          && (batch.get(0).run() >= RUNS_BEFORE_AUDITS
              || schedule.elapsedNanos() >= NANOS_BEFORE_AUDITS)) {
        schedule.searching(-1);
        auditWhatIsDue();
        schedule.searching(1);
      }
    }
    schedule.searching(-1);
  }

  private List<Recipe> deal(int most) {
    boolean warm = inWorkers && !programs.startsProcesses();
    boolean pointless =
        tally.runsOfOneInput() >= (warm ? SAME_INPUT_RUNS_WARM : SAME_INPUT_RUNS_FRESH);
    boolean edges = options.edges() && fresh.inputs().canRecord() && !tally.hasTooManyHangs();
    return pointless ? List.of() : schedule.deal(most, edges).stream().map(this::fit).toList();
  }

  private Recipe fit(Recipe recipe) {
    return ceiling.isPresent() ? ceiling.get().fit(recipe) : recipe;
  }

  private void runBatch(List<Recipe> batch, WorkerProcess worker)
      throws IOException, InterruptedException {
    for (Recipe recipe : batch) {
      if (inWorkers) {
        worker.submit(recipe);
      } else {
        runFresh(recipe);
      }
    }
    for (Optional<Recipe> next = worker.peek(); next.isPresent(); next = worker.peek()) {
      if (schedule.wants(next.get().run())) {
        takeWarm(next.get(), worker);
      } else {
        worker.discard(recipe -> !schedule.wants(recipe.run()));
      }
    }
  }

  private void runFresh(Recipe recipe) throws IOException, InterruptedException {
    FreshRuns runs = fresh.inTurn();
    Trial trial =
        ceiling.map(known -> runs.withPatience(known.patienceMs())).orElse(runs).run(recipe);
    if (trial.verdict() == Verdict.UNCHECKED && trial.endedEarly()) {
      tally.skip(trial);
      return;
    }
    Optional<Recipe> substitute = substitute(trial);
    if (substitute.isPresent()) {
      runFresh(substitute.get());
      return;
    } else if (ceiling.isPresent() && trial.endedEarly()) {
      trial =
          runs.judge(trial.input()); // Nothing smaller would help, so the reference gets its time.
    }
    if (trial.verdict() == Verdict.AC) {
      tally.add(trial);
    } else {
      stops.fail(trial);
    }
  }

  /** What to run in place of a trial that does not count. */
  private Optional<Recipe> substitute(Trial trial) throws IOException {
    Recipe recipe = trial.input().recipe();
    if (saysNothing(trial)) {
      tally.leaveOut(trial);
      return Optional.of(recipe.unedited());
    } else if (ceiling.isPresent() && ceiling.get().wantsAgain(trial)) {
      schedule.refund(trial.endedEarly() ? trial.nanos() : 0);
      return Optional.of(fit(recipe));
    }
    return Optional.empty();
  }

  private void takeWarm(Recipe recipe, WorkerProcess worker)
      throws IOException, InterruptedException {
    Trial trial;
    try {
      trial = worker.next();
    } catch (NeedsFreshJvm e) {
      if (e.outgrew(Role.REFERENCE)
          && ceiling.isPresent()
          && ceiling.get().lowerFor(recipe, e.getMessage())) {
        worker.revise(this::fit);
        worker.submit(fit(recipe));
      } else {
        // Fresh runs have a roomier worker for the generator, which keeps its draws on record.
        stops.setBack(
            recipe.run(), e.role.filter(role -> !e.outgrew(Role.GENERATOR)), e.getMessage());
      }
      return;
    }

    if (trial.verdict() == Verdict.UNCHECKED && trial.endedEarly()) {
      tally.skip(trial);
      return;
    }
    Optional<Recipe> substitute = substitute(trial);
    if (substitute.isPresent()) {
      worker.revise(this::fit);
      worker.submit(substitute.get());
    } else if (trial.verdict() == Verdict.AC) {
      tally.add(trial);
      audits.sample(trial);
    } else {
      stops.suspect(trial);
    }
  }

  /** A helper failed on draws that it might never have got, before the solution had any part. */
  private boolean saysNothing(Trial trial) {
    return ceiling.isEmpty()
        && trial.input().recipe().isEdited()
        && trial.endedEarly()
        && !(trial.isUnreadable() && fresh.inputs().areValid());
  }

  private void auditWhatIsDue() throws IOException, InterruptedException {
    while (!stops.hasSuspect()) {
      Optional<Trial> due = audits.next();
      if (due.isEmpty()) {
        return;
      } else if (due.get().run() < stops.failedRun()) {
        audit(due.get(), fresh.inTurn());
      }
    }
  }

  private void audit(Trial trial, FreshRuns runs) throws IOException, InterruptedException {
    Trial again = runs.repeat(trial);
    Optional<String> disagreement = Audits.disagreement(trial, again);
    if (saysNothing(again)) {
      disagreement =
          disagreement.or(
              () -> Optional.of("in a fresh JVM " + again.result().outcome().message()));
    } else if (again.verdict() != Verdict.AC) {
      stops.fail(again);
    }
    disagreement.ifPresent(
        how ->
            stops.setBack(trial.run(), Optional.empty(), "warm and fresh runs disagree: " + how));
  }
}
