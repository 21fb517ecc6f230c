/**
 * Sorts integers so that no input makes it slow: one stable counting sort for each digit, the
 * lowest first. Arrays.sort on primitives is quadratic on crafted input in Java 8.
 *
 * <p>From 1,024 values up there is a pass for each 11 bits of the gap between the smallest and the
 * largest: three for 0 to 10^9. Besides the result, order needs 4n bytes and sort up to 24n. Each
 * method takes O(n).
 */
final class RadixSort {
  private static final int SHORT = 32;
  private static final int MAX_DIGIT_BITS = 11;
  // Long loops go a block a call: a JVM compiles a method after about a hundred such calls, but
  // interprets a single loop for 60,000 rounds.
  private static final int BLOCK = 64;

  private final long[] keys;
  private final int digitBits;
  // The indices of the keys, sorted by the bits below shift, and room for their next order.
  private int[] order;
  private int[] nextOrder;
  private int shift;
  // place[d] is where in nextOrder the next key with digit d goes.
  private int[] place;
  private long smallest = Long.MAX_VALUE;
  private long largest = Long.MIN_VALUE;

  public static void sort(int[] values) {
    long[] keys = new long[values.length];
    for (int i = 0; i < values.length; i++) {
      keys[i] = values[i];
    }
    sort(keys);
    for (int i = 0; i < values.length; i++) {
      values[i] = (int) keys[i];
    }
  }

  public static void sort(long[] values) {
    long[] keys = values.clone();
    int[] order = order(keys);
    for (int i = 0; i < values.length; i++) {
      values[i] = keys[order[i]];
    }
  }

  /** Returns the indices of keys, by ascending key and among equal keys by index. */
  public static int[] order(long[] keys) {
    return keys.length <= SHORT ? byInsertion(keys) : new RadixSort(keys).run();
  }

  private static int[] byInsertion(long[] keys) {
    int[] order = new int[keys.length];
    for (int i = 0; i < keys.length; i++) {
      int at = i;
      for (; at > 0 && keys[order[at - 1]] > keys[i]; at--) {
        order[at] = order[at - 1];
      }
      order[at] = i;
    }
    return order;
  }

  private RadixSort(long[] keys) {
    this.keys = keys;
    order = new int[keys.length];
    nextOrder = new int[keys.length];
    // A short array gets narrow digits, or its buckets would cost more than its keys.
    digitBits = Math.min(MAX_DIGIT_BITS, bitLength(keys.length));
  }

  private int[] run() {
    int n = keys.length;
    for (int start = 0; start < n; start += BLOCK) {
      survey(start, Math.min(start + BLOCK, n));
    }
    for (shift = 0; shift < bitLength(largest - smallest); shift += digitBits) {
      place = new int[(1 << digitBits) + 1];
      for (int start = 0; start < n; start += BLOCK) {
        count(start, Math.min(start + BLOCK, n));
      }
      for (int digit = 1; digit < place.length; digit++) {
        place[digit] += place[digit - 1];
      }
      for (int start = 0; start < n; start += BLOCK) {
        distribute(start, Math.min(start + BLOCK, n));
      }
      int[] spare = order;
      order = nextOrder;
      nextOrder = spare;
    }
    return order;
  }

  private void survey(int start, int end) {
    for (int i = start; i < end; i++) {
      order[i] = i;
      smallest = Math.min(smallest, keys[i]);
      largest = Math.max(largest, keys[i]);
    }
  }

  /** Counts each digit one place up, so that running sums give the number of lower digits. */
  private void count(int start, int end) {
    for (int i = start; i < end; i++) {
      place[digit(keys[i]) + 1]++;
    }
  }

  private void distribute(int start, int end) {
    for (int i = start; i < end; i++) {
      nextOrder[place[digit(keys[order[i]])]++] = order[i];
    }
  }

  /** The gap to the smallest key always fits 64 bits without a sign. */
  private int digit(long key) {
    return (int) ((key - smallest) >>> shift) & ((1 << digitBits) - 1);
  }

  private static int bitLength(long bits) {
    return Long.SIZE - Long.numberOfLeadingZeros(bits);
  }
}
