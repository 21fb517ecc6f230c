import java.util.Arrays;

/**
 * The shortest paths to every vertex from the nearest of some sources. A distance must fit a long;
 * a vertex that is farther counts as unreachable. For negative edges see BellmanFord, and for all
 * pairs FloydWarshall.
 */
final class ShortestPaths {
  /** The distance where there is no path. */
  public static final long UNREACHABLE = Long.MAX_VALUE;

  /** The distance where a negative cycle makes the path ever shorter. */
  public static final long UNBOUNDED = Long.MIN_VALUE;

  private final Graph graph;
  private final int[] starts;
  private final long[] distance;
  // The vertex before v on its path, plus 1. So it is 0 for a source, and for one not yet reached.
  private final int[] previous;

  /** Counts edges, whatever they weigh. Takes O(n + m). */
  public static ShortestPaths breadthFirst(Graph graph, int... sources) {
    ShortestPaths paths = new ShortestPaths(graph, sources);
    IntQueue queue = new IntQueue();
    for (int source : sources) {
      queue.add(source);
    }
    while (!queue.isEmpty()) {
      paths.spread(queue.poll(), queue);
    }
    return paths;
  }

  /** Adds up weights. Throws if it meets a negative one. Takes O(n + m log m). */
  public static ShortestPaths dijkstra(Graph graph, int... sources) {
    ShortestPaths paths = new ShortestPaths(graph, sources);
    LongHeap heap = new LongHeap();
    for (int source : sources) {
      heap.add(0, source);
    }
    while (!heap.isEmpty()) {
      paths.settleNearest(heap);
    }
    return paths;
  }

  ShortestPaths(Graph graph, int[] sources) {
    this.graph = graph;
    starts = graph.starts();
    distance = new long[graph.vertices()];
    previous = new int[graph.vertices()];
    Arrays.fill(distance, UNREACHABLE);
    for (int source : sources) {
      Require.index(source, distance.length);
      distance[source] = 0;
    }
  }

  /** Returns UNREACHABLE if there is no path. Takes O(1). */
  public long distance(int vertex) {
    Require.index(vertex, distance.length);
    return distance[vertex];
  }

  /**
   * Returns the vertices from a source to this one, or none if there is no shortest path. Takes
   * O(its length).
   */
  public int[] path(int vertex) {
    boolean exists = distance(vertex) != UNREACHABLE && distance(vertex) != UNBOUNDED;
    int length = 0;
    for (int v = exists ? vertex : -1; v >= 0; v = previous(v)) {
      length++;
    }
    int[] path = new int[length];
    for (int v = vertex; length > 0; v = previous(v)) {
      path[--length] = v;
    }
    return path;
  }

  long[] distances() {
    return distance;
  }

  /** The vertex before this one on its path, or -1. */
  int previous(int vertex) {
    return previous[vertex] - 1;
  }

  void reach(int vertex, int from, long length) {
    distance[vertex] = length;
    previous[vertex] = from + 1;
  }

  private void spread(int vertex, IntQueue queue) {
    int[] targets = graph.targets();
    for (int arc = starts[vertex]; arc < starts[vertex + 1]; arc++) {
      int next = targets[arc];
      if (distance[next] == UNREACHABLE) {
        reach(next, vertex, distance[vertex] + 1);
        queue.add(next);
      }
    }
  }

  private void settleNearest(LongHeap heap) {
    int vertex = heap.peekItem();
    long here = heap.poll();
    if (here > distance[vertex]) {
      return; // It came into the heap again, by a shorter way.
    }
    int[] targets = graph.targets();
    long[] weights = graph.arcWeights();
    for (int arc = starts[vertex]; arc < starts[vertex + 1]; arc++) {
      int next = targets[arc];
      long weight = weights[arc];
      Require.that(weight >= 0, "a weight must be 0 or more", weight);
      if (weight < distance[next] - here) {
        reach(next, vertex, here + weight);
        heap.add(here + weight, next);
      }
    }
  }
}
