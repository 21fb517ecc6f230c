package gallop.stress;

import gallop.spec.Recipe;
import java.util.ArrayList;
import java.util.List;

/**
 * Deals run numbers to the lanes, in order, until the time is up or a run stops the search. Every
 * run before a stop is finished, so the first stop is the same for any number of lanes.
 */
final class Schedule {
  private final StressOptions options;
  private long first;
  private long next;
  private long end;
  private boolean stopped;

  // The clock runs only while some lane searches: not while all wait for start-up or an audit.
  private int searching;
  private long chargedNanos;
  private long since;

  Schedule(StressOptions options) {
    this.options = options;
  }

  /** Deals the runs from first up to end, in what is left of the time. */
  synchronized void start(long firstRun, long endRun) {
    first = firstRun;
    next = firstRun;
    end = Math.min(endRun, options.runs());
    stopped = false;
  }

  /** At most so many recipes, and none when the search is over. */
  synchronized List<Recipe> deal(int most, boolean edges) {
    List<Recipe> recipes = new ArrayList<>();
    if (wants(next)) {
      while (recipes.size() < most && next < end) {
        recipes.add(Recipe.of(options.seed(), next++, edges));
      }
    }
    return recipes;
  }

  /** Whether a run still matters. The first always does, however short the time. */
  synchronized boolean wants(long run) {
    return run < end && (stopped || run == first || !isTimeUp());
  }

  synchronized boolean isTimeUp() {
    return elapsedNanos() / 1_000_000 >= options.millis();
  }

  synchronized long elapsedNanos() {
    return chargedNanos + (searching > 0 ? System.nanoTime() - since : 0);
  }

  /** Gives back the time that one lane has lost to a run that does not count. */
  synchronized void refund(long nanos) {
    chargedNanos -= nanos / options.jobs();
  }

  synchronized void stopAt(long run) {
    stopped = true;
    end = Math.min(end, run);
  }

  /** Tells that one more lane is searching, or with -1, one less. */
  synchronized void searching(int change) {
    chargedNanos = elapsedNanos();
    since = System.nanoTime();
    searching += change;
  }
}
