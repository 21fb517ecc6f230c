package gallop.stress;

import gallop.stress.worker.Attempt;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** What is known of the passing runs, in memory that does not grow with their number. */
final class Tally {
  private static final int MOST_HASHES = 1 << 15;

  private final long startNanos = System.nanoTime();
  // The hashes of all inputs that end in droppedBits zero bits: a fair sample of the distinct ones.
  private final Set<Long> hashes = new HashSet<>();
  private int droppedBits;
  private long runs;
  private Attempt largest;
  private Attempt slowest;
  // Edited draws vary even where the generator ignores its seed, so these count plain runs only.
  private long plainRuns;
  private long firstPlainHash;
  private boolean varied;

  synchronized void add(Attempt pass) throws IOException {
    long hash = hash(pass.input().orElseThrow().bytes());
    runs++;
    if (Long.numberOfTrailingZeros(hash) >= droppedBits
        && hashes.add(hash)
        && hashes.size() > MOST_HASHES) {
      droppedBits++;
      hashes.removeIf(kept -> Long.numberOfTrailingZeros(kept) < droppedBits);
    }
    if (!pass.plan().isEdited()) {
      if (plainRuns++ == 0) {
        firstPlainHash = hash;
      }
      varied |= hash != firstPlainHash;
    }
    if (largest == null || isLarger(pass, largest)) {
      largest = pass;
    }
    if (slowest == null || pass.nanos() > slowest.nanos()) {
      slowest = pass;
    }
  }

  /** A tie goes to the earlier run, whichever lane came first. */
  private static boolean isLarger(Attempt a, Attempt b) {
    long difference = a.input().orElseThrow().size() - b.input().orElseThrow().size();
    return difference > 0 || (difference == 0 && a.plan().run() < b.plan().run());
  }

  private static long hash(byte[] bytes) {
    long hash = bytes.length;
    for (byte b : bytes) {
      hash = Long.rotateLeft((hash ^ b) * 0x9E3779B97F4A7C15L, 23);
    }
    return new SplittableRandom(hash).nextLong();
  }

  synchronized List<Attempt> largestAndSlowest() {
    return Stream.of(largest, slowest).filter(Objects::nonNull).distinct().toList();
  }

  /** How many plain runs there were, if they all had the same input; else 0. */
  synchronized long runsOfOneInput() {
    return varied ? 0 : plainRuns;
  }

  /** Other lanes may have run ahead of the run at which a search stopped. */
  synchronized void countOnly(long firstRuns) {
    runs = firstRuns;
  }

  long millis() {
    return (System.nanoTime() - startNanos) / 1_000_000;
  }

  synchronized StressResult.Progress progress() {
    long distinct = Math.min(runs, (long) hashes.size() << droppedBits);
    return new StressResult.Progress(runs, millis() / 1000.0, distinct, droppedBits == 0);
  }
}
