package gallop.shrink;

import gallop.draws.Tape;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Takes draws off the tape of a generator, whose structure can only be guessed at. */
final class TapeDeletions implements Deletions {
  private static final int MOST_PROBES = 64;
  private static final int PROBES_PER_RANGE = 8;
  private static final int LONGEST_PLAIN_RUN = 4;
  private static final int MOST_COLUMNS = 4;
  // A draw with more values than this is a real number, scaled by the generator.
  private static final long FINE_GRAINED = 1L << 23;

  private final Candidates candidates;

  /** Setting a count to lower saves this many draws: those of one element. */
  private record Step(long lower, int draws) {}

  TapeDeletions(Candidates candidates) {
    this.candidates = candidates;
  }

  /** They are found by lowering them. */
  @Override
  public List<Integer> counts() throws IOException, InterruptedException {
    List<Integer> counts = new ArrayList<>();
    Map<Long, Integer> probesByRange = new HashMap<>();
    Tape tape = candidates.tape();
    for (int i = 0, probes = 0; i < tape.length() && probes < MOST_PROBES; i++) {
      if (probesByRange.merge(tape.max(i), 1, Integer::sum) <= PROBES_PER_RANGE) {
        probes++;
        if (tape.value(i) > 0 && (saved(i, tape.value(i) - 1) > 0 || saved(i, 0) > 0)) {
          counts.add(i);
        }
      }
    }
    return counts;
  }

  private int saved(int index, long value) throws IOException, InterruptedException {
    long[] draws = candidates.tape().values();
    draws[index] = value;
    return draws.length - candidates.drawsUsed(draws);
  }

  /** The least lowering of a count that saves draws. */
  private Optional<Step> step(int count) throws IOException, InterruptedException {
    Tape tape = candidates.tape();
    if (count >= tape.length() || tape.value(count) == 0) {
      return Optional.empty();
    }
    long lower = tape.value(count) - 1;
    if (tape.max(count) > FINE_GRAINED && saved(count, lower) <= 0) {
      long tooHigh = lower;
      for (lower = 0; tooHigh - lower > 1; ) {
        long middle = (lower + tooHigh) >>> 1;
        if (saved(count, middle) > 0) {
          lower = middle;
        } else {
          tooHigh = middle;
        }
      }
    }
    int draws = saved(count, lower);
    return draws > 0 ? Optional.of(new Step(lower, draws)) : Optional.empty();
  }

  @Override
  public void deleteElements(int count) throws IOException, InterruptedException {
    Optional<Step> step = step(count);
    if (step.isPresent() && step.get().lower() + 1 == candidates.tape().value(count)) {
      deleteInBulk(count, step.get().draws());
      step = step(count);
    }
    for (int at = count + 1; step.isPresent() && at < candidates.tape().length(); at++) {
      if (deleteOne(count, step.get(), at)) {
        step = step(count);
        at--;
      }
    }
    // Where elements differ in length, as the tests of one file do, the first can end anywhere.
    for (int length = 1;
        step.isPresent() && count + length < candidates.tape().length();
        length++) {
      if (offer(count, step.get().lower(), count + 1, length)) {
        step = step(count);
        length = 0;
      }
    }
  }

  private void deleteInBulk(int count, int drawsEach) throws IOException, InterruptedException {
    for (int elements = Integer.highestOneBit(candidates.tape().length() / drawsEach);
        elements > 1;
        elements /= 2) {
      int length = elements * drawsEach;
      int at = count + 1;
      while (at + length <= candidates.tape().length()
          && candidates.tape().value(count) >= elements) {
        if (!offer(count, candidates.tape().value(count) - elements, at, length)) {
          at += length;
        }
      }
    }
  }

  /** An element's draws lie side by side, or one in each of several arrays of the same length. */
  private boolean deleteOne(int count, Step step, int at) throws IOException, InterruptedException {
    if (offer(count, step.lower(), at, step.draws())) {
      return true;
    }
    int columns = step.draws();
    // The arrays' length is the draw plus the least that the generator allows, mostly 0, 1 or 2. A
    // real number says nothing of it, so then the arrays are taken to fill the tape, or nearly.
    Tape tape = candidates.tape();
    long guess =
        tape.max(count) > FINE_GRAINED
            ? (tape.length() - count - 1) / columns - 2
            : tape.value(count);
    for (long height = guess;
        height <= guess + 2 && columns > 1 && columns <= MOST_COLUMNS;
        height++) {
      long[] draws = tape.values();
      if (height > 1 && at + (columns - 1) * height < draws.length) {
        draws[count] = step.lower();
        for (int column = columns - 1; column >= 0; column--) {
          draws = without(draws, (int) (at + column * height), 1);
        }
        if (candidates.offer(draws)) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean offer(int count, long lower, int at, int length)
      throws IOException, InterruptedException {
    long[] draws = candidates.tape().values();
    draws[count] = lower;
    // A better tape of the same length is kept, but it is no reason to try the same place again.
    return at + length <= draws.length
        && candidates.offer(without(draws, at, length))
        && candidates.tape().length() < draws.length;
  }

  /** Such as a rejected value, or a turn of a loop on a coin. */
  @Override
  public void deleteRuns() throws IOException, InterruptedException {
    for (int length = LONGEST_PLAIN_RUN; length > 0; length--) {
      for (int at = candidates.tape().length() - length; at >= 0; at--) {
        if (at + length <= candidates.tape().length()) {
          candidates.offer(without(candidates.tape().values(), at, length));
        }
      }
    }
  }

  private static long[] without(long[] draws, int at, int length) {
    long[] rest = Arrays.copyOf(draws, draws.length - length);
    System.arraycopy(draws, at + length, rest, at, rest.length - at);
    return rest;
  }
}
