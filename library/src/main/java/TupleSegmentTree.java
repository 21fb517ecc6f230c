import java.util.function.Predicate;

/**
 * A segment tree whose values, and updates of ranges if it has any, are several longs each: a sum
 * with its best prefix, say. The tuples lie side by side in one array, at most 4n of each kind, and
 * no node is an object. Other methods take O(log n).
 */
final class TupleSegmentTree {
  /** What the tuples mean. The arrays are only lent: do not keep them. */
  public interface Rules {
    /** Fills the result, which is another array than the two. Must be associative. */
    void combine(long[] left, long[] right, long[] result);

    /** Changes the value of a range of this length as if each of its elements were updated. */
    default void apply(long[] update, long[] value, int length) {
      throw new UnsupportedOperationException("to update a range, write apply and compose");
    }

    /** Changes the earlier update so that it then does the later one too. */
    default void compose(long[] earlier, long[] later) {
      throw new UnsupportedOperationException("to update a range, write apply and compose");
    }
  }

  private final int size;
  private final long[] identity;
  private final Rules rules;
  // Node 1 is the root, and node i has the children 2i and 2i + 1, which halve its range. Its value
  // is tuple i of tree, and is right but for the updates that are pending above it.
  private final long[] tree;
  // If isPending[i], tuple i of pending has reached node i and not yet its children. All three
  // arrays of updates are made by the first update, which tells their width.
  private final boolean[] isPending;
  private long[] pending;
  private long[] earlier;
  private long[] later;
  // Room for the tuples that the rules are shown.
  private final long[] left;
  private final long[] right;
  private final long[] result;

  /** Starts with n elements that are the identity, the value of an empty range. Takes O(n). */
  public TupleSegmentTree(int n, long[] identity, Rules rules) {
    this.identity = identity.clone();
    this.rules = rules;
    size = Require.size(n);
    int nodes = 2 * Integer.highestOneBit(Math.max(1, 2 * n - 1));
    tree = new long[Math.multiplyExact(nodes, identity.length)];
    isPending = new boolean[nodes];
    left = identity.clone();
    right = identity.clone();
    result = identity.clone();
    for (int node = 1; node < nodes; node++) {
      store(identity, tree, node);
    }
  }

  /** Takes O(1). */
  public int size() {
    return size;
  }

  public long[] get(int index) {
    Require.index(index, size);
    return query(index, index + 1);
  }

  public void set(int index, long... value) {
    Require.index(index, size);
    Require.that(value.length == identity.length, "a value must be as long as the identity");
    change(1, 0, size, index, index + 1, value, true);
  }

  /** Updates each element of [from, to). All updates must be of one length. */
  public void update(int from, int to, long... update) {
    Require.range(from, to, size);
    if (pending == null) {
      pending = new long[Math.multiplyExact(isPending.length, update.length)];
      earlier = update.clone();
      later = update.clone();
    }
    Require.that(update.length == later.length, "an update must be as long as the first one");
    if (from < to) {
      change(1, 0, size, from, to, update, false);
    }
  }

  /** Combines the elements [from, to), from left to right, into a new array. */
  public long[] query(int from, int to) {
    Require.range(from, to, size);
    long[] passed = identity.clone();
    extendRight(1, 0, size, from, to, passed, null);
    return passed;
  }

  /**
   * Returns the largest to for which query(from, to) passes the test. The identity must pass, and
   * once a range fails, so must all longer ones.
   */
  public int maxRight(int from, Predicate<long[]> test) {
    Require.range(from, size, size);
    Require.that(test.test(identity.clone()), "the test must pass for an empty range");
    return extendRight(1, 0, size, from, size, identity.clone(), test);
  }

  /** The mirror of maxRight: the smallest from for which query(from, to) passes. */
  public int minLeft(int to, Predicate<long[]> test) {
    Require.range(0, to, size);
    Require.that(test.test(identity.clone()), "the test must pass for an empty range");
    return extendLeft(1, 0, size, to, identity.clone(), test);
  }

  // In the rest, a node has the elements [start, end). No recursion is deeper than the tree.

  private void change(int node, int start, int end, int from, int to, long[] tuple, boolean sets) {
    if (from <= start && end <= to) {
      if (sets) {
        store(tuple, tree, node);
      } else {
        applyTo(node, end - start, tuple);
      }
    } else if (from < end && start < to) {
      int middle = push(node, start, end);
      change(2 * node, start, middle, from, to, tuple, sets);
      change(2 * node + 1, middle, end, from, to, tuple, sets);
      rules.combine(load(tree, 2 * node, left), load(tree, 2 * node + 1, right), result);
      store(result, tree, node);
    }
  }

  /** Takes in the node's part of [from, to) as far as it passes. Returns where it fails, or end. */
  private int extendRight(
      int node, int start, int end, int from, int to, long[] passed, Predicate<long[]> test) {
    if (end <= from || to <= start) {
      return end;
    } else if (from <= start && end <= to) {
      rules.combine(passed, load(tree, node, right), result);
      if (test == null || test.test(result)) {
        store(result, passed, 0);
        return end;
      } else if (end - start == 1) {
        return start;
      }
    }
    int middle = push(node, start, end);
    int reached = extendRight(2 * node, start, middle, from, to, passed, test);
    return reached < middle
        ? reached
        : extendRight(2 * node + 1, middle, end, from, to, passed, test);
  }

  private int extendLeft(
      int node, int start, int end, int to, long[] passed, Predicate<long[]> test) {
    if (to <= start) {
      return start;
    } else if (end <= to) {
      rules.combine(load(tree, node, left), passed, result);
      if (test.test(result)) {
        store(result, passed, 0);
        return start;
      } else if (end - start == 1) {
        return end;
      }
    }
    int middle = push(node, start, end);
    int reached = extendLeft(2 * node + 1, middle, end, to, passed, test);
    return reached > middle ? reached : extendLeft(2 * node, start, middle, to, passed, test);
  }

  /** Hands a pending update to the children, and returns where their ranges meet. */
  private int push(int node, int start, int end) {
    int middle = (start + end) >>> 1;
    if (isPending[node]) {
      isPending[node] = false;
      applyTo(2 * node, middle - start, load(pending, node, later));
      applyTo(2 * node + 1, end - middle, later);
    }
    return middle;
  }

  private void applyTo(int node, int length, long[] update) {
    rules.apply(update, load(tree, node, result), length);
    store(result, tree, node);
    if (isPending[node]) {
      rules.compose(load(pending, node, earlier), update);
    }
    store(isPending[node] ? earlier : update, pending, node);
    isPending[node] = length > 1;
  }

  private static long[] load(long[] tuples, int index, long[] into) {
    System.arraycopy(tuples, index * into.length, into, 0, into.length);
    return into;
  }

  private static void store(long[] tuple, long[] tuples, int index) {
    System.arraycopy(tuple, 0, tuples, index * tuple.length, tuple.length);
  }
}
