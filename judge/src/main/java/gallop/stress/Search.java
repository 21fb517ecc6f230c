package gallop.stress;

import gallop.run.Tasks;
import gallop.stress.worker.Attempt;
import gallop.stress.worker.Plan;
import gallop.stress.worker.Worker;
import gallop.verdict.Verdict;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/**
 * Judges run after run on several lanes, until one stops it or the time is up. Runs are dealt out
 * in order and every run before a stop is finished, so the first stop is the same for any number of
 * lanes.
 */
final class Search {
  /**
   * Why the search cannot go on as it is: a failure, a reason to distrust warm runs, or both.
   *
   * @param distrust the reason, or nothing
   */
  record Stop(long run, Optional<Finding> failure, String distrust) {}

  private static final long PROGRESS_MS = 200;
  private static final int MOST_HANGS_ON_EDITS = 3;
  private static final int SAME_INPUT_RUNS_WARM = 1000;
  private static final int SAME_INPUT_RUNS_FRESH = 20;

  private final Cast cast;
  private final StressOptions options;
  private final Tally tally;
  private final boolean warm;
  private final long firstRun;
  private final Consumer<String> notes;
  private final AtomicInteger hangsOnEdits = new AtomicInteger();
  private long nextRun;
  private volatile Optional<Stop> stop = Optional.empty();

  Search(
      Cast cast,
      StressOptions options,
      Tally tally,
      boolean warm,
      long firstRun,
      Consumer<String> notes) {
    this.cast = cast;
    this.options = options;
    this.tally = tally;
    this.warm = warm;
    this.firstRun = firstRun;
    this.notes = notes;
    nextRun = firstRun;
  }

  Optional<Stop> run(Consumer<StressResult.Progress> progress)
      throws IOException, InterruptedException {
    List<Lane> lanes = new ArrayList<>();
    List<Future<Void>> tasks = new ArrayList<>();
    try {
      for (int i = 0; i < Math.min(options.jobs(), options.runs()); i++) {
        Lane lane = new Lane(this, cast, tally);
        lanes.add(lane);
        tasks.add(Tasks.start(warm ? lane::searchWarm : lane::searchFresh));
      }
      for (Future<Void> task : tasks) {
        while (!Tasks.endsWithin(task, PROGRESS_MS)) {
          progress.accept(tally.progress());
        }
        Tasks.await(task);
      }
      return stop;
    } finally {
      tasks.forEach(task -> task.cancel(true));
      lanes.forEach(Lane::close);
    }
  }

  /** Deals out the next runs: at most the given number, and none when the search is over. */
  synchronized List<Plan> deal(int most) {
    List<Plan> plans = new ArrayList<>();
    if (tally.runsOfOneInput() < (warm ? SAME_INPUT_RUNS_WARM : SAME_INPUT_RUNS_FRESH)
        && wants(nextRun)) {
      boolean edges =
          options.edges() && cast.canRecordDraws() && hangsOnEdits.get() < MOST_HANGS_ON_EDITS;
      while (plans.size() < most && nextRun < options.runs()) {
        plans.add(Plan.of(options.seed(), nextRun++, edges));
      }
    }
    return plans;
  }

  /** Whether a run still matters. The first always does, however short the time. */
  boolean wants(long run) {
    return stop.isPresent()
        ? run < stop.get().run()
        : run == firstRun || tally.millis() < options.millis();
  }

  synchronized void stopAt(Stop found) {
    if (stop.isEmpty() || found.run() < stop.get().run()) {
      stop = Optional.of(found);
    }
  }

  /** Whether the attempt says nothing: a helper failed on draws that it might never have got. */
  boolean drops(Attempt attempt) {
    if (attempt.verdict() != Verdict.FAIL || !attempt.plan().isEdited()) {
      return false;
    }
    if (attempt.worker() == Worker.State.STUCK
        && hangsOnEdits.incrementAndGet() == MOST_HANGS_ON_EDITS) {
      notes.accept(
          "no more draws are pushed to their bounds: on such inputs "
              + attempt.message()
              + " within a second");
    }
    return true;
  }
}
