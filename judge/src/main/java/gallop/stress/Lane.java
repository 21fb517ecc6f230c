package gallop.stress;

import gallop.problem.Content;
import gallop.stress.worker.Attempt;
import gallop.stress.worker.Plan;
import gallop.stress.worker.WorkerProcess;
import gallop.verdict.Verdict;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One core's share of a search. */
final class Lane implements AutoCloseable {
  private static final int LARGEST_BATCH = 256;
  private static final long BATCH_NANOS = 20_000_000;
  private static final int FIRST_AUDITED = 3;

  private final Search search;
  private final Tally tally;
  private final WorkerProcess worker;
  private final FreshRuns fresh;

  Lane(Search search, Cast cast, Tally tally) {
    this.search = search;
    this.tally = tally;
    worker = cast.newWorker();
    fresh = new FreshRuns(cast);
  }

  Void searchFresh() throws IOException, InterruptedException {
    for (List<Plan> plans = search.deal(1); !plans.isEmpty(); plans = search.deal(1)) {
      Plan plan = plans.get(0);
      Finding finding = fresh.run(plan);
      if (search.drops(finding.attempt())) {
        finding = fresh.run(plan.unedited());
      }
      if (finding.verdict() == Verdict.AC) {
        tally.add(finding.attempt());
      } else {
        search.stopAt(new Search.Stop(plan.run(), Optional.of(finding), ""));
      }
    }
    return null;
  }

  Void searchWarm() throws IOException, InterruptedException {
    // Batches grow while they are quick, so that the pipe costs little and the end stays near.
    int size = 1;
    for (List<Plan> plans = search.deal(size); !plans.isEmpty(); plans = search.deal(size)) {
      long start = System.nanoTime();
      if (!finish(plans)) {
        break;
      }
      size =
          System.nanoTime() - start < BATCH_NANOS
              ? Math.min(2 * size, LARGEST_BATCH)
              : (size + 1) / 2;
    }
    return null;
  }

  /** Returns false if the search ended before the batch did. */
  private boolean finish(List<Plan> batch) throws IOException, InterruptedException {
    for (Plan plan : batch) {
      worker.submit(plan);
    }
    List<Plan> retries = new ArrayList<>();
    for (Plan plan : batch) {
      if (!search.wants(plan.run())) {
        worker.forgetPlans();
        retry(retries);
        return false;
      }
      Attempt attempt = worker.next();
      if (search.drops(attempt)) {
        retries.add(plan.unedited());
      } else {
        settle(attempt);
      }
    }
    return retry(retries);
  }

  private boolean retry(List<Plan> plans) throws IOException, InterruptedException {
    return plans.isEmpty() || finish(plans);
  }

  private void settle(Attempt attempt) throws IOException, InterruptedException {
    long run = attempt.plan().run();
    // The first few runs, then runs 8, 64, 512 and so on.
    boolean sampled =
        run < FIRST_AUDITED
            || (Long.bitCount(run) == 1 && Long.numberOfTrailingZeros(run) % 3 == 0);
    Optional<Search.Stop> stop =
        attempt.verdict() == Verdict.AC && !sampled ? Optional.empty() : audit(attempt, fresh);
    if (stop.isPresent()) {
      search.stopAt(stop.get());
    } else {
      tally.add(attempt);
    }
  }

  /** Has fresh JVMs do a warm attempt again. It is no stop only if both pass. */
  static Optional<Search.Stop> audit(Attempt warm, FreshRuns fresh)
      throws IOException, InterruptedException {
    long run = warm.plan().run();
    if (warm.needsFreshJvm()) {
      return Optional.of(new Search.Stop(run, Optional.empty(), warm.message()));
    }
    Finding finding = fresh.repeat(warm);
    String distrust = "";
    if (!warm.input().orElse(Content.EMPTY).sameAs(finding.input())) {
      distrust =
          "warm and fresh runs disagree: for the same seed the generator printed another input";
    } else if (warm.verdict() != finding.verdict()) {
      distrust =
          "warm and fresh runs disagree: run "
              + (run + 1)
              + " was "
              + warm.verdict()
              + " warm and "
              + finding.verdict()
              + " in a fresh JVM";
    } else if (warm.verdict() == Verdict.AC) {
      return Optional.empty();
    }
    // A helper's failure on edited draws is left for the fresh search to drop.
    boolean failed =
        finding.verdict().blamesSolution()
            || (finding.verdict() == Verdict.FAIL && !warm.plan().isEdited());
    return Optional.of(
        new Search.Stop(run, failed ? Optional.of(finding) : Optional.empty(), distrust));
  }

  @Override
  public void close() {
    worker.close();
    fresh.close();
  }
}
