import java.util.Arrays;

/** Small jobs on arrays. Other methods take O(log n). */
final class Sequences {
  private Sequences() {}

  /** Returns a copy with 1 added to each value, for a judge that counts from 1. Takes O(n). */
  public static int[] countedFromOne(int[] indices) {
    int[] copy = new int[indices.length];
    for (int i = 0; i < indices.length; i++) {
      copy[i] = indices[i] + 1;
    }
    return copy;
  }

  /** In an ascending array, returns the first index whose value is at least this, or the length. */
  public static int lowerBound(long[] sorted, long value) {
    return lowerBound(sorted, 0, sorted.length, value);
  }

  /** The same within [from, to); to if there is none. */
  public static int lowerBound(long[] sorted, int from, int to, long value) {
    Require.range(from, to, sorted.length);
    // The answer is in [low, low + length]. The step has no branch that depends on the values.
    int low = from;
    for (int length = to - from; length > 0; length >>= 1) {
      int half = (length + 1) >> 1;
      low += half & isBelow(sorted[low + half - 1], value);
    }
    return low;
  }

  /** Returns the first index whose value is above this, or the length. */
  public static int upperBound(long[] sorted, long value) {
    return value == Long.MAX_VALUE ? sorted.length : lowerBound(sorted, value + 1);
  }

  public static int lowerBound(int[] sorted, long value) {
    int low = 0;
    for (int length = sorted.length; length > 0; length >>= 1) {
      int half = (length + 1) >> 1;
      low += half & isBelow(sorted[low + half - 1], value);
    }
    return low;
  }

  public static int upperBound(int[] sorted, long value) {
    return value == Long.MAX_VALUE ? sorted.length : lowerBound(sorted, value + 1);
  }

  /** All ones if a < b, and else 0: the sign of a - b, mended where that overflows. */
  private static int isBelow(long a, long b) {
    long difference = a - b;
    return (int) ((difference ^ ((a ^ b) & (difference ^ a))) >> 63);
  }

  /** Returns the different values in ascending order. Takes O(n). */
  public static long[] distinct(long[] values) {
    long[] sorted = values.clone();
    RadixSort.sort(sorted);
    int count = 0;
    for (long value : sorted) {
      if (count == 0 || sorted[count - 1] != value) {
        sorted[count++] = value;
      }
    }
    return Arrays.copyOf(sorted, count);
  }

  /** Returns for each value its index in distinct(values). Takes O(n). */
  public static int[] compress(long[] values) {
    int[] order = RadixSort.order(values);
    int[] ranks = new int[values.length];
    for (int i = 1; i < order.length; i++) {
      ranks[order[i]] = ranks[order[i - 1]] + (values[order[i]] == values[order[i - 1]] ? 0 : 1);
    }
    return ranks;
  }

  /**
   * Returns for each label from 0 to count - 1 the indices that have it, in ascending order. Takes
   * O(n + count).
   */
  public static int[][] groups(int[] labels, int count) {
    int[] sizes = new int[Require.size(count)];
    for (int label : labels) {
      Require.index(label, count);
      sizes[label]++;
    }
    int[][] groups = new int[count][];
    for (int label = 0; label < count; label++) {
      groups[label] = new int[sizes[label]];
    }
    for (int i = labels.length - 1; i >= 0; i--) {
      groups[labels[i]][--sizes[labels[i]]] = i;
    }
    return groups;
  }

  /**
   * Rearranges the values into the next order in a dictionary; repeats are fine. After the last it
   * sorts them ascending, and returns false. Takes O(n).
   */
  public static boolean nextPermutation(int[] values) {
    // The longest tail that never rises is at its last order already.
    int tail = Math.max(0, values.length - 1);
    while (tail > 0 && values[tail - 1] >= values[tail]) {
      tail--;
    }
    for (int i = tail, j = values.length - 1; i < j; i++, j--) {
      swap(values, i, j);
    }
    if (tail == 0) {
      return false;
    }
    int larger = tail;
    while (values[larger] <= values[tail - 1]) {
      larger++;
    }
    swap(values, tail - 1, larger);
    return true;
  }

  private static void swap(int[] values, int i, int j) {
    int value = values[i];
    values[i] = values[j];
    values[j] = value;
  }
}
