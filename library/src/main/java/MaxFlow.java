import java.util.Arrays;

/**
 * The largest flow through a network, and a smallest cut, by Dinic's algorithm. It is mostly far
 * quicker than its worst case, and takes O(m sqrt(m)) if all capacities are 1. The flow must fit a
 * long. Other methods take amortised O(1).
 */
final class MaxFlow {
  private final Graph graph;
  // room[t] is how much more can flow along an edge towards its tip t. So edge e carries room[2e].
  private long[] room = new long[16];
  // The fewest edges with room from the source, or -1; and each vertex's first arc not yet ruled
  // out.
  private final int[] level;
  private int[] nextArc;
  // Serves as the queue of one search, and as the tips along the path of the other.
  private final int[] trail;

  /** Takes O(n). */
  public MaxFlow(int vertices) {
    graph = Graph.undirected(vertices);
    level = new int[vertices];
    trail = new int[vertices];
  }

  /** Adds a directed edge, and returns its number. */
  public int addEdge(int from, int to, long capacity) {
    Require.that(capacity >= 0, "a capacity must be 0 or more", capacity);
    int edge = graph.addEdge(from, to);
    if (2 * edge == room.length) {
      room = Arrays.copyOf(room, 2 * room.length);
    }
    room[2 * edge + 1] = capacity;
    return edge;
  }

  public long flowOn(int edge) {
    Require.index(edge, graph.edges());
    return room[2 * edge];
  }

  /** Changes one edge. Keeping the flows into and out of its ends equal is left to the caller. */
  public void setEdge(int edge, long capacity, long flow) {
    Require.index(edge, graph.edges());
    Require.that(flow >= 0 && flow <= capacity, "the flow must be from 0 to the capacity", flow);
    room[2 * edge] = flow;
    room[2 * edge + 1] = capacity - flow;
  }

  /**
   * Sends as much as it can on top of what flows already, and returns that amount. Takes O(n^2 m).
   */
  public long flow(int source, int sink) {
    return flow(source, sink, Long.MAX_VALUE);
  }

  /** The same, but no more than the limit. Takes O(n^2 m). */
  public long flow(int source, int sink, long limit) {
    Require.index(sink, level.length);
    Require.that(source != sink, "the source and the sink must differ");
    Require.that(limit >= 0, "the limit must be 0 or more", limit);
    long total = 0;
    for (layer(source); total < limit && level[sink] > 0; layer(source)) {
      nextArc = graph.starts().clone();
      for (long sent = 1; sent > 0 && total < limit; total += sent) {
        sent = augment(source, sink, limit - total);
      }
    }
    return total;
  }

  /**
   * After the largest flow, tells the vertices on the source's side of a smallest cut. Takes O(n +
   * m).
   */
  public boolean[] minCut(int source) {
    layer(source);
    boolean[] reached = new boolean[level.length];
    for (int v = 0; v < level.length; v++) {
      reached[v] = level[v] >= 0;
    }
    return reached;
  }

  private void layer(int source) {
    Require.index(source, level.length);
    int[] starts = graph.starts();
    int[] targets = graph.targets();
    int[] tips = graph.tips();
    Arrays.fill(level, -1);
    level[source] = 0;
    trail[0] = source;
    for (int turn = 0, length = 1; turn < length; turn++) {
      int vertex = trail[turn];
      for (int arc = starts[vertex]; arc < starts[vertex + 1]; arc++) {
        if (level[targets[arc]] < 0 && room[tips[arc]] > 0) {
          level[targets[arc]] = level[vertex] + 1;
          trail[length++] = targets[arc];
        }
      }
    }
  }

  /** Fills one shortest path. It is sought from the sink, where no way down the levels is idle. */
  private long augment(int source, int sink, long limit) {
    int[] starts = graph.starts();
    int[] targets = graph.targets();
    int[] tips = graph.tips();
    int length = 0;
    for (int vertex = sink; vertex != source; ) {
      int arc = nextArc[vertex];
      if (arc < starts[vertex + 1]) {
        if (level[targets[arc]] == level[vertex] - 1 && room[tips[arc] ^ 1] > 0) {
          trail[length++] = tips[arc] ^ 1;
          vertex = targets[arc];
        } else {
          nextArc[vertex]++;
        }
      } else if (length == 0) {
        return 0;
      } else {
        vertex = graph.vertexAt(trail[--length]);
        nextArc[vertex]++;
      }
    }
    long amount = limit;
    for (int i = 0; i < length; i++) {
      amount = Math.min(amount, room[trail[i]]);
    }
    for (int i = 0; i < length; i++) {
      room[trail[i]] -= amount;
      room[trail[i] ^ 1] += amount;
    }
    return amount;
  }
}
