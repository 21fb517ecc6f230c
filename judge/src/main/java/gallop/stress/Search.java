package gallop.stress;

import gallop.input.Recipe;
import gallop.problem.Role;
import gallop.run.Tasks;
import gallop.verdict.Verdict;
import gallop.warm.NeedsFreshJvm;
import gallop.warm.worker.Trial;
import gallop.warm.worker.WarmPrograms;
import gallop.warm.worker.WorkerProcess;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.function.Consumer;

/**
 * Looks for the first failure, with a lane on each core: warm while that can be trusted, and then
 * with fresh JVMs. Only a fresh JVM's failure counts.
 */
final class Search {
  private static final long PROGRESS_MS = 200;
  private static final int LARGEST_BATCH = 256;
  // A batch of requests must fit the smallest pipe's buffer.
  private static final int BATCH_BYTES = 12_000;
  private static final long BATCH_NANOS = 20_000_000;
  private static final int FIRST_AUDITED = 3;
  private static final int SAME_INPUT_RUNS_WARM = 1000;
  private static final int SAME_INPUT_RUNS_FRESH = 20;
  private static final long NEVER = Long.MAX_VALUE;

  private final StressOptions options;
  private final WarmPrograms workers;
  private final FreshRuns fresh;
  private final Schedule schedule;
  private final Tally tally;
  private final Optional<Ceiling> ceiling;
  private boolean warm;

  // The earliest of each that the lanes have met.
  private Optional<Trial> failure = Optional.empty();
  private Optional<String> whyNotWarm;
  private long firstFreshRun;

  Search(
      StressOptions options,
      WarmPrograms workers,
      FreshRuns fresh,
      Schedule schedule,
      Tally tally,
      Optional<Ceiling> ceiling) {
    this.ceiling = ceiling;
    this.options = options;
    this.workers = workers;
    this.fresh = fresh;
    this.schedule = schedule;
    this.tally = tally;
    whyNotWarm = options.fork() ? Optional.empty() : workers.whyNotWarm();
    warm = !options.fork() && whyNotWarm.isEmpty();
    firstFreshRun = warm ? NEVER : 0;
  }

  /** False if any part of the search had to use fresh JVMs. */
  boolean wasWarm() {
    return warm;
  }

  Optional<Trial> run(Consumer<StressResult.Progress> progress, Consumer<String> notes)
      throws IOException, InterruptedException {
    if (warm) {
      runLanes(0, progress);
      // Compiled code is quicker and has smaller frames; these inputs are where that hides most.
      for (Trial pass : tally.largestAndSlowest()) {
        if (failure.isEmpty() && !isSampled(pass.run())) {
          audit(pass);
        }
      }
      warm = whyNotWarm.isEmpty() || failedRun() < firstFreshRun;
    }
    if (!warm) {
      whyNotWarm.ifPresent(
          why -> notes.accept(why + "; going on with fresh JVMs, which are slower"));
      tally.countOnly(firstFreshRun);
      ceiling.ifPresent(Ceiling::forgetPace);
      runLanes(firstFreshRun, progress);
    }
    failure.ifPresent(found -> tally.countOnly(found.run() + 1));
    return failure;
  }

  private void runLanes(long firstRun, Consumer<StressResult.Progress> progress)
      throws IOException, InterruptedException {
    schedule.start(firstRun, failedRun());
    List<WorkerProcess> started = new ArrayList<>();
    List<Future<Void>> lanes = new ArrayList<>();
    try {
      for (int i = 0; i < Math.min(options.jobs(), options.runs()); i++) {
        WorkerProcess worker = workers.newWorker(); // It starts only when it is used.
        started.add(worker);
        lanes.add(Tasks.start(() -> lane(worker)));
      }
      for (Future<Void> lane : lanes) {
        while (!Tasks.endsWithin(lane, PROGRESS_MS)) {
          progress.accept(tally.progress());
        }
        Tasks.await(lane);
      }
    } finally {
      lanes.forEach(lane -> lane.cancel(true));
      started.forEach(WorkerProcess::close);
    }
  }

