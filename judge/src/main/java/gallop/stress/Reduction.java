package gallop.stress;

import gallop.problem.Content;
import gallop.problem.Problem;
import gallop.problem.Settings;
import gallop.run.Tasks;
import gallop.stress.shrink.Candidates;
import gallop.stress.shrink.Shrinker;
import gallop.stress.worker.Attempt;
import gallop.stress.worker.Plan;
import gallop.stress.worker.WorkerProcess;
import gallop.verdict.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.function.Consumer;

/**
 * Takes a failure to its smallest form, and saves it. The first form is saved before the shrinking
 * starts, so that even kill -9 loses nothing.
 */
final class Reduction {
  private static final int GUESSES_WARM = 4000;
  private static final int GUESSES_FRESH = 20;
  private static final long LEAST_PATIENCE_MS = 100;
  // Ctrl-C has to end the harness within a second.
  private static final long LAST_CONFIRMATION_MS = 550;

  private final Cast cast;
  private final Path folder;
  private final Settings settings;
  private final Consumer<String> notes;
  private final long deadlineNanos;
  private boolean interrupted;
  private boolean outOfTime;

  Reduction(Cast cast, Problem problem, long millis, Consumer<String> notes) {
    this.cast = cast;
    this.notes = notes;
    folder = problem.tests().resolve("stress");
    settings = problem.settings();
    deadlineNanos = System.nanoTime() + millis * 1_000_000;
  }

  StressResult.Failure reduce(Finding found, boolean warm)
      throws IOException, InterruptedException {
    Finding smallest = found;
    SavedFailure saved = new SavedFailure(folder, notes);
    if (found.verdict().blamesSolution()) {
      saved.save(found.input(), found.answer());
      smallest = shrink(found, warm);
      saved.replaceWith(smallest);
    }
    Plan plan = found.attempt().plan();
    return new StressResult.Failure(
        smallest.result(),
        smallest.input(),
        plan.seed(),
        plan.isEdited() && found.attempt().tape().length() > 0,
        StressResult.Size.of(found.input()),
        StressResult.Size.of(smallest.input()),
        saved.file());
  }

  private Finding shrink(Finding found, boolean warm) throws IOException, InterruptedException {
    try (FreshRuns fresh = new FreshRuns(cast)) {
      Attempt start = withDraws(found, fresh);
      if (start.tape().length() == 0) {
        notes.accept(
            "cannot shrink, as the generator's draws cannot be recorded; this is the smallest"
                + " failure of a short further search");
      }
      if (warm) {
        Attempt best = shrinkWarm(start);
        if (best.equals(start)) {
          return found;
        }
        Optional<Finding> judged = judgeFresh(best, fresh);
        if (judged.isEmpty()) {
          keepUnconfirmed(best);
          return found;
        } else if (judged.get().verdict() == found.verdict()) {
          return judged.get();
        } else if (found.verdict() != Verdict.TLE) {
          notes.accept("warm and fresh runs disagree on the shrunk input, so it is set aside");
        }
      }
      return interrupted || outOfTime ? found : shrinkFresh(found, start, fresh);
    }
  }

  /** Returns nothing if Ctrl-C leaves no time for it. */
  private Optional<Finding> judgeFresh(Attempt best, FreshRuns fresh) throws IOException {
    Future<Finding> task = Tasks.start(() -> fresh.repeat(best));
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

  /** Only a confirmed failure is reported, so this one is saved beside it, for test to judge. */
  private void keepUnconfirmed(Attempt best) throws IOException {
    SavedFailure extra = new SavedFailure(folder, notes);
    extra.save(best.input().orElseThrow(), Optional.empty());
    extra
        .file()
        .ifPresent(
            file ->
                notes.accept(
                    "the smallest input so far is saved as "
                        + file
                        + "; there was no time to confirm it, so run 'test'"));
  }

  /** A fresh generator leaves no record of its draws, so a worker makes the same input again. */
  private static Attempt withDraws(Finding found, FreshRuns fresh)
      throws IOException, InterruptedException {
    Attempt failure = found.attempt();
    Optional<Attempt> again =
        failure.tape().length() > 0 ? Optional.empty() : fresh.record(failure.plan());
    if (again.isEmpty() || !again.get().input().orElse(Content.EMPTY).sameAs(found.input())) {
      return failure;
    }
    return Attempt.of(failure.plan(), failure.input(), again.get().tape(), failure.verdict());
  }

  private Attempt shrinkWarm(Attempt start) throws IOException {
    // Most timeouts on small inputs are endless loops, and those show long before the limit.
    long patience =
        start.verdict() == Verdict.TLE
            ? Math.max(LEAST_PATIENCE_MS, settings.timeAllowedMs() / 20)
            : Plan.PATIENT;
    try (WorkerProcess worker = cast.newWorker()) {
      Candidates.Trial trial =
          plan -> {
            worker.submit(plan);
            return worker.next();
          };
      return withinBudget(new Candidates(start, trial, patience), GUESSES_WARM);
    }
  }

  private Finding shrinkFresh(Finding found, Attempt start, FreshRuns fresh) throws IOException {
    Map<Attempt, Finding> failures = new ConcurrentHashMap<>(Map.of(start, found));
    Candidates.Trial trial =
        plan -> {
          Finding finding = fresh.run(plan);
          if (finding.verdict() == found.verdict()) {
            failures.put(finding.attempt(), finding);
          }
          return finding.attempt();
        };
    return failures.get(withinBudget(new Candidates(start, trial, Plan.PATIENT), GUESSES_FRESH));
  }

  private Attempt withinBudget(Candidates candidates, int guesses) throws IOException {
    Future<Void> task =
        Tasks.start(
            () -> {
              new Shrinker(candidates, guesses).shrink();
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
}
