import java.util.Arrays;

/**
 * The distances between all pairs of vertices. Edges may be negative, and the number of vertices
 * times any weight must be within 2^62.
 */
final class FloydWarshall {
  private static final long FAR = ShortestPaths.UNREACHABLE;
  private static final long UNBOUNDED = ShortestPaths.UNBOUNDED;

  private FloydWarshall() {}

  /**
   * Returns distance[from][to]. That is ShortestPaths.UNREACHABLE if there is no path, and
   * ShortestPaths.UNBOUNDED if a negative cycle lies on the way. Takes O(n^3 + m).
   */
  public static long[][] distances(Graph graph) {
    long[][] distance = byOneEdge(graph);
    for (int via = 0; via < distance.length; via++) {
      if (distance[via][via] < 0) {
        unbound(distance[via]);
      }
      for (long[] row : distance) {
        if (row[via] != FAR) {
          shorten(row, row[via], distance[via]);
        }
      }
    }
    return distance;
  }

  private static long[][] byOneEdge(Graph graph) {
    graph.requireSummableWeights();
    int n = graph.vertices();
    long[][] distance = new long[n][n];
    for (int v = 0; v < n; v++) {
      Arrays.fill(distance[v], FAR);
      distance[v][v] = 0;
      for (int i = 0; i < graph.degree(v); i++) {
        int next = graph.target(v, i);
        distance[v][next] = Math.min(distance[v][next], graph.weight(graph.edge(v, i)));
      }
    }
    return distance;
  }

  /** A cycle is marked as soon as it shows, so no sum goes round it until it overflows. */
  private static void unbound(long[] row) {
    for (int to = 0; to < row.length; to++) {
      row[to] = row[to] == FAR ? FAR : UNBOUNDED;
    }
  }

  private static void shorten(long[] row, long first, long[] onward) {
    for (int to = 0; to < row.length; to++) {
      long second = onward[to];
      long through = first == UNBOUNDED || second == UNBOUNDED ? UNBOUNDED : first + second;
      if (second != FAR && through < row[to]) {
        row[to] = through;
      }
    }
  }
}
