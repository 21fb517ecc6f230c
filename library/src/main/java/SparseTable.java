import java.util.function.LongBinaryOperator;

/**
 * The minimum, maximum or the like of any range of a fixed array. The operation must be
 * associative, and not mind an element that counts twice: gcd, and, or will do, and a sum will not.
 *
 * <p>The table is over blocks of 16 elements, so it needs only about 32n bytes. Other methods take
 * O(n).
 */
final class SparseTable {
  private static final int BLOCK_BITS = 4;
  private static final int BLOCK = 1 << BLOCK_BITS;

  private final LongBinaryOperator operation;
  private final long[] values;
  // The result from the start of i's block through i, and from i through the end of its block.
  private final long[] prefix;
  private final long[] suffix;
  // table[k][b] is the result over the 2^k blocks from b on.
  private final long[][] table;

  public static SparseTable min(long[] values) {
    return new SparseTable(values, Operation.MIN);
  }

  public static SparseTable max(long[] values) {
    return new SparseTable(values, Operation.MAX);
  }

  public SparseTable(long[] values, LongBinaryOperator operation) {
    this.operation = operation;
    this.values = values.clone();
    prefix = values.clone();
    suffix = values.clone();
    int blocks = (values.length + BLOCK - 1) >> BLOCK_BITS;
    table = new long[log2(Math.max(1, blocks)) + 1][];
    table[0] = new long[blocks];
    for (int block = 0; block < blocks; block++) {
      table[0][block] = fillBlock(block * BLOCK, Math.min(values.length, (block + 1) * BLOCK));
    }
    for (int k = 1; k < table.length; k++) {
      table[k] = doubled(table[k - 1], 1 << (k - 1));
    }
  }

  /** Returns the result over [from, to), which must not be empty. Takes O(1). */
  public long query(int from, int to) {
    Require.range(from, to, values.length);
    Require.that(from < to, "the range's length must be 1 or more", to - from);
    // The blocks [first, end) lie wholly between those of the two outer elements.
    int first = (from >> BLOCK_BITS) + 1;
    int end = (to - 1) >> BLOCK_BITS;
    if (first > end) {
      return scan(from, to);
    }
    long result = suffix[from];
    if (first < end) {
      int k = log2(end - first);
      result = operation.applyAsLong(result, table[k][first]);
      result = operation.applyAsLong(result, table[k][end - (1 << k)]);
    }
    return operation.applyAsLong(result, prefix[to - 1]);
  }

  private long scan(int from, int to) {
    long result = values[from];
    for (int i = from + 1; i < to; i++) {
      result = operation.applyAsLong(result, values[i]);
    }
    return result;
  }

  private long fillBlock(int from, int to) {
    for (int i = from + 1, j = to - 2; i < to; i++, j--) {
      prefix[i] = operation.applyAsLong(prefix[i - 1], prefix[i]);
      suffix[j] = operation.applyAsLong(suffix[j], suffix[j + 1]);
    }
    return suffix[from];
  }

  private long[] doubled(long[] row, int width) {
    long[] next = new long[row.length - width];
    for (int block = 0; block < next.length; block++) {
      next[block] = operation.applyAsLong(row[block], row[block + width]);
    }
    return next;
  }

  private static int log2(int n) {
    return Integer.SIZE - 1 - Integer.numberOfLeadingZeros(n);
  }
}
