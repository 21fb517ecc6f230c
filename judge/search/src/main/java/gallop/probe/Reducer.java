package gallop.probe;

import gallop.compile.CompileException;
import gallop.problem.Role;
import gallop.run.Programs;
import gallop.run.Tasks;
import gallop.shrink.Candidates;
import gallop.shrink.Shrinker;
import gallop.spec.Input;
import gallop.spec.Spec;
import gallop.verdict.Outcome;
import gallop.verdict.Verdict;
import gallop.warm.worker.WarmPrograms;
import gallop.warm.worker.WorkerProcess;
import gallop.watch.Sanitizer;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Finds the smallest input that fails as an attempt did: first by its size, then draw by draw. */
final class Reducer {
  private static final int LEAP = 8;
  private static final int LONGEST_TAPE = 1000;
  private static final int SMALL_INPUTS = 300;
  // A large input that is a few percent smaller is no easier to read, and not worth a long wait.
  private static final int ROUGH = 16;
  private static final long EXACT_NANOS = 1_000_000_000;

  private final Runs runs;
  private final Planner planner;
  private final long millis;
  private final Consumer<String> notes;
  private volatile Input best;
  private volatile Optional<Candidates> candidates = Optional.empty();

  Reducer(Runs runs, Planner planner, long millis, Consumer<String> notes) {
    this.runs = runs;
    this.planner = planner;
    this.millis = millis;
    this.notes = notes;
  }

  /** The attempt on the smallest input that wraps on the line. */
  Attempt reduceWrap(Attempt found, int line)
      throws CompileException, IOException, InterruptedException {
    return reduce(
        found,
        runs.watch().stoppingAt(any -> any == line),
        Sanitizer::stopped,
        attempt -> attempt.seen().wrapOn(line).isPresent());
  }

  /** The same for a crash on the same line, or a wrong answer. */
  Attempt reduceVerdict(Attempt found) throws CompileException, IOException, InterruptedException {
    Outcome first = found.result().outcome();
    Predicate<Outcome> same =
        other -> other.verdict() == first.verdict() && other.place().equals(first.place());
    return reduce(found, runs.programs(), same, attempt -> same.test(attempt.result().outcome()));
  }

  /** Candidates run warm where they can, and fresh JVMs confirm the last. */
  private Attempt reduce(
      Attempt found, Programs programs, Predicate<Outcome> showsWarm, Predicate<Attempt> shows)
      throws CompileException, IOException, InterruptedException {
    best = found.sample().input();
    candidates = Optional.empty();
    boolean checked = found.result().verdict() != Verdict.OK && runs.limits().checksOutput();
    WarmPrograms warm =
        WarmPrograms.ofSolution(programs, checked ? List.of(Role.CHECKER) : List.of());
    try (WorkerProcess worker = warm.newWorker()) {
      withinTime(
          found,
          input -> showsWarm.test(worker.judgeWarmOrFresh(input)),
          () -> warm.whyNotWarm().isEmpty());
    }
    Input smallest = candidates.map(Candidates::best).orElse(best);
    if (smallest.content().sameAs(found.sample().input().content())) {
      return found;
    }
    Attempt confirmed = runs.attempt(found.plan(), Plan.Sample.ofBytes(smallest));
    if (!shows.test(confirmed)) {
      notes.accept("warm and fresh runs disagree on the shrunk input, so it is set aside");
      return found;
    }
    return confirmed;
  }

  private void withinTime(Attempt found, Candidates.Bug bug, BooleanSupplier isWarm)
      throws IOException, InterruptedException {
    Future<Void> task =
        Tasks.start(
            () -> {
              int draws = best.tape().length();
              if (draws > LEAP && (draws <= LONGEST_TAPE || !showsWhenSmall(bug, isWarm))) {
                scaleDown(found, bug);
              }
              if (best.tape().length() <= LONGEST_TAPE) {
                candidates = Optional.of(new Candidates(best, planner::generate, bug));
                new Shrinker(candidates.get(), planner.spec(), 0).shrink();
              }
              return null;
            });
    try {
      if (Tasks.endsWithin(task, millis)) {
        Tasks.await(task);
      } else {
        notes.accept("shrinking ran out of time; --time gives it more");
      }
    } finally {
      task.cancel(true);
    }
  }

  /**
   * A random graph has long paths only when it is huge, where another shape needs four vertices.
   */
  private boolean showsWhenSmall(Candidates.Bug bug, BooleanSupplier isWarm)
      throws IOException, InterruptedException {
    Optional<Spec> spec = planner.spec();
    for (int run = 0; spec.isPresent() && run < SMALL_INPUTS && isWarm.getAsBoolean(); run++) {
      Input input = Screening.smallInput(spec.get(), 0, run).orElse(best);
      if (input.content().size() < best.content().size() && bug.showsOn(input)) {
        best = input;
        return true;
      }
    }
    return false;
  }

  /** Leaps up from the least size, where runs are quick, and then bisects. */
  private void scaleDown(Attempt found, Candidates.Bug bug)
      throws CompileException, IOException, InterruptedException {
    long start = System.nanoTime();
    long full = found.sample().size();
    long passes = 0;
    long fails = full;
    while (fails - passes
        > (System.nanoTime() - start < EXACT_NANOS ? 1 : Math.max(1, fails / ROUGH))) {
      long size =
          passes < fails / (2 * LEAP) ? Math.max(1, LEAP * passes) : passes + (fails - passes) / 2;
      Optional<Input> input =
          found.plan().make((double) size / (double) full).map(Plan.Sample::input);
      if (input.isPresent() && bug.showsOn(input.get())) {
        fails = size;
        best = input.get().content().size() < best.content().size() ? input.get() : best;
      } else {
        passes = size;
      }
    }
  }
}
