package gallop.stress;

import gallop.trial.Trial;
import gallop.verdict.Cause;
import gallop.verdict.Note;
import java.io.IOException;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;

/** What is known of the runs that did not fail, in memory that does not grow with their number. */
final class Tally {
  private static final int MOST_DISTINCT = 30_000;
  private static final int MOST_NOTES = 8;
  private static final int ENOUGH_TO_TELL = 50;

  private final long startNanos = System.nanoTime();
  private final Set<Long> hashes = new HashSet<>();
  private final Set<Note> notes = new LinkedHashSet<>();
  private long runs;
  private boolean sawAnswer;
  private long largestBytes;
  private long skipped;
  private String firstSkipped = "";

  void add(Trial trial) throws IOException {
    if (trial.endedEarly()) {
      firstSkipped = skipped++ == 0 ? trial.message() : firstSkipped;
      return;
    }
    runs++;
    largestBytes = Math.max(largestBytes, trial.input().content().size());
    if (hashes.size() < MOST_DISTINCT) {
      hashes.add(trial.input().hash());
    }
    sawAnswer |= trial.cause() != Cause.Plain.EMPTY_ANSWER;
    if (notes.size() < MOST_NOTES) {
      notes.addAll(trial.result().notes());
    }
  }

  /** What the passes had to say. */
  Set<Note> notes() {
    return notes;
  }

  boolean isMostlyLeftOut() {
    return skipped > ENOUGH_TO_TELL + runs;
  }

  /** Tells of the runs that had no input within the constraints, or no answer. */
  Optional<String> omission() {
    String were = skipped == 1 ? " run was" : " runs were";
    return Optional.of(skipped + were + " left out; on the first, " + firstSkipped)
        .filter(any -> skipped > 0);
  }

  /** Whether any pass had an answer that a silent solution would have missed. */
  boolean sawAnswer() {
    return sawAnswer;
  }

  void countOnly(long firstRuns) {
    runs = Math.min(runs, firstRuns);
  }

  StressResult.Progress progress() {
    long millis = (System.nanoTime() - startNanos) / 1_000_000;
    return new StressResult.Progress(
        runs,
        millis / 1000.0,
        Math.min(runs, hashes.size()),
        hashes.size() < MOST_DISTINCT,
        largestBytes);
  }
}
