package gallop.stress;

import gallop.search.Coverage;
import gallop.spec.Growth;
import gallop.spec.Recipe;
import gallop.spec.Spec;
import gallop.trial.Trial;
import gallop.verdict.Cause;
import gallop.verdict.Verdict;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Keeps a spec's inputs to what the programs can do quickly. A slow run is blamed on the variables
 * that went further in it than in any quick one, so a reference that is linear in k costs the
 * search nothing of a's range.
 */
public final class Ceiling {
  // If runs took longer than this, the search would try too few inputs. The bound is a time, so
  // the same seed may give other inputs on a slower machine.
  private static final long SLOW_NANOS = 50_000_000;

  // A reference that crashes on less than this has a bug, and not just a limit.
  private static final long SMALL = 16;
  private static final long AFTER_A_TIMEOUT = 1_000_000;
  private static final long RUN_OF_GUESSES = 100;

  private final Spec spec;
  private final List<Spec.Quantity> quantities;
  private final Growth growth;
  // How far each variable may go, and how far it has gone in a quick run. Like a reach, both are
  // distances from its simplest value.
  private final long[] ceilings;
  private final long[] proven;
  private final Coverage coverage;
  private final Map<String, String> reasons = new LinkedHashMap<>();
  private final Set<Long> slowOnce = new HashSet<>();
  private long fastestNanos;

  public Ceiling(Spec spec, Coverage coverage) {
    this.spec = spec;
    this.coverage = coverage;
    quantities = spec.quantities();
    growth = new Growth(spec);
    ceilings = new long[quantities.size()];
    Arrays.fill(ceilings, Long.MAX_VALUE);
    proven = new long[ceilings.length];
  }

  public synchronized Recipe fit(Recipe recipe) {
    return recipe.withReach(growth.reach(recipe.run(), recipe.seed(), ceilings));
  }

  /** For the shrinker's guesses: small sizes, and most often small values, which are quick. */
  public synchronized Recipe fitGuess(Recipe recipe) {
    long[] limits = ceilings.clone();
    Arrays.setAll(limits, i -> recipe.seed() % 8 == 0 ? limits[i] : Math.min(limits[i], 2 * SMALL));
    return recipe.withReach(growth.reach(RUN_OF_GUESSES, recipe.seed(), limits));
  }

  /** Fresh runs have another pace than warm ones. */
  synchronized void forgetPace() {
    fastestNanos = 0;
  }

  /** Learns from a trial, and returns whether its run is to be fitted and done again. */
  boolean wantsAgain(Trial trial) throws IOException {
    if (trial.isUnreadable() || (trial.verdict() != Verdict.AC && !trial.endedEarly())) {
      return false;
    }
    List<Long> values = spec.read(trial.input().content()).peaks();
    Recipe recipe = trial.recipe();
    return trial.endedEarly()
        ? failed(trial, efforts(recipe, values))
        : passed(trial, efforts(recipe, values), values);
  }

  /** How far each variable went. In l <= r, a large r has not gone far if l is large too. */
  private long[] efforts(Recipe recipe, List<Long> values) {
    long[] efforts = new long[values.size()];
    Arrays.setAll(
        efforts,
        i -> quantities.get(i).grows() ? Math.min(recipe.reach().get(i), values.get(i)) : 0);
    return efforts;
  }

  private synchronized boolean passed(Trial trial, long[] efforts, List<Long> values) {
    long nanos = trial.nanos();
    fastestNanos = fastestNanos == 0 ? nanos : Math.min(fastestNanos, nanos);
    long slow = SLOW_NANOS + 3 * fastestNanos;
    coverage.add(values);
    for (int i = 0; i < efforts.length; i++) {
      proven[i] = Math.max(proven[i], nanos < SLOW_NANOS / 8 + 2 * fastestNanos ? efforts[i] : 0);
    }
    if (nanos <= slow || isOutdated(trial.recipe())) {
      return false;
    } else if (slowOnce.add(trial.run())) {
      return true; // It may have been a pause of the machine.
    }
    for (int i : suspects(efforts, Growth.TINY, true)) {
      double share = efforts[i] > 1000 ? Math.max(0.01, (double) slow / (double) nanos / 2) : 0.75;
      lower(i, (long) ((double) efforts[i] * share), "a run took " + nanos / 1_000_000 + " ms");
    }
    return false;
  }

  private synchronized boolean failed(Trial trial, long[] efforts) {
    if (isOutdated(trial.recipe())) {
      return true;
    }
    boolean hang = trial.cause() == Cause.Plain.TIMEOUT;
    List<Integer> suspects = suspects(efforts, hang ? Growth.TINY : SMALL, hang);
    for (int i : suspects) {
      double known = (double) Math.max(1, Math.min(proven[i], efforts[i] / 2));
      lower(
          i,
          Math.min(AFTER_A_TIMEOUT, (long) Math.sqrt(known * (double) efforts[i])),
          hang ? "the reference was too slow" : trial.message());
    }
    return !suspects.isEmpty();
  }

  /** Whether it went past a ceiling that another run has set meanwhile. */
  private boolean isOutdated(Recipe recipe) {
    List<Long> reach = recipe.reach();
    return IntStream.range(0, ceilings.length).anyMatch(i -> reach.get(i) > ceilings[i]);
  }

  /**
   * The variables that went further than in any quick run. If there are none, no single variable
   * made the run slow, so with orTogether it lowers the sizes first and the values last.
   */
  private List<Integer> suspects(long[] efforts, long harmless, boolean orTogether) {
    List<Integer> large =
        IntStream.range(0, efforts.length).filter(i -> efforts[i] > harmless).boxed().toList();
    List<Integer> bold =
        large.stream()
            .filter(i -> efforts[i] / (quantities.get(i).isSize() ? 1 : 4) > proven[i])
            .toList();
    List<Integer> sizes =
        large.stream().filter(i -> quantities.get(i).isSize() && efforts[i] > SMALL / 2).toList();
    return !bold.isEmpty() || !orTogether ? bold : !sizes.isEmpty() ? sizes : large;
  }

  private void lower(int index, long ceiling, String why) {
    ceilings[index] = Math.max(Growth.TINY, Math.min(ceilings[index], ceiling));
    reasons.put(quantities.get(index).name(), why);
  }

  synchronized List<String> notes() {
    return coverage.reached().stream()
        .filter(one -> reasons.containsKey(one.name()) && one.peak() < one.limit())
        .map(
            one ->
                String.format(
                    Locale.US,
                    "%s was kept smaller, up to %,d of %,d, as with more of it %s",
                    one.name(),
                    one.peak(),
                    one.limit(),
                    reasons.get(one.name())))
        .toList();
  }

  /** Undoes all lowering, once a crash has proved to have nothing to do with size. */
  synchronized void lift() {
    Arrays.fill(ceilings, Long.MAX_VALUE);
    reasons.clear();
  }
}
