import java.util.Arrays;

/**
 * Shortest paths where edges may be negative, and the cycles that make a path ever shorter. The
 * number of vertices times any weight must be within 2^62. An undirected negative edge is such a
 * cycle by itself. Each method takes O(n m).
 */
final class BellmanFord {
  private final Graph graph;
  private final ShortestPaths paths;
  private final long[] distance;
  // The vertices that the last round brought nearer. After round k, a distance is that of the
  // shortest walk of at most k edges, so it cannot overflow.
  private int[] changed;
  private final int[] changedInRound;

  /**
   * Finds the paths from the nearest of the sources. A vertex that a negative cycle leads to has
   * the distance ShortestPaths.UNBOUNDED.
   */
  public static ShortestPaths paths(Graph graph, int... sources) {
    BellmanFord search = new BellmanFord(graph, sources);
    // After n rounds, each negative cycle still has a vertex that changes.
    ShortestPaths onward = ShortestPaths.breadthFirst(graph, search.changed);
    for (int v = 0; v < graph.vertices(); v++) {
      if (onward.distance(v) != ShortestPaths.UNREACHABLE) {
        search.distance[v] = ShortestPaths.UNBOUNDED;
      }
    }
    return search.paths;
  }

  /** Returns the vertices of one negative cycle in their order, or null if the graph has none. */
  public static int[] negativeCycle(Graph graph) {
    int[] all = new int[graph.vertices()];
    for (int v = 0; v < all.length; v++) {
      all[v] = v;
    }
    BellmanFord search = new BellmanFord(graph, all);
    return search.changed.length == 0 ? null : search.cycleBehind(search.changed[0]);
  }

  private BellmanFord(Graph graph, int[] sources) {
    graph.requireSummableWeights();
    this.graph = graph;
    paths = new ShortestPaths(graph, sources);
    distance = paths.distances();
    changed = sources;
    changedInRound = new int[graph.vertices()];
    for (int round = 1; round <= graph.vertices() && changed.length > 0; round++) {
      play(round);
    }
  }

  private void play(int round) {
    long[] before = new long[changed.length];
    for (int i = 0; i < changed.length; i++) {
      before[i] = distance[changed[i]];
    }
    IntList nearer = new IntList();
    for (int i = 0; i < changed.length; i++) {
      relax(changed[i], before[i], round, nearer);
    }
    changed = nearer.toArray();
  }

  private void relax(int vertex, long here, int round, IntList nearer) {
    int[] starts = graph.starts();
    int[] targets = graph.targets();
    long[] weights = graph.arcWeights();
    for (int arc = starts[vertex]; arc < starts[vertex + 1]; arc++) {
      int next = targets[arc];
      if (here + weights[arc] < distance[next]) {
        paths.reach(next, vertex, here + weights[arc]);
        if (changedInRound[next] < round) {
          changedInRound[next] = round;
          nearer.add(next);
        }
      }
    }
  }

  /**
   * The way back from a vertex that changed in round n never ends, so n steps lead into a cycle.
   */
  private int[] cycleBehind(int vertex) {
    int[] way = new int[graph.vertices() + 1];
    int last = vertex;
    for (int step = 0; step < graph.vertices(); step++) {
      last = paths.previous(last);
    }
    int start = way.length;
    int at = last;
    do {
      way[--start] = at;
      at = paths.previous(at);
    } while (at != last);
    return Arrays.copyOfRange(way, start, way.length);
  }
}
