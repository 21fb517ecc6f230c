package gallop.search;

import gallop.run.Tasks;
import gallop.shrink.Candidates;
import gallop.spec.Input;
import gallop.spec.Recipe;
import gallop.trial.Trial;
import gallop.verdict.Verdict;
import gallop.warm.NeedsFreshJvm;
import gallop.warm.worker.WarmPrograms;
import gallop.warm.worker.WorkerProcess;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.function.IntSupplier;

/** Shrinks one failure within a time limit. Fresh JVMs confirm what a worker has arrived at. */
public final class Reducer {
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
  private final Fault fault;
  private final Passes passes;
  private final FreshRunner fresh;
  private final Findings findings;
  private final long deadlineNanos;
  private final String timeOption;
  private boolean interrupted;
  private boolean outOfTime;

  /** The ways to look for a smaller input, which depend on how the first one came about. */
  public interface Passes {
    /** The supplier tells how many random inputs are affordable at the pace of the runs. */
    void shrink(Candidates candidates, IntSupplier guesses)
        throws IOException, InterruptedException;

    /** Keeps a candidate's recipe to what the programs can do quickly. */
    default Recipe fitGuess(Recipe recipe) {
      return recipe;
    }
  }

  /** The option is the one that has given the time. */
  public Reducer(
      Trial first,
      Passes passes,
      FreshRunner fresh,
      Findings findings,
      long millis,
      String option) {
    timeOption = option;
    this.first = first;
    this.passes = passes;
    this.fresh = fresh;
    this.findings = findings;
    fault = Fault.of(first.result().outcome());
    deadlineNanos = System.nanoTime() + millis * 1_000_000;
  }

  /**
   * Judges the candidates in a worker, and closes that.
   *
   * @param sign how the fault shows there, which for rewritten programs may be as another
   */
  public Trial inWorker(WorkerProcess worker, Fault sign) throws IOException, InterruptedException {
    if (interrupted || outOfTime) {
      return first;
    }
    // Most timeouts on small inputs are endless loops, and those show long before the limit.
    long limitMs = worker.programs().programs.problem().settings().timeAllowedMs();
    long patienceMs =
        first.verdict() == Verdict.TLE ? Math.max(LEAST_PATIENCE_MS, limitMs / 20) : Long.MAX_VALUE;
    Input best;
    try (worker) {
      Candidates candidates =
          new Candidates(
              fresh.withDraws(first.input()),
              recipe -> make(recipe, worker),
              input -> Fault.of(worker.judge(input, patienceMs)).equals(sign));
      best = withinTime(candidates, () -> guesses(worker.programs()));
    }
    if (best.content().sameAs(first.input().content())) {
      return first;
    }
    Optional<Trial> confirmed = confirm(best);
    if (confirmed.isEmpty()) {
      saveUnconfirmed(best);
      return first;
    } else if (failsAlike(confirmed.get())) {
      return confirmed.get();
    } else if (!sign.equals(fault)) {
      return first; // The least wrap may be too small to change the output.
    } else if (first.verdict() != Verdict.TLE) {
      findings
          .notes()
          .accept("warm and fresh runs disagree on the shrunk input, so it is set aside");
    }
    return interrupted || outOfTime ? first : inFreshJvms();
  }

  public Trial inFreshJvms() throws IOException, InterruptedException {
    Input start = fresh.withDraws(first.input());
    Map<Long, Trial> trials = new ConcurrentHashMap<>(Map.of(start.hash(), first));
    Candidates.Bug bug =
        input -> {
          Trial trial = fresh.judge(input);
          trials.put(input.hash(), trial);
          return failsAlike(trial);
        };
    return trials.get(
        withinTime(new Candidates(start, this::make, bug), () -> GUESSES_FRESH).hash());
  }

  private boolean failsAlike(Trial other) {
    return Fault.of(other.result().outcome()).equals(fault);
  }

  private Optional<Input> make(Recipe recipe) throws IOException, InterruptedException {
    return fresh.inputs().record(passes.fitGuess(recipe));
  }

  /** A worker that has the generator spares the start of another. */
  private Optional<Input> make(Recipe recipe, WorkerProcess worker)
      throws IOException, InterruptedException {
    try {
      return worker.programs().generator().isPresent() ? worker.make(recipe).made() : make(recipe);
    } catch (NeedsFreshJvm e) {
      return Optional.empty();
    }
  }

  private int guesses(WarmPrograms programs) {
    if (programs.startsProcesses()) {
      return programs.whyNotWarm().isEmpty() ? GUESSES_WITH_COMMANDS : GUESSES_FRESH;
    }
    return (int) Math.min(MOST_GUESSES_WARM, LEAST_GUESSES_WARM + GUESSES_PER_RUN * first.run());
  }

  private Input withinTime(Candidates candidates, IntSupplier guesses) throws IOException {
    if (candidates.best().tape().length() == 0) {
      findings
          .notes()
          .accept(
              "cannot shrink, as the generator's draws cannot be recorded; this is the smallest failure of a short further search");
    }
    Future<Void> task =
        Tasks.start(
            () -> {
              passes.shrink(candidates, guesses);
              return null;
            });
    try {
      if (Tasks.endsWithin(task, Math.max(0, (deadlineNanos - System.nanoTime()) / 1_000_000))) {
        Tasks.await(task);
      } else {
        outOfTime = true;
        findings.notes().accept("shrinking ran out of time; " + timeOption + " gives it more");
      }
    } catch (InterruptedException e) {
      interrupted = true;
      findings.notes().accept("shrinking was interrupted");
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

  private void saveUnconfirmed(Input best) {
    Optional<Path> file = findings.save(best.content(), Optional.empty());
    if (file.isPresent()) {
      findings
          .notes()
          .accept(
              "the smallest input so far is saved as "
                  + file.get()
                  + "; there was no time to confirm it, so run 'test'");
    }
  }
}
