package gallop.stress;

import gallop.input.Recipe;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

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

  // The clock stands until start-up is over, and while any lane waits for an audit.
  private int pauses;
  private long chargedNanos;
  private OptionalLong runningSince = OptionalLong.empty();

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

  private long elapsedNanos() {
    return chargedNanos
        + (runningSince.isPresent() ? System.nanoTime() - runningSince.getAsLong() : 0);
  }

  synchronized void stopAt(long run) {
    stopped = true;
    end = Math.min(end, run);
  }

  synchronized void pause() {
    pauses++;
    chargedNanos = elapsedNanos();
    runningSince = OptionalLong.empty();
  }

  synchronized void resume() {
    if (--pauses == 0) {
      runningSince = OptionalLong.of(System.nanoTime());
    }
  }
}
