import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The cheapest way to send a flow, along one shortest path after another. A cost may be negative,
 * which adds O(n m) once, but a cycle's may not. The flow and its cost must fit a long, and the
 * cost of any path must be within 2^61. Other methods take amortised O(1).
 */
final class MinCostFlow {
  private static final long FAR = Long.MAX_VALUE;

  private final Graph graph;
  // room[t] is how much more can flow along an edge towards its tip t. So edge e carries room[2e].
  private long[] room = new long[16];
  // For every tip with room, its cost plus the potential where it starts less that where it ends is
  // at least 0. That lets Dijkstra's search work, and changes no path's rank.
  private final long[] potential;
  private final long[] distance;
  // The tip by which the shortest path enters each vertex.
  private final int[] entrance;

  /** Takes O(n). */
  public MinCostFlow(int vertices) {
    graph = Graph.undirected(vertices);
    potential = new long[vertices];
    distance = new long[vertices];
    entrance = new int[vertices];
  }

  /** Adds a directed edge with a cost for each unit of flow, and returns its number. */
  public int addEdge(int from, int to, long capacity, long cost) {
    Require.that(capacity >= 0, "a capacity must be 0 or more", capacity);
    int edge = graph.addEdge(from, to, cost);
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

  /**
   * Sends as much as it can on top of what flows already. Returns {that amount, its cost}. Takes
   * O(F (n + m log m)) for F paths.
   */
  public long[] flow(int source, int sink) {
    return flow(source, sink, Long.MAX_VALUE);
  }

  /** The same, but no more than the limit. Takes O(F (n + m log m)) for F paths. */
  public long[] flow(int source, int sink, long limit) {
    long[][] corners = slope(source, sink, limit);
    return corners[corners.length - 1];
  }

  /**
   * Does the same, and returns the cost as a function of the amount: the corners {amount, cost} of
   * a line that bends upwards, from {0, 0} on. Takes O(F (n + m log m)) for F paths.
   */
  public long[][] slope(int source, int sink, long limit) {
    Require.index(source, potential.length);
    Require.index(sink, potential.length);
    Require.that(source != sink, "the source and the sink must differ");
    Require.that(limit >= 0, "the limit must be 0 or more", limit);
    settlePotentials();
    List<long[]> corners = new ArrayList<>();
    long flow = 0;
    long cost = 0;
    for (long lastPrice = FAR; flow < limit && findPath(source, sink); ) {
      long price = potential[sink] - potential[source];
      if (price != lastPrice) {
        corners.add(new long[] {flow, cost});
      }
      long sent = send(source, sink, limit - flow);
      flow += sent;
      cost += sent * price;
      lastPrice = price;
    }
    corners.add(new long[] {flow, cost});
    return corners.toArray(new long[0][]);
  }

  private long cost(int tip) {
    return (tip & 1) == 1 ? graph.weight(tip >> 1) : -graph.weight(tip >> 1);
  }

  /** Bellman and Ford's rounds. With no negative cost, the first changes nothing. */
  private void settlePotentials() {
    Arrays.fill(potential, 0);
    boolean changed = true;
    for (int round = 0; changed; round++) {
      Require.that(round <= potential.length, "no cycle may have a negative cost");
      changed = false;
      for (int tip = 0; tip < 2 * graph.edges(); tip++) {
        long through = potential[graph.vertexAt(tip ^ 1)] + cost(tip);
        if (room[tip] > 0 && through < potential[graph.vertexAt(tip)]) {
          potential[graph.vertexAt(tip)] = through;
          changed = true;
        }
      }
    }
  }

  private boolean findPath(int source, int sink) {
    Arrays.fill(distance, FAR);
    distance[source] = 0;
    LongHeap heap = new LongHeap();
    heap.add(0, source);
    while (!heap.isEmpty() && heap.peek() < distance[sink]) {
      int vertex = heap.peekItem();
      if (heap.poll() == distance[vertex]) {
        relax(vertex, heap);
      }
    }
    for (int v = 0; v < potential.length && distance[sink] != FAR; v++) {
      potential[v] += Math.min(distance[v], distance[sink]);
    }
    return distance[sink] != FAR;
  }

  private void relax(int vertex, LongHeap heap) {
    int[] starts = graph.starts();
    int[] tips = graph.tips();
    for (int arc = starts[vertex]; arc < starts[vertex + 1]; arc++) {
      int tip = tips[arc];
      int next = graph.vertexAt(tip);
      long through = distance[vertex] + cost(tip) + potential[vertex] - potential[next];
      if (room[tip] > 0 && through < distance[next]) {
        distance[next] = through;
        entrance[next] = tip;
        heap.add(through, next);
      }
    }
  }

  private long send(int source, int sink, long limit) {
    long amount = limit;
    for (int v = sink; v != source; v = graph.vertexAt(entrance[v] ^ 1)) {
      amount = Math.min(amount, room[entrance[v]]);
    }
    for (int v = sink; v != source; v = graph.vertexAt(entrance[v] ^ 1)) {
      room[entrance[v]] -= amount;
      room[entrance[v] ^ 1] += amount;
    }
    return amount;
  }
}
