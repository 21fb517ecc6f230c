package gallop.shrink;

import gallop.draws.Tape;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToLongFunction;
import java.util.function.LongUnaryOperator;

/** The passes that change the values of draws. Any success may shorten the tape under them. */
final class Lowerings {
  private static final int FEW = 3;
  private static final int REACH = 8;
  private static final int SHORT_TAPE = 16;

  private final Candidates candidates;

  Lowerings(Candidates candidates) {
    this.candidates = candidates;
  }

  private Tape tape() {
    return candidates.tape();
  }

  void lowerAll() throws IOException, InterruptedException {
    zeroRuns();
    for (List<Integer> range : groups(tape()::max)) {
      rank(range);
    }
    for (List<Integer> equal : groups(tape()::value)) {
      if (equal.size() > 1) {
        moveToward(0, equal);
      }
    }
    for (int i = 0; i < tape().length(); i++) {
      lower(i);
    }
    for (int from = 0; from < tape().length(); from++) {
      for (int to = from + 1; to <= from + REACH; to++) {
        transfer(from, to);
      }
    }
  }

  void lower(int index) throws IOException, InterruptedException {
    moveToward(0, List.of(index));
  }

  private void zeroRuns() throws IOException, InterruptedException {
    for (int length = Integer.highestOneBit(tape().length()); length > 1; length /= 2) {
      for (int at = 0; at + length <= tape().length(); at += length) {
        long[] draws = tape().values();
        Arrays.fill(draws, at, at + length, 0);
        candidates.offer(draws);
      }
    }
  }

  /** Replaces values by their ranks, which keeps every order and tie, and the shape of a graph. */
  private void rank(List<Integer> range) throws IOException, InterruptedException {
    long[] draws = tape().values();
    long[] sorted =
        range.stream()
            .filter(i -> i < draws.length)
            .mapToLong(i -> draws[i])
            .sorted()
            .distinct()
            .toArray();
    edit(range, value -> Arrays.binarySearch(sorted, value));
  }

  /** Sets the draws to one value, as near to the target as bisection can get it. */
  private void moveToward(long target, List<Integer> indexes)
      throws IOException, InterruptedException {
    if (indexes.get(0) >= tape().length()) {
      return;
    }
    long works = tape().value(indexes.get(0));
    long direction = Long.signum(works - target);
    for (int i = 0; i < FEW && target + i * direction != works; i++) {
      if (set(indexes, target + i * direction)) {
        return;
      }
    }
    for (long fails = target; Math.abs(works - fails) > 1; ) {
      long middle = fails + (works - fails) / 2;
      if (set(indexes, middle)) {
        works = middle;
      } else {
        fails = middle;
      }
    }
  }

  /** Moves value to a later draw, which keeps a sum; or lowers both, which keeps a difference. */
  private void transfer(int from, int to) throws IOException, InterruptedException {
    if (to >= tape().length() || tape().value(from) == 0) {
      return;
    }
    long[] moved = tape().values();
    long amount = Math.min(moved[from], tape().max(to) - moved[to]);
    moved[from] -= amount;
    moved[to] += amount;
    if (amount <= 0 || !candidates.offer(moved)) {
      long common = Math.min(tape().value(from), tape().value(to));
      edit(List.of(from, to), value -> value - common);
    }
  }

  /** Bisection misses a small value where only some fail, such as the multiples of seven. */
  void tryDigits() throws IOException, InterruptedException {
    int most = tape().length() <= SHORT_TAPE ? 99 : 9;
    for (int i = 0; i < tape().length(); i++) {
      for (int small = FEW;
          small <= most && i < tape().length() && tape().value(i) > (small > 9 ? 99 : 9);
          small++) {
        set(List.of(i), small);
      }
    }
  }

  /** The lowest draw of a range such as -10^9 to 10^9 is the longest to read; its middle is 0. */
  void centre() throws IOException, InterruptedException {
    for (List<Integer> range : groups(tape()::max)) {
      if (range.get(0) < tape().length()) {
        long middle = tape().max(range.get(0)) / 2;
        for (int below = 0; below <= FEW; below++) {
          long shift = middle - below;
          edit(range, value -> Math.max(0, value + shift));
        }
      }
    }
    for (List<Integer> equal : groups(tape()::value)) {
      centre(equal);
    }
    for (int i = 0; i < tape().length(); i++) {
      centre(List.of(i));
    }
  }

  private void centre(List<Integer> indexes) throws IOException, InterruptedException {
    if (indexes.get(0) < tape().length()) {
      moveToward((tape().max(indexes.get(0)) + 1) >>> 1, indexes);
    }
  }

  private boolean set(List<Integer> indexes, long newValue)
      throws IOException, InterruptedException {
    return edit(indexes, value -> newValue);
  }

  private boolean edit(List<Integer> indexes, LongUnaryOperator change)
      throws IOException, InterruptedException {
    long[] draws = tape().values();
    for (int index : indexes) {
      if (index < draws.length) {
        draws[index] = change.applyAsLong(draws[index]);
      }
    }
    return candidates.offer(draws);
  }

  /** The tape's indexes, grouped by a key. */
  private Collection<List<Integer>> groups(IntToLongFunction key) {
    Map<Long, List<Integer>> groups = new LinkedHashMap<>();
    for (int i = 0; i < tape().length(); i++) {
      groups.computeIfAbsent(key.applyAsLong(i), k -> new ArrayList<>()).add(i);
    }
    return groups.values();
  }
}
