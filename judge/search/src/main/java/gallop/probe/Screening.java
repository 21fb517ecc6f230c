package gallop.probe;

import gallop.draws.Draws;
import gallop.draws.Tape;
import gallop.output.Plausibility;
import gallop.problem.Role;
import gallop.run.Programs;
import gallop.run.Scratch;
import gallop.search.Budget;
import gallop.search.FreshRunner;
import gallop.search.Inputs;
import gallop.search.Oracle;
import gallop.search.Search;
import gallop.search.Strategy;
import gallop.search.WarmRunner;
import gallop.spec.Recipe;
import gallop.spec.Spec;
import gallop.trial.Trial;
import gallop.verdict.Verdict;
import gallop.warm.worker.WarmPrograms;
import gallop.warm.worker.Workers;
import gallop.watch.Finding;
import gallop.watch.Sanitizer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/**
 * Searches many small inputs warm. Some faults need a lucky value and not an extreme one, and fresh
 * JVMs would try too few.
 */
final class Screening implements Strategy {
  static final String NAME = "a small random input";
  private static final int MOST_INPUTS = 24_000;
  private static final int LARGEST_SIZE = 8;
  private static final long SMALL_VALUE = 9;
  // It gets a fifth of the probe's time.
  private static final int PART_OF_THE_TIME = 5;
  // Every sixth input takes the numbers that the solution and the spec mention.
  private static final int CONSTANTS_EVERY = 6;
  private static final int LONGER_SIZE = 200;

  private final Spec spec;
  private final ProbeOptions options;
  private final FreshRunner fresh;
  private final Consumer<String> notes;
  // The lines that have wrapped without failing, and how many of them the workers know of.
  private final Set<Integer> harmless = ConcurrentHashMap.newKeySet();
  private int unwatched;
  // Those among them that had no effect on an output which nothing could judge.
  private final Set<Integer> idle = ConcurrentHashMap.newKeySet();
  // A reference may be a brute force, which manages only the shortest inputs.
  private boolean asksReference;

  Screening(
      Scratch scratch,
      Inputs inputs,
      List<Oracle> oracles,
      ProbeOptions options,
      Consumer<String> notes) {
    spec = inputs.spec().orElseThrow();
    this.options = options;
    this.notes = notes;
    List<Oracle> all = new ArrayList<>(oracles);
    all.add(
        (trial, workspace) -> {
          for (Finding wrap : trial.findings()) {
            harmless.add(wrap.number());
            if (trial.verdict() == Verdict.OK && !Finding.isExcused(wrap.number())) {
              idle.add(wrap.number());
            }
          }
          return trial;
        });
    fresh = new FreshRunner(scratch, inputs, all, false);
  }

  /** How long one pass over the small inputs may take. */
  static long millis(ProbeOptions options) {
    return options.millis() / PART_OF_THE_TIME;
  }

  /**
   * Few elements, with values from their whole range, or now and then tiny ones. In between come
   * inputs near the constants. Some of those are longer, so that a size can meet a constant too.
   */
  static Recipe smallRecipe(Spec spec, long seed, long run, boolean mayBeLonger) {
    long round = run / CONSTANTS_EVERY;
    if (run % CONSTANTS_EVERY == CONSTANTS_EVERY - 1) {
      boolean longer = mayBeLonger && round % 4 == 3;
      long size = longer ? LONGER_SIZE / spec.depth() / spec.depth() : 1 + round % 4;
      return new Recipe(run, Recipe.of(~seed, run, false).seed(), Draws.Mode.CONSTANTS, Tape.EMPTY)
          .withReach(spec.reach(size, Long.MAX_VALUE));
    }
    long plain = run - round;
    long value = plain % 5 == 4 ? SMALL_VALUE : Long.MAX_VALUE;
    return Recipe.of(seed, plain, true)
        .withRun(run)
        .withReach(spec.reach(1 + plain % LARGEST_SIZE, value));
  }

  @Override
  public Optional<Recipe> recipe(long run) {
    return Optional.of(smallRecipe(spec, options.seed(), run, !asksReference))
        .filter(any -> !isOutdated());
  }

  @Override
  public boolean isFailure(Trial trial) {
    return trial.verdict().blamesSolution();
  }

  @Override
  public void learn(Trial trial) {} // A small input is worth a mention only if it fails.

  private boolean isOutdated() {
    return harmless.size() > unwatched;
  }

  /**
   * A wrap stops a warm run. If it proves harmless, the search starts again with that line
   * unwatched. In the end the outputs are compared with the reference's. If nothing can judge them,
   * the unwatched lines are pushed, as they may do harm on another input.
   *
   * @param withNoReference empty where there is a reference, which knows better
   */
  Optional<Trial> find(
      Programs programs,
      Sanitizer sanitizer,
      List<Role> helpers,
      Optional<Plausibility> withNoReference)
      throws IOException, InterruptedException {
    sanitizer.constants().forEach(constant -> harmless.add(constant.number()));
    Optional<Trial> found;
    do {
      unwatched = harmless.size();
      found =
          search(
              sanitizer.stoppingAt(line -> !(Finding.isExcused(line) || harmless.contains(line))),
              helpers,
              withNoReference);
    } while (found.isEmpty() && isOutdated());
    unwatched = Integer.MAX_VALUE;
    if (found.isEmpty() && withNoReference.isEmpty()) {
      asksReference = true;
      return search(programs, List.of(Role.REFERENCE, Role.CHECKER), Optional.empty());
    } else if (!idle.isEmpty()) {
      Iterator<Programs> pushed = sanitizer.pushing(idle::contains).iterator();
      while (found.isEmpty() && pushed.hasNext()) {
        found = search(pushed.next(), List.of(Role.REFERENCE), Optional.empty());
      }
    }
    return found;
  }

  private Optional<Trial> search(
      Programs programs, List<Role> helpers, Optional<Plausibility> plausibility)
      throws IOException, InterruptedException {
    List<String> fallBacks = new ArrayList<>();
    try (Workers workers =
        new Workers(WarmPrograms.ofSolution(programs, helpers, Optional.of(spec), plausibility))) {
      Optional<Trial> found =
          new Search(this, fresh, options.jobs(), () -> {})
              .find(
                  new WarmRunner(workers, fresh, fallBacks::add),
                  MOST_INPUTS,
                  new Budget(millis(options)));
      if (found.isEmpty() && !isOutdated()) {
        fallBacks.forEach(why -> notes.accept("fewer small inputs were tried, as " + why));
      }
      return found;
    }
  }
}
