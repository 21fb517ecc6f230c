package gallop.probe;

import gallop.compile.CompileException;
import gallop.problem.Role;
import gallop.run.Programs;
import gallop.spec.Input;
import gallop.spec.Recipe;
import gallop.spec.Spec;
import gallop.warm.worker.WarmPrograms;
import gallop.warm.worker.WorkerProcess;
import gallop.watch.Finding;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.apache.commons.lang3.time.StopWatch;

/**
 * Runs many small inputs warm, and gives the first that wraps or fails, if one does. Some faults
 * need a lucky value and not an extreme one, and fresh JVMs would try too few.
 */
record Screening(Runs runs, Spec spec, long seed, long millis, Consumer<String> notes)
    implements Plan {
  private static final int MOST_INPUTS = 20_000;
  private static final int LARGEST_SIZE = 8;
  private static final long SMALL_VALUE = 9;

  @Override
  public String name() {
    return "a small random input";
  }

  @Override
  public boolean isNeeded() {
    return true;
  }

  @Override
  public Optional<Sample> make(double scale)
      throws CompileException, IOException, InterruptedException {
    return scale < 1 ? Optional.empty() : screen().map(Attempt::sample);
  }

  /** Few elements, with values from their whole range, or now and then tiny ones. */
  static Optional<Input> smallInput(Spec spec, long seed, int run) {
    long size = 1L + run % LARGEST_SIZE;
    long value = run % 5 == 4 ? SMALL_VALUE : Long.MAX_VALUE;
    List<Long> reach = ShapePlanner.reach(spec, size, value);
    try {
      return Optional.of(spec.make(Recipe.of(seed, run, true).withReach(reach)));
    } catch (Spec.NoInputException e) {
      return Optional.empty();
    }
  }

  /**
   * A wrap stops a warm run. If it proves harmless, the search starts again with that line
   * unwatched, and in the end the reference is asked whether it is harmless on other inputs too.
   */
  private Optional<Attempt> screen() throws CompileException, IOException, InterruptedException {
    List<Role> checker = runs.limits().checksOutput() ? List.of(Role.CHECKER) : List.of();
    boolean hasReference = runs.programs().problem().has(Role.REFERENCE);
    Set<Integer> harmless = new HashSet<>();
    runs.watch().constants().forEach(constant -> harmless.add(constant.number()));
    Optional<Attempt> found;
    do {
      // One wrap that seems meant is enough to learn that the reference must be asked.
      boolean stopsAtAny = hasReference && harmless.isEmpty();
      Programs stopping =
          runs.watch()
              .stoppingAt(
                  line -> stopsAtAny || !(Finding.isExcused(line) || harmless.contains(line)));
      found =
          first(
              WarmPrograms.ofSolution(stopping, checker),
              attempt ->
                  attempt.fails()
                      || harmless.addAll(
                          attempt.seen().all().stream().map(Finding::number).toList()));
    } while (found.isPresent() && !found.get().fails());
    return found.isEmpty() && !harmless.isEmpty() && runs.answers().hasReference()
        ? first(
            WarmPrograms.ofSolution(runs.programs(), List.of(Role.REFERENCE, Role.CHECKER)),
            Attempt::fails)
        : found;
  }

  /** The first input that fails in a worker, and whose attempt in fresh JVMs is a wanted one. */
  private Optional<Attempt> first(WarmPrograms warm, Predicate<Attempt> wanted)
      throws CompileException, IOException, InterruptedException {
    Set<Long> seen = new HashSet<>();
    StopWatch clock = new StopWatch();
    try (WorkerProcess worker = warm.newWorker()) {
      for (int run = 0; run < MOST_INPUTS && clock.getDuration().toMillis() < millis; run++) {
        if (Thread.interrupted()) {
          throw new InterruptedException();
        }
        Optional<Input> input = smallInput(spec, seed, run);
        if (input.isPresent()
            && seen.add(input.get().hash())
            && worker.judgeWarmOrFresh(input.get()).verdict().blamesSolution()) {
          Attempt attempt = runs.attempt(this, Sample.ofBytes(input.get()));
          attempt.workspace().close();
          if (wanted.test(attempt)) {
            return Optional.of(attempt);
          }
        }
        if (run == 0) {
          clock.start(); // The worker's start is not charged to the search.
        }
      }
    }
    warm.whyNotWarm().forEach(why -> notes.accept("fewer small inputs were tried, as " + why));
    return Optional.empty();
  }
}
