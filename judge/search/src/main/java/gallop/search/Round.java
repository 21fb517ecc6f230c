package gallop.search;

import gallop.problem.Role;
import gallop.run.Jobs;
import gallop.spec.Recipe;
import gallop.trial.Trial;
import gallop.verdict.Cause;
import gallop.warm.NeedsFreshJvm;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;

/**
 * Deals runs in batches, until the time is up or one of them fails. Every run before a failure is
 * finished, however late that is, and so is the round's first.
 */
final class Round implements AutoCloseable {
  private static final int LARGEST_BATCH = 256;
  private static final long QUICK_BATCH_NANOS = 20_000_000;

  private final Strategy strategy;
  private final Runner runner;
  private final long first;
  private final Budget budget;
  private final int jobs;
  private long dealt;
  private long end;
  private boolean stopped;
  private volatile int batchSize = 1;

  Round(Strategy strategy, Runner runner, long first, long end, Budget budget, int jobs) {
    this.strategy = strategy;
    this.runner = runner;
    this.first = first;
    this.end = end;
    this.budget = budget;
    this.jobs = jobs;
    dealt = first;
  }

  void dealTo(Jobs<List<Trial>> pending) {
    while (pending.hasRoom()) {
      List<Recipe> batch =
          LongStream.range(dealt, dealt + batchSize)
              .takeWhile(this::wants)
              .mapToObj(strategy::recipe)
              .takeWhile(Optional::isPresent)
              .map(Optional::get)
              .toList();
      if (batch.isEmpty()) {
        return;
      }
      dealt += batch.size();
      pending.submit(() -> run(batch));
    }
  }

  /** Returns the trials in the order of their runs. */
  private List<Trial> run(List<Recipe> batch) throws IOException, InterruptedException {
    long start = System.nanoTime();
    List<Trial> done = new ArrayList<>();
    List<Recipe> left = new ArrayList<>(batch);
    while (true) {
      List<Recipe> wanted =
          left.stream().filter(recipe -> wants(recipe.run())).map(strategy::fit).toList();
      if (wanted.isEmpty()) {
        break;
      }
      Deque<Recipe> queue = new ArrayDeque<>(wanted);
      runner.run(wanted, trial -> take(trial, queue, done));
      left = List.copyOf(queue);
    }
    // Warm batches grow while they are quick, so that the pipe to the worker costs little.
    boolean quick = runner.isWarm() && System.nanoTime() - start < QUICK_BATCH_NANOS;
    batchSize = quick ? Math.min(2 * batch.size(), LARGEST_BATCH) : (batch.size() + 1) / 2;
    done.sort(Comparator.comparingLong(Trial::run));
    return done;
  }

  /** Takes the trial of the queue's first recipe, and returns whether to go on with the next. */
  private boolean take(Trial trial, Deque<Recipe> queue, List<Trial> done) throws IOException {
    Recipe recipe = queue.remove();
    Optional<Recipe> substitute = trial.isSkipped() ? Optional.empty() : strategy.substitute(trial);
    if (substitute.isPresent()) {
      budget.refund(trial.endedEarly() ? trial.nanos() / jobs : 0);
      queue.add(substitute.get());
      // A new reach holds for the rest of the batch too, which has been sent with the old one.
      return substitute.get().reach().equals(recipe.reach());
    } else if (trial.cause() == Cause.Plain.OUT_OF_ROOM) {
      throw NeedsFreshJvm.forRoom(Role.REFERENCE);
    } else if (strategy.isFailure(trial)) {
      stopAt(trial.run());
    }
    done.add(trial);
    return queue.isEmpty() || wants(queue.element().run());
  }

  private synchronized boolean wants(long run) {
    return run < end && (stopped || run == first || !budget.isSpent());
  }

  private synchronized void stopAt(long run) {
    stopped = true;
    end = Math.min(end, run);
  }

  @Override
  public void close() {
    stopAt(0);
    runner.cancel();
  }
}
