import java.util.Arrays;

/**
 * The shortest paths to every vertex from the nearest of some sources. A distance must fit a long;
 * a vertex that is farther counts as unreachable.
 */
final class ShortestPaths {
  public static final long UNREACHABLE = Long.MAX_VALUE;

  private final Graph graph;
  private final int[] starts;
  private final long[] distance;
  // The vertex before v on its path, plus 1. So it is 0 for a source, and for one not yet reached.
  private final int[] previous;

  /** Counts edges, whatever they weigh, in O(n + m). */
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

  /** Adds up weights, in O(n + m log m). Throws if it meets a negative one. */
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

  private ShortestPaths(Graph graph, int[] sources) {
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

  /** Returns UNREACHABLE if there is no path. */
  public long distance(int vertex) {
    Require.index(vertex, distance.length);
    return distance[vertex];
  }

  /** Returns the vertices from a source to this one, or none if there is no path. */
  public int[] path(int vertex) {
    int length = 0;
    for (int v = distance(vertex) == UNREACHABLE ? -1 : vertex; v >= 0; v = previous[v] - 1) {
      length++;
    }
    int[] path = new int[length];
    for (int v = vertex; length > 0; v = previous[v] - 1) {
      path[--length] = v;
    }
    return path;
  }

  private void spread(int vertex, IntQueue queue) {
    int[] targets = graph.targets();
    for (int arc = starts[vertex]; arc < starts[vertex + 1]; arc++) {
      int next = targets[arc];
      if (distance[next] == UNREACHABLE) {
        distance[next] = distance[vertex] + 1;
        previous[next] = vertex + 1;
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
    int[] tips = graph.tips();
    for (int arc = starts[vertex]; arc < starts[vertex + 1]; arc++) {
      int next = graph.vertexAt(tips[arc]);
      long weight = graph.weight(tips[arc] >> 1);
      Require.that(weight >= 0, "a weight must be 0 or more", weight);
      if (weight < distance[next] - here) {
        distance[next] = here + weight;
        previous[next] = vertex + 1;
        heap.add(here + weight, next);
      }
    }
  }
}
