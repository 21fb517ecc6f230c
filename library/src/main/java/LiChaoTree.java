import java.util.Arrays;

/**
 * The least of many lines y = slope * x + intercept at any whole x. Lines and questions may come in
 * any order. For the greatest, negate the lines and the result. It needs at most one node a line.
 * Other methods take O(log(to - from)).
 */
final class LiChaoTree {
  private final long first;
  private final long last;
  // Node 0 has the whole range of x. A node keeps the line that is lowest at its middle, of those
  // that reached it. The x before and after that middle belong to children[2 * node] and
  // children[2 * node + 1], where 0 means none.
  private long[] slopes = {0};
  private long[] intercepts = {Long.MAX_VALUE};
  private int[] children = new int[2];
  private int nodes = 1;

  /** Serves the x in [from, to). Takes O(1). */
  public LiChaoTree(long from, long to) {
    Require.that(from < to, "the range of x must not be empty");
    first = from;
    last = to - 1;
  }

  /** The line's y must fit a long for every x of the range. */
  public void add(long slope, long intercept) {
    Require.that(
        fits(slope, intercept, first) && fits(slope, intercept, last),
        "a line's y must fit a long at both ends of the range");
    sink(slope, intercept);
  }

  /** Returns the least y at this x, or Long.MAX_VALUE if there is no line. */
  public long min(long x) {
    Require.that(x >= first && x <= last, "x must be within the tree's range", x);
    long least = Long.MAX_VALUE;
    long low = first;
    long high = last;
    int node = 0;
    do {
      least = Math.min(least, at(node, x));
      long middle = middle(low, high);
      low = x > middle ? middle + 1 : low;
      high = x < middle ? middle - 1 : high;
      node = x == middle ? 0 : children[2 * node + (x < middle ? 0 : 1)];
    } while (node != 0);
    return least;
  }

  /** At each node, the line that loses at the middle can still win on one side, and goes there. */
  private void sink(long newSlope, long newIntercept) {
    long slope = newSlope;
    long intercept = newIntercept;
    long low = first;
    long high = last;
    for (int node = 0; ; ) {
      long middle = middle(low, high);
      if (slope * middle + intercept < at(node, middle)) {
        slope = exchange(slopes, node, slope);
        intercept = exchange(intercepts, node, intercept);
      }
      boolean leftwards = slope > slopes[node];
      long end = leftwards ? low : high;
      if (slope * end + intercept >= at(node, end)) {
        return;
      }
      low = leftwards ? low : middle + 1;
      high = leftwards ? middle - 1 : high;
      int slot = 2 * node + (leftwards ? 0 : 1);
      if (children[slot] == 0) {
        addNode(slot, slope, intercept);
        return;
      }
      node = children[slot];
    }
  }

  private void addNode(int slot, long slope, long intercept) {
    if (nodes == slopes.length) {
      slopes = Arrays.copyOf(slopes, 2 * nodes);
      intercepts = Arrays.copyOf(intercepts, 2 * nodes);
      children = Arrays.copyOf(children, 4 * nodes);
    }
    slopes[nodes] = slope;
    intercepts[nodes] = intercept;
    children[slot] = nodes++;
  }

  private long at(int node, long x) {
    return slopes[node] * x + intercepts[node];
  }

  /** Half of the sum, rounded down, where the sum itself need not fit. */
  private static long middle(long low, long high) {
    return low + ((high - low) >>> 1);
  }

  private static long exchange(long[] values, int index, long value) {
    long old = values[index];
    values[index] = value;
    return old;
  }

  /** If y has wrapped round, it is at least 2^64 away from its rough value. */
  private static boolean fits(long slope, long intercept, long x) {
    return Math.abs((double) slope * x + intercept - (slope * x + intercept)) < 0x1p63;
  }
}
