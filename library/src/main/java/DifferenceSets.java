/**
 * Union-find that also keeps differences. It learns facts such as x[a] - x[b] = 5 about n unknown
 * values, and tells what follows from them. Other methods take amortised O(alpha(n)).
 */
final class DifferenceSets {
  // 0 if there is none.
  private final long modulus;
  // For a root, link[a] is the number of other elements in its set. Otherwise ~link[a] is a's
  // parent.
  private final int[] link;
  // x[a] less the value of a's parent, and 0 for a root.
  private final long[] offset;

  /** Each difference that follows from the facts must fit a long. Takes O(n). */
  public DifferenceSets(int n) {
    this(n, 0);
  }

  /**
   * Keeps the differences under a modulus, or exactly if that is 0. Modulo 2, a fact puts two
   * elements on the same side or on opposite sides. Takes O(n).
   */
  public DifferenceSets(int n, long modulus) {
    Require.that(modulus >= 0, "the modulus must be 0 or more", modulus);
    this.modulus = modulus;
    link = new int[Require.size(n)];
    offset = new long[n];
  }

  /** Returns the element that stands for the set of a until that set is next merged. */
  public int find(int a) {
    Require.index(a, link.length);
    if (link[a] >= 0) {
      return a;
    }
    int parent = ~link[a];
    int root =
        find(parent); // The smaller set goes under the larger, so this is log n deep at most.
    offset[a] = plus(offset[a], offset[parent]);
    link[a] = ~root;
    return root;
  }

  /**
   * Learns that x[a] - x[b] is the difference. If earlier facts contradict that, it learns nothing
   * and returns false.
   */
  public boolean union(int a, int b, long difference) {
    int rootA = find(a);
    int rootB = find(b);
    long betweenRoots = minus(difference, minus(offset[a], offset[b]));
    if (rootA == rootB) {
      return betweenRoots == 0;
    } else if (link[rootA] < link[rootB]) {
      attach(rootA, rootB, betweenRoots);
    } else {
      attach(rootB, rootA, minus(0, betweenRoots));
    }
    return true;
  }

  /** Tells whether the difference of the two is known. */
  public boolean connected(int a, int b) {
    return find(a) == find(b);
  }

  /** Returns x[a] - x[b]. The two must be connected. */
  public long difference(int a, int b) {
    Require.that(connected(a, b), "the two elements must be connected");
    return minus(offset[a], offset[b]);
  }

  /** Returns the number of elements in the set of a. */
  public int size(int a) {
    return link[find(a)] + 1;
  }

  private void attach(int child, int root, long difference) {
    link[root] += link[child] + 1;
    link[child] = ~root;
    offset[child] = difference;
  }

  private long plus(long a, long b) {
    return modulus == 0 ? a + b : Modular.add(a, b, modulus);
  }

  private long minus(long a, long b) {
    return modulus == 0 ? a - b : Modular.subtract(a, b, modulus);
  }
}
