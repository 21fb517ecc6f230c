/**
 * The k-th smallest value in any range of a fixed array, and how many values of a range lie within
 * bounds. The values may be any long. Other methods take O(log n).
 */
final class WaveletMatrix {
  private final int size;
  private final long[] distinct;
  // A value's rank is its index in distinct. There is a row for each bit of the ranks, from the
  // highest down. A row has the order of the one above, but with those first that had a 0 there.
  // Of each rank it keeps its own bit: 32 in a word's low half, and in the high half the number of
  // ones before them.
  private final long[][] rows;
  private final int[] zeros;

  /** Takes O(n log n). */
  public WaveletMatrix(long[] values) {
    size = values.length;
    int[] ranks = Sequences.compress(values);
    distinct = byRank(values, ranks);
    // There is room for the rank distinct.length too, which a bound above all values has.
    int bits = Integer.SIZE - Integer.numberOfLeadingZeros(distinct.length);
    rows = new long[bits][];
    zeros = new int[bits];
    for (int bit = bits - 1; bit >= 0; bit--) {
      rows[bit] = row(ranks, bit);
      zeros[bit] = size - onesBefore(bit, size);
      ranks = zerosFirst(ranks, bit);
    }
  }

  /** Returns the value of [from, to) that has k values before it, in ascending order. */
  public long kthSmallest(int from, int to, int k) {
    Require.range(from, to, size);
    Require.index(k, to - from);
    int start = from;
    int end = to;
    int left = k;
    int rank = 0;
    for (int bit = rows.length - 1; bit >= 0; bit--) {
      int zerosInside = below(bit, end, 0) - below(bit, start, 0);
      int digit = left < zerosInside ? 0 : 1;
      left -= digit * zerosInside;
      rank |= digit << bit;
      start = below(bit, start, digit);
      end = below(bit, end, digit);
    }
    return distinct[rank];
  }

  /** Returns how many values of [from, to) are below the bound. */
  public int countBelow(int from, int to, long bound) {
    return countRanksBelow(from, to, Sequences.lowerBound(distinct, bound));
  }

  /** Returns how many values of [from, to) are at least low and below high. */
  public int countBetween(int from, int to, long low, long high) {
    return Math.max(0, countBelow(from, to, high) - countBelow(from, to, low));
  }

  /** Returns how many values of [from, to) are equal to this one. */
  public int count(int from, int to, long value) {
    int atMost = countRanksBelow(from, to, Sequences.upperBound(distinct, value));
    return atMost - countBelow(from, to, value);
  }

  private int countRanksBelow(int from, int to, int rank) {
    Require.range(from, to, size);
    int start = from;
    int end = to;
    int count = 0;
    for (int bit = rows.length - 1; bit >= 0; bit--) {
      int digit = (rank >> bit) & 1;
      count += digit * (below(bit, end, 0) - below(bit, start, 0));
      start = below(bit, start, digit);
      end = below(bit, end, digit);
    }
    return count;
  }

  /** Follows an index into the row below, among the ranks that have this digit. */
  private int below(int bit, int index, int digit) {
    int ones = onesBefore(bit, index);
    return digit == 0 ? index - ones : zeros[bit] + ones;
  }

  private int onesBefore(int bit, int index) {
    long word = rows[bit][index >> 5];
    return (int) (word >> 32) + Integer.bitCount((int) word & ((1 << (index & 31)) - 1));
  }

  private static long[] byRank(long[] values, int[] ranks) {
    int count = 0;
    for (int rank : ranks) {
      count = Math.max(count, rank + 1);
    }
    long[] distinct = new long[count];
    for (int i = 0; i < values.length; i++) {
      distinct[ranks[i]] = values[i];
    }
    return distinct;
  }

  private static long[] row(int[] ranks, int bit) {
    long[] words = new long[(ranks.length >> 5) + 1];
    for (int i = 0; i < ranks.length; i++) {
      words[i >> 5] |= ((ranks[i] >> bit) & 1L) << (i & 31);
    }
    for (int i = 1; i < words.length; i++) {
      words[i] |= ((words[i - 1] >> 32) + Integer.bitCount((int) words[i - 1])) << 32;
    }
    return words;
  }

  private int[] zerosFirst(int[] ranks, int bit) {
    int[] sorted = new int[size];
    int[] next = {0, zeros[bit]};
    for (int rank : ranks) {
      sorted[next[(rank >> bit) & 1]++] = rank;
    }
    return sorted;
  }
}
