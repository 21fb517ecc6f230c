/**
 * Sums of ranges in an array whose elements change. A sum must fit a long. It needs 8n bytes. Other
 * methods take O(log n).
 */
final class FenwickTree {
  // tree[i] is the sum of the elements [i - lowbit(i), i), where lowbit(i) is i & -i.
  private final long[] tree;

  /** Starts with n zeros. Takes O(n). */
  public FenwickTree(int n) {
    tree = new long[Require.size(n) + 1];
  }

  /** Takes O(n). */
  public FenwickTree(long[] values) {
    this(values.length);
    System.arraycopy(values, 0, tree, 1, values.length);
    for (int i = 1; i < tree.length; i++) {
      int above = i + (i & -i);
      if (above < tree.length) {
        tree[above] += tree[i];
      }
    }
  }

  /** Takes O(1). */
  public int size() {
    return tree.length - 1;
  }

  public void add(int index, long amount) {
    Require.index(index, tree.length - 1);
    for (int i = index + 1; i < tree.length; i += i & -i) {
      tree[i] += amount;
    }
  }

  /** Returns the sum of [from, to). */
  public long sum(int from, int to) {
    Require.range(from, to, tree.length - 1);
    // The two prefixes share their nodes from where the walks meet.
    long sum = 0;
    int end = to;
    for (; end > from; end &= end - 1) {
      sum += tree[end];
    }
    for (int start = from; start > end; start &= start - 1) {
      sum -= tree[start];
    }
    return sum;
  }

  /** Returns the largest to with sum(0, to) at most the limit. No element may be negative. */
  public int maxPrefix(long limit) {
    Require.that(limit >= 0, "the limit must be 0 or more", limit);
    int to = 0;
    long left = limit;
    for (int step = Integer.highestOneBit(tree.length); step > 0; step >>= 1) {
      if (to + step < tree.length && tree[to + step] <= left) {
        to += step;
        left -= tree[to];
      }
    }
    return to;
  }
}