  private Void lane(WorkerProcess worker) throws IOException, InterruptedException {
    runBatch(deal(1), worker); // This one waits for start-up.
    schedule.searching(1);
    // Warm batches grow while they are quick, so that the pipe costs little and the end stays near.
    int size = 1;
    for (List<Recipe> batch = deal(size); !batch.isEmpty(); batch = deal(size)) {
      long start = System.nanoTime();
      runBatch(batch, worker);
      boolean quick = warm && System.nanoTime() - start < BATCH_NANOS;
      int most =
          Math.min(LARGEST_BATCH, BATCH_BYTES / (40 + Long.BYTES * batch.get(0).reach().size()));
      size = quick ? Math.min(2 * size, most) : (size + 1) / 2;
    }
    schedule.searching(-1);
    return null;
  }

  private List<Recipe> deal(int most) {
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
      if (warm) {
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
    Trial trial =
        ceiling.map(known -> fresh.withPatience(known.patienceMs())).orElse(fresh).run(recipe);
    if (trial.verdict() == Verdict.UNCHECKED) {
      tally.skip(trial);
      return;
    }
    Optional<Recipe> substitute = substitute(trial);
    if (substitute.isPresent()) {
      runFresh(substitute.get());
      return;
    } else if (ceiling.isPresent() && trial.endedEarly()) {
      trial =
          fresh.judge(trial.input()); // Nothing smaller would help, so the reference gets its time.
    }
    if (trial.verdict() == Verdict.AC) {
      tally.add(trial);
    } else {
      fail(trial);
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
      boolean tooLarge =
          e.getMessage().equals("the " + Role.REFERENCE + " " + NeedsFreshJvm.NEEDS_ROOM);
      if (tooLarge && ceiling.isPresent() && ceiling.get().lowerFor(recipe, e.getMessage())) {
        worker.revise(this::fit);
        worker.submit(fit(recipe));
      } else {
        distrust(recipe.run(), e.getMessage());
      }
      return;
    }

    if (trial.verdict() == Verdict.UNCHECKED) {
      tally.skip(trial);
      return;
    }
    Optional<Recipe> substitute = substitute(trial);
    if (substitute.isPresent()) {
      worker.revise(this::fit);
      worker.submit(substitute.get());
    } else if ((trial.verdict() == Verdict.AC && !isSampled(trial.run())) || audit(trial)) {
      tally.add(trial);
    }
  }

  /** The first few runs are audited, and then runs 8, 64, 512 and so on. */
  private static boolean isSampled(long run) {
    return run < FIRST_AUDITED
        || (Long.bitCount(run) == 1 && Long.numberOfTrailingZeros(run) % 3 == 0);
  }

  /** A helper failed on draws that it might never have got, before the solution had any part. */
  private boolean saysNothing(Trial trial) {
    return ceiling.isEmpty() && trial.input().recipe().isEdited() && trial.endedEarly();
  }

  /** Has fresh JVMs do a warm trial again, and returns whether both are passes. */
  private boolean audit(Trial trial) throws IOException, InterruptedException {
    schedule.searching(-1);
    Trial again = fresh.repeat(trial);
    schedule.searching(1);
    if (again.verdict() != Verdict.AC && !saysNothing(again)) {
      fail(again);
    }
    String disagree = "warm and fresh runs disagree: ";
    if (!trial.input().content().sameAs(again.input().content())) {
      distrust(trial.run(), disagree + "for the same seed the generator printed another input");
    } else if (trial.verdict() != again.verdict()) {
      distrust(
          trial.run(),
          disagree
              + "run %s was %s warm and %s in a fresh JVM"
                  .formatted(trial.run() + 1, trial.verdict(), again.verdict()));
    } else if (saysNothing(again)) {
      distrust(trial.run(), disagree + "in a fresh JVM " + again.result().judgement().message());
    } else {
      return trial.verdict() == Verdict.AC;
    }
    return false;
  }

  private synchronized long failedRun() {
    return failure.map(Trial::run).orElse(NEVER);
  }

  private synchronized void fail(Trial trial) {
    if (trial.run() < failedRun()) {
      failure = Optional.of(trial);
    }
    schedule.stopAt(trial.run());
  }

  private synchronized void distrust(long run, String why) {
    if (run < firstFreshRun) {
      firstFreshRun = run;
      whyNotWarm = Optional.of(why);
    }
    schedule.stopAt(run);
  }
}
