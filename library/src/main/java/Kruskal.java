import java.util.Arrays;

/**
 * Finds a minimum spanning forest of any undirected graph with n vertices and m edges: take the
 * edges from light to heavy, and keep each one that joins two trees. Weights may be any long, and
 * loops and parallel edges are fine. It needs at most 8m + 8n bytes.
 */
final class Kruskal {
  // Edges go a block a call, which a JVM compiles much sooner than one long loop.
  private static final int BLOCK = 64;

  private final DisjointSets trees;
  // The edges by weight. The forest so far, edges[0..kept), overwrites those that had their turn.
  private final int[] edges;
  private int kept;
  // The ends of the current block's edges.
  private final int[] blockFrom = new int[BLOCK];
  private final int[] blockTo = new int[BLOCK];

  /**
   * Returns the indices of the forest's edges, lightest first; among equal weights the lower index
   * is preferred. Edge i joins from[i] and to[i], both from 0 to n - 1, and weighs weight[i]. The
   * graph is connected exactly if n - 1 edges are returned. Takes O(n + m alpha(n)).
   */
  public static int[] minimumSpanningForest(int n, int[] from, int[] to, long[] weight) {
    if (from.length != weight.length || to.length != weight.length) {
      throw new IllegalArgumentException("from, to and weight differ in length");
    }
    Kruskal forest = new Kruskal(n, RadixSort.order(weight));
    for (int start = 0; start < weight.length; start += BLOCK) {
      int count = Math.min(BLOCK, weight.length - start);
      forest.fetchEnds(from, to, start, count);
      forest.join(start, count);
    }
    return Arrays.copyOf(forest.edges, forest.kept);
  }

  private Kruskal(int n, int[] edges) {
    this.trees = new DisjointSets(n);
    this.edges = edges;
  }

  /** These reads are scattered. In a loop with no branches, their cache misses overlap. */
  private void fetchEnds(int[] from, int[] to, int start, int count) {
    for (int i = 0; i < count; i++) {
      blockFrom[i] = from[edges[start + i]];
      blockTo[i] = to[edges[start + i]];
    }
  }

  private void join(int start, int count) {
    for (int i = 0; i < count; i++) {
      if (trees.union(blockFrom[i], blockTo[i])) {
        edges[kept++] = edges[start + i];
      }
    }
  }
}
