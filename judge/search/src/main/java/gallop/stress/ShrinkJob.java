package gallop.stress;

import gallop.run.Tasks;
import gallop.shrink.Candidates;
import gallop.shrink.Shrinker;
import gallop.spec.Input;
import gallop.spec.Recipe;
import gallop.verdict.Verdict;
import gallop.warm.NeedsFreshJvm;
import gallop.warm.worker.Trial;
import gallop.warm.worker.WarmPrograms;
import gallop.warm.worker.WorkerProcess;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Runs the shrinker on one failure, within its time, and has a fresh JVM confirm the result. */
final class ShrinkJob {
  // A bug that took longer to find gets more guesses, as it is rarer among them too.
  private static final int LEAST_GUESSES_WARM = 400;
  private static final int GUESSES_PER_RUN = 10;
  private static final int MOST_GUESSES_WARM = 4000;
  private static final int GUESSES_WITH_COMMANDS = 100;
  private static final int GUESSES_FRESH = 20;
  private static final long LEAST_PATIENCE_MS = 100;
  // Ctrl-C has to end the harness within a second.
  private static final long LAST_CONFIRMATION_MS = 550;

  private final Trial first;
  private final FreshRuns fresh;
  private final Optional<Ceiling> ceiling;
  private final Consumer<String> notes;
  private final long deadlineNanos;
  private boolean interrupted;
  private boolean outOfTime;
  private Optional<Input> unconfirmed = Optional.empty();

  ShrinkJob(
      Trial first,
      FreshRuns fresh,
      Optional<Ceiling> ceiling,
      long millis,
      Consumer<String> notes) {
    this.ceiling = ceiling;
    this.first = first;
    this.fresh = fresh;
    this.notes = notes;
    deadlineNanos = System.nanoTime() + millis * 1_000_000;
  }

  /** The smallest input so far, if Ctrl-C left no time to confirm it. */
  Optional<Input> unconfirmed() {
    return unconfirmed;
  }

  /** Closes the worker. */
  Trial shrinkWarm(WorkerProcess worker, WarmPrograms programs)
      throws IOException, InterruptedException {
    // Most timeouts on small inputs are endless loops, and those show long before the limit.
    long patienceMs =
        first.verdict() == Verdict.TLE
            ? Math.max(LEAST_PATIENCE_MS, fresh.judge().settings().timeAllowedMs() / 20)
            : Long.MAX_VALUE;
    int guesses =
        (int) Math.min(MOST_GUESSES_WARM, LEAST_GUESSES_WARM + GUESSES_PER_RUN * first.run());
    if (programs.startsProcesses()) {
      guesses = programs.whyNotWarm().isEmpty() ? GUESSES_WITH_COMMANDS : GUESSES_FRESH;
    }
    Input best;
    try (worker) {
      Candidates.Maker maker =
          recipe ->
              ceiling.isPresent()
                  ? generate(recipe)
                  : unlessRefused(() -> worker.generate(recipe, failure -> {}), Optional.empty());
      Candidates.Bug bug =
          input ->
              unlessRefused(
                  () -> worker.judge(input, patienceMs).verdict() == first.verdict(), false);
      best = withinTime(new Candidates(first.input(), maker, bug), guesses);
    }
    if (best.content().sameAs(first.input().content())) {
      return first;
    }
    Optional<Trial> confirmed = confirm(best);
    if (confirmed.isEmpty()) {
      unconfirmed = Optional.of(best);
      return first;
    } else if (confirmed.get().verdict() == first.verdict()) {
      return confirmed.get();
    } else if (first.verdict() != Verdict.TLE) {
      notes.accept("warm and fresh runs disagree on the shrunk input, so it is set aside");
    }
    return interrupted || outOfTime ? first : shrinkFresh();
  }

  Trial shrinkFresh() throws IOException, InterruptedException {
    // A fresh generator leaves no record of its draws, so a worker makes the same input again.
    Input start = first.input();
    if (start.tape().length() == 0 && fresh.inputs().canRecord()) {
      Input again = fresh.inputs().generate(start.recipe(), true, failure -> {}).orElse(start);
      start = again.hash() == start.hash() ? again : start;
    }
    Map<Long, Trial> trials = new ConcurrentHashMap<>(Map.of(start.hash(), first));

    Candidates.Bug bug =
        input -> {
          Trial trial = fresh.judge(input);
          trials.put(input.hash(), trial);
          return trial.verdict() == first.verdict();
        };
    return trials.get(withinTime(new Candidates(start, this::generate, bug), GUESSES_FRESH).hash());
  }

  private Optional<Input> generate(Recipe recipe) throws IOException, InterruptedException {
    Recipe fitted = ceiling.map(known -> known.fitGuess(recipe)).orElse(recipe);
    return fresh.inputs().generate(fitted, !fresh.inputs().canRepeat(recipe), failure -> {});
  }

  /** A candidate that cannot run warm is passed over. */
  private static <T> T unlessRefused(Callable<T> request, T otherwise) {
    try {
      return request.call();
    } catch (NeedsFreshJvm e) {
      return otherwise;
    } catch (Exception e) {
      throw ExceptionUtils.asRuntimeException(e);
    }
  }

  private Input withinTime(Candidates candidates, int guesses) throws IOException {
    if (candidates.best().tape().length() == 0) {
      notes.accept(
          "cannot shrink, as the generator's draws cannot be recorded; this is the smallest failure of a short further search");
    }
    Future<Void> task =
        Tasks.start(
            () -> {
              new Shrinker(candidates, fresh.inputs().makingSpec(), guesses).shrink();
              return null;
            });
    try {
      if (Tasks.endsWithin(task, Math.max(0, (deadlineNanos - System.nanoTime()) / 1_000_000))) {
        Tasks.await(task);
      } else {
        outOfTime = true;
        notes.accept("shrinking ran out of time; --shrink-time gives it more");
      }
    } catch (InterruptedException e) {
      interrupted = true;
      notes.accept("shrinking was interrupted");
    } finally {
      task.cancel(true);
    }
    return candidates.best();
  }

  /** Returns nothing if Ctrl-C leaves no time for it. */
  private Optional<Trial> confirm(Input best) throws IOException {
    Future<Trial> task = Tasks.start(() -> fresh.judge(best));
    try {
      return !interrupted || Tasks.endsWithin(task, LAST_CONFIRMATION_MS)
          ? Optional.of(Tasks.await(task))
          : Optional.empty();
    } catch (InterruptedException e) {
      return Optional.empty();
    } finally {
      task.cancel(true);
    }
  }
}
