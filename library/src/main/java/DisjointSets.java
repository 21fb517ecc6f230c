/**
 * Keeps the elements 0 to n - 1 in sets that can be merged (union-find). It uses union by size and
 * path halving, and needs 4n bytes. Any other element throws IndexOutOfBoundsException. Other
 * methods take amortised O(alpha(n)).
 */
final class DisjointSets {
  // Each set is a tree. If x is a root, link[x] is the number of other elements in its set, so a
  // new array of zeros is ready for use. Otherwise link[x] is negative, and ~link[x] is its parent.
  private final int[] link;

  @SuppressWarnings("UnusedVariable") // A trimmed copy may only write it.
  private int count;

  /** Starts with each element in a set of its own. Takes O(n). */
  public DisjointSets(int n) {
    if (n < 0) {
      throw new IllegalArgumentException("a negative number of elements: " + n);
    }
    link = new int[n];
    count = n;
  }

  /** Returns the element that stands for the set of x until that set is next merged. */
  public int find(int x) {
    while (link[x] < 0) {
      int parent = ~link[x];
      if (link[parent] >= 0) {
        return parent;
      }
      link[x] = link[parent]; // From now on x skips its parent.
      x = ~link[x];
    }
    return x;
  }

  /** Merges the sets of a and b. Returns false if they were one set already. */
  public boolean union(int a, int b) {
    int rootA = find(a);
    int rootB = find(b);
    if (rootA == rootB) {
      return false;
    }
    int larger = link[rootA] >= link[rootB] ? rootA : rootB;
    int smaller = larger == rootA ? rootB : rootA;
    link[larger] += link[smaller] + 1;
    link[smaller] = ~larger;
    count--;
    return true;
  }

  public boolean connected(int a, int b) {
    return find(a) == find(b);
  }

  /** Returns the number of elements in the set of x. */
  public int size(int x) {
    return link[find(x)] + 1;
  }

  /** Returns the number of sets. */
  public int count() {
    return count;
  }

  /**
   * Returns the elements of each set, ascending, and the sets by their first element. Takes O(n).
   */
  public int[][] groups() {
    int[][] groups = new int[count][];
    // For a root: its set's place among the groups, and how many elements that has so far.
    int[] place = new int[link.length];
    int[] filled = new int[link.length];
    for (int x = 0, started = 0; x < link.length; x++) {
      int root = find(x);
      if (filled[root] == 0) {
        place[root] = started;
        groups[started++] = new int[size(root)];
      }
      groups[place[root]][filled[root]++] = x;
    }
    return groups;
  }
}
