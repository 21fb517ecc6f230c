package gallop.stress;

import gallop.problem.Problem;
import gallop.verdict.Judge;
import gallop.verdict.RunErrors;
import gallop.warm.worker.Trial;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What is known of the runs that did not fail, in memory that does not grow with their number. */
final class Tally {
  private static final int MOST_HASHES = 1 << 15;
  private static final int MOST_NOTES = 8;
  private static final int MOST_HANGS = 3;

  private final TimeShares shares = new TimeShares();
  private long startNanos;
  // The hashes of all inputs that end in droppedBits zero bits: a fair sample of the distinct ones.
  private final Set<Long> hashes = new HashSet<>();
  private int droppedBits;
  private long runs;
  private Trial largest;
  private Trial slowest;
  private final Set<String> notes = new LinkedHashSet<>();
  private boolean sawAnswer;

  // Edited draws vary even where the generator ignores its seed, so these count plain runs only.
  private long plainRuns;
  private long firstPlainHash;
  private boolean varied;

  private long leftOut;
  private Trial firstLeftOut;
  private int hangs;
  private long skipped;
  private Trial firstSkipped;

  synchronized void startClock() {
    startNanos = System.nanoTime();
  }

  synchronized void add(Trial pass) throws IOException {
    shares.add(pass);
    long hash = pass.input().hash();
    runs++;
    if (Long.numberOfTrailingZeros(hash) >= droppedBits
        && hashes.add(hash)
        && hashes.size() > MOST_HASHES) {
      droppedBits++;
      hashes.removeIf(kept -> Long.numberOfTrailingZeros(kept) < droppedBits);
    }
    if (!pass.input().recipe().isEdited()) {
      if (plainRuns++ == 0) {
        firstPlainHash = hash;
      }
      varied |= hash != firstPlainHash;
    }
    if (largest == null || isLarger(pass, largest)) {
      largest = pass;
    }
    if (slowest == null || pass.result().wallNanos() > slowest.result().wallNanos()) {
      slowest = pass;
    }
    sawAnswer |= !pass.result().notes().contains(Judge.EMPTY_ANSWER);
    for (String note : pass.result().notes()) {
      if (notes.size() < MOST_NOTES && !note.equals(Judge.EMPTY_ANSWER)) {
        notes.add(note);
      }
    }
  }

  /** A tie goes to the earlier run, whichever lane came first. */
  private static boolean isLarger(Trial a, Trial b) {
    long difference = a.input().content().size() - b.input().content().size();
    return difference > 0 || (difference == 0 && a.run() < b.run());
  }

  synchronized void leaveOut(Trial trial) {
    leftOut++;
    hangs += trial.result().outcome().message().contains(RunErrors.HANG) ? 1 : 0;
    if (firstLeftOut == null || trial.run() < firstLeftOut.run()) {
      firstLeftOut = trial;
    }
  }

  /** Counts a run that had no input within the constraints. */
  synchronized void skip(Trial trial) {
    skipped++;
    if (firstSkipped == null || trial.run() < firstSkipped.run()) {
      firstSkipped = trial;
    }
  }

  /** Whether pushed draws cost more time than they are worth. */
  synchronized boolean hasTooManyHangs() {
    return hangs >= MOST_HANGS;
  }

  /** What the passes had to say. */
  synchronized List<String> notes() {
    return List.copyOf(notes);
  }

  /** The inputs that the search had to do without. */
  synchronized List<String> omissions() {
    List<String> all = new ArrayList<>();
    if (leftOut > 0) {
      all.add(
          leftOut
              + (leftOut == 1 ? " pushed input was" : " pushed inputs were")
              + " left out, and plain draws used instead; on the first, "
              + firstLeftOut.result().outcome().message());
    }
    if (skipped > 0) {
      all.add(
          skipped
              + (skipped == 1 ? " run was" : " runs were")
              + " left out; on the first, "
              + firstSkipped.result().outcome().message());
    }
    if (hasTooManyHangs()) {
      all.add(
          "no more draws were pushed to their bounds after a helper hung on "
              + hangs
              + " such inputs");
    }
    return all;
  }

  synchronized Optional<String> whatTakesTheTime(Problem problem) {
    return shares.note(problem);
  }

  synchronized List<Trial> largestAndSlowest() {
    return Stream.of(largest, slowest).filter(Objects::nonNull).distinct().toList();
  }

  /** How many plain runs there were, if they all had the same input; else 0. */
  synchronized long runsOfOneInput() {
    return varied ? 0 : plainRuns;
  }

  /** Whether any pass had an answer that a silent solution would have missed. */
  synchronized boolean sawAnswer() {
    return sawAnswer;
  }

  /** Other lanes may have run ahead of the run at which a search stopped. */
  synchronized void countOnly(long firstRuns) {
    runs = firstRuns;
  }

  synchronized StressResult.Progress progress() {
    long distinct = Math.min(runs, (long) hashes.size() << droppedBits);
    long millis = (System.nanoTime() - startNanos) / 1_000_000;
    return new StressResult.Progress(runs, millis / 1000.0, distinct, droppedBits == 0);
  }
}
