import java.util.Arrays;
import java.util.function.LongBinaryOperator;
import java.util.function.LongPredicate;

/**
 * Combines any range of an array whose elements change. The operation must be associative, and need
 * not be commutative. It needs at most 32n bytes.
 *
 * <p>An element is one long, which can hold two ints. For more, see TupleSegmentTree. Other methods
 * take O(log n).
 */
final class SegmentTree {
  private final int size;
  private final int leaves;
  private final long identity;
  private final LongBinaryOperator operation;
  // Node 1 is the root, and tree[i] combines tree[2i] and tree[2i + 1]. Element i is the leaf
  // tree[leaves + i], and the leaves beyond the elements hold the identity.
  private final long[] tree;

  /** Takes O(n). */
  public static SegmentTree sum(long[] values) {
    return new SegmentTree(values, 0, Operation.SUM);
  }

  /** Takes O(n). */
  public static SegmentTree min(long[] values) {
    return new SegmentTree(values, Long.MAX_VALUE, Operation.MIN);
  }

  /** Takes O(n). */
  public static SegmentTree max(long[] values) {
    return new SegmentTree(values, Long.MIN_VALUE, Operation.MAX);
  }

  /**
   * The identity is the result for an empty range: combined with any value, it gives that value.
   * Takes O(n).
   */
  public SegmentTree(long[] values, long identity, LongBinaryOperator operation) {
    this.identity = identity;
    this.operation = operation;
    size = Require.size(values.length);
    leaves = Integer.highestOneBit(Math.max(1, 2 * size - 1));
    tree = new long[2 * leaves];
    System.arraycopy(values, 0, tree, leaves, size);
    Arrays.fill(tree, leaves + size, tree.length, identity);
    for (int node = leaves - 1; node > 0; node--) {
      pull(node);
    }
  }

  /** Takes O(1). */
  public int size() {
    return size;
  }

  /** Takes O(1). */
  public long get(int index) {
    Require.index(index, size);
    return tree[leaves + index];
  }

  public void set(int index, long value) {
    Require.index(index, size);
    tree[leaves + index] = value;
    for (int node = (leaves + index) >> 1; node > 0; node >>= 1) {
      pull(node);
    }
  }

  /** Combines the elements [from, to), from left to right. */
  public long query(int from, int to) {
    Require.range(from, to, size);
    if (from == 0 && to == size) {
      return tree[1];
    }
    // The range is cut where it is most round. The bits of each part's length name its nodes, so
    // there is no test at each level that the processor would have to guess.
    int start = leaves + from;
    int end = leaves + to;
    int middle = end & -Integer.highestOneBit((start - 1) ^ end);
    long left = identity;
    for (int rest = middle - start; rest > 0; rest &= rest - 1) {
      left =
          operation.applyAsLong(left, tree[(middle - rest) >> Integer.numberOfTrailingZeros(rest)]);
    }
    long right = identity;
    for (int rest = end - middle; rest > 0; rest &= rest - 1) {
      right =
          operation.applyAsLong(
              tree[((middle + rest) >> Integer.numberOfTrailingZeros(rest)) - 1], right);
    }
    return operation.applyAsLong(left, right);
  }

  /**
   * Returns the largest to for which query(from, to) passes the test. The identity must pass, and
   * once a range fails, so must all longer ones.
   */
  public int maxRight(int from, LongPredicate test) {
    Require.range(from, size, size);
    Require.that(test.test(identity), "the test must pass for an empty range");
    long passed = identity;
    int to = from;
    // Steps grow as long as they pass, and then halve.
    for (int most = leaves; to < size && most > 0; ) {
      int width = Math.min(most, Integer.lowestOneBit(leaves + to));
      long longer = operation.applyAsLong(passed, tree[(leaves + to) / width]);
      if (test.test(longer)) {
        passed = longer;
        to += width;
      } else {
        most = width / 2;
      }
    }
    return Math.min(to, size);
  }

  /** The mirror of maxRight: the smallest from for which query(from, to) passes. */
  public int minLeft(int to, LongPredicate test) {
    Require.range(0, to, size);
    Require.that(test.test(identity), "the test must pass for an empty range");
    long passed = identity;
    int from = to;
    for (int most = leaves; from > 0 && most > 0; ) {
      int width = Math.min(most, Integer.lowestOneBit(from));
      long longer = operation.applyAsLong(tree[(leaves + from) / width - 1], passed);
      if (test.test(longer)) {
        passed = longer;
        from -= width;
      } else {
        most = width / 2;
      }
    }
    return from;
  }

  private void pull(int node) {
    tree[node] = operation.applyAsLong(tree[2 * node], tree[2 * node + 1]);
  }
}
