import java.util.Arrays;
import java.util.function.LongPredicate;

/**
 * A segment tree that can also update a whole range at once. It needs at most 48n bytes.
 *
 * <p>A value and an update are one long each, which can hold two ints; for more, see
 * TupleSegmentTree. Say what they mean in Rules, or take sum, min or max, whose updates add. Other
 * methods take O(log n).
 */
final class LazySegmentTree {
  /** What values and updates mean. */
  public interface Rules {
    /** Must be associative, and need not be commutative. */
    long combine(long left, long right);

    /** Returns the value of a range of this length once each of its elements is updated. */
    long apply(long update, long value, int length);

    /** Returns the one update that does the earlier and then the later. */
    long compose(long earlier, long later);
  }

  private final int size;
  private final int height;
  private final int leaves;
  private final long identity;
  private final long noUpdate;
  private final Rules rules;
  // Node 1 is the root, node i has the children 2i and 2i + 1, and element i is node leaves + i.
  // tree[i] is right but for the updates that are pending above it; pending[i] has reached node i
  // and not yet its children. A node that reaches beyond the elements never gets an update.
  private final long[] tree;
  private final long[] pending;

  /** Takes O(n). */
  public static LazySegmentTree sum(long[] values) {
    return adding(values, Operation.SUM);
  }

  /** Takes O(n). */
  public static LazySegmentTree min(long[] values) {
    return adding(values, Operation.MIN);
  }

  /** Takes O(n). */
  public static LazySegmentTree max(long[] values) {
    return adding(values, Operation.MAX);
  }

  private static LazySegmentTree adding(long[] values, Operation operation) {
    Rules rules =
        new Rules() {
          @Override
          public long combine(long left, long right) {
            return operation.applyAsLong(left, right);
          }

          @Override
          public long apply(long update, long value, int length) {
            return value + (operation.identity == 0 ? update * length : update);
          }

          @Override
          public long compose(long earlier, long later) {
            return earlier + later;
          }
        };
    return new LazySegmentTree(values, operation.identity, 0, rules);
  }

  /**
   * The identity is the value of an empty range. noUpdate stands for doing nothing; the rules never
   * see it, so for "set to x" any long will do that is no x. Takes O(n).
   */
  public LazySegmentTree(long[] values, long identity, long noUpdate, Rules rules) {
    this.identity = identity;
    this.noUpdate = noUpdate;
    this.rules = rules;
    size = Require.size(values.length);
    leaves = Integer.highestOneBit(Math.max(1, 2 * size - 1));
    height = Integer.numberOfTrailingZeros(leaves);
    tree = new long[2 * leaves];
    pending = new long[leaves];
    System.arraycopy(values, 0, tree, leaves, size);
    Arrays.fill(tree, leaves + size, tree.length, identity);
    Arrays.fill(pending, noUpdate);
    for (int node = leaves - 1; node > 0; node--) {
      pull(node);
    }
  }

  /** Takes O(1). */
  public int size() {
    return size;
  }

  public long get(int index) {
    Require.index(index, size);
    return query(index, index + 1);
  }

  public void set(int index, long value) {
    Require.index(index, size);
    pushDownTo(leaves + index, 0);
    tree[leaves + index] = value;
    pullUpFrom(leaves + index, 0);
  }

  /** Updates each element of [from, to). */
  public void update(int from, int to, long update) {
    Require.range(from, to, size);
    if (from == to || update == noUpdate) {
      return;
    }
    int start = leaves + from;
    int end = leaves + to;
    pushAround(start, end);
    for (int at = start; at < end; ) {
      int level = widestLevel(at, end);
      applyTo(at >> level, level, update);
      at += 1 << level;
    }
    pullUpFrom(start, Integer.numberOfTrailingZeros(start));
    pullUpFrom(end - 1, Integer.numberOfTrailingZeros(end));
  }

  /** Combines the elements [from, to), from left to right. */
  public long query(int from, int to) {
    Require.range(from, to, size);
    long result = identity;
    int end = leaves + to;
    if (from < to) {
      pushAround(leaves + from, end);
    }
    for (int at = leaves + from; at < end; ) {
      int level = widestLevel(at, end);
      result = rules.combine(result, tree[at >> level]);
      at += 1 << level;
    }
    return result;
  }

  /**
   * Returns the largest to for which query(from, to) passes the test. The identity must pass, and
   * once a range fails, so must all longer ones.
   */
  public int maxRight(int from, LongPredicate test) {
    Require.range(from, size, size);
    Require.that(test.test(identity), "the test must pass for an empty range");
    pushDownTo(leaves + Math.min(from, leaves - 1), 0);
    long passed = identity;
    int to = from;
    // Steps grow as long as they pass, and then halve.
    for (int most = height; to < size && most >= 0; ) {
      int level = Math.min(most, Integer.numberOfTrailingZeros(leaves + to));
      int node = (leaves + to) >> level;
      long longer = rules.combine(passed, tree[node]);
      if (test.test(longer)) {
        passed = longer;
        to += 1 << level;
      } else {
        push(node, level);
        most = level - 1;
      }
    }
    return Math.min(to, size);
  }

  /** The mirror of maxRight: the smallest from for which query(from, to) passes. */
  public int minLeft(int to, LongPredicate test) {
    Require.range(0, to, size);
    Require.that(test.test(identity), "the test must pass for an empty range");
    pushDownTo(leaves + Math.max(0, to - 1), 0);
    long passed = identity;
    int from = to;
    for (int most = height; from > 0 && most >= 0; ) {
      int level = Math.min(most, Integer.numberOfTrailingZeros(from));
      int node = ((leaves + from) >> level) - 1;
      long longer = rules.combine(tree[node], passed);
      if (test.test(longer)) {
        passed = longer;
        from -= 1 << level;
      } else {
        push(node, level);
        most = level - 1;
      }
    }
    return from;
  }

  // A node of level k has 2^k leaves below it.

  /** The level of the largest node that starts at this leaf and does not pass the end. */
  private static int widestLevel(int leaf, int end) {
    return Integer.numberOfTrailingZeros(leaf | Integer.highestOneBit(end - leaf));
  }

  /** Clears the nodes that lie partly inside the leaves [start, end) and partly outside. */
  private void pushAround(int start, int end) {
    pushDownTo(start, Integer.numberOfTrailingZeros(start));
    pushDownTo(end - 1, Integer.numberOfTrailingZeros(end));
  }

  private void pushDownTo(int leaf, int lowest) {
    for (int level = height; level > lowest; level--) {
      push(leaf >> level, level);
    }
  }

  private void pullUpFrom(int leaf, int lowest) {
    for (int level = lowest + 1; level <= height; level++) {
      pull(leaf >> level);
    }
  }

  private void push(int node, int level) {
    if (level > 0 && pending[node] != noUpdate) {
      applyTo(2 * node, level - 1, pending[node]);
      applyTo(2 * node + 1, level - 1, pending[node]);
      pending[node] = noUpdate;
    }
  }

  private void applyTo(int node, int level, long update) {
    tree[node] = rules.apply(update, tree[node], 1 << level);
    if (level > 0) {
      pending[node] = pending[node] == noUpdate ? update : rules.compose(pending[node], update);
    }
  }

  private void pull(int node) {
    tree[node] = rules.combine(tree[2 * node], tree[2 * node + 1]);
  }
}
