import java.util.Arrays;

/**
 * A graph on the vertices 0 to n - 1, in a few flat arrays. Edges are numbered from 0 as they are
 * added, and weigh 1 unless told otherwise. Loops and parallel edges are fine.
 *
 * <p>The first look at a vertex's edges after an edge was added takes O(n + m). So add them all
 * first. Each method takes amortised O(1).
 */
final class Graph {
  private final int vertices;
  private final boolean directed;
  private int edges;
  // Edge e goes from ends[2e] to ends[2e + 1]. An index into this array is a "tip" of its edge.
  private int[] ends = new int[16];
  // Null while every edge weighs 1.
  private long[] weights;
  // An arc is an edge as seen from one vertex. Those that leave v are [starts[v], starts[v + 1]);
  // arc a leads to the vertex targets[a], by the tip tips[a], and weighs arcWeights[a]. Each array
  // is null until it is needed.
  private int[] starts;
  private int[] targets;
  private int[] tips;
  private long[] arcWeights;

  public static Graph directed(int vertices) {
    return new Graph(vertices, true);
  }

  public static Graph undirected(int vertices) {
    return new Graph(vertices, false);
  }

  private Graph(int vertices, boolean directed) {
    this.vertices = Require.size(vertices);
    this.directed = directed;
  }

  /** Returns the edge's number. */
  public int addEdge(int from, int to) {
    return addEdge(from, to, 1);
  }

  public int addEdge(int from, int to, long weight) {
    Require.index(from, vertices);
    Require.index(to, vertices);
    if (2 * edges == ends.length || (weights == null && weight != 1)) {
      makeRoom(weight);
    }
    ends[2 * edges] = from;
    ends[2 * edges + 1] = to;
    if (weights != null) {
      weights[edges] = weight;
    }
    starts = null;
    return edges++;
  }

  public int vertices() {
    return vertices;
  }

  public int edges() {
    return edges;
  }

  public boolean isDirected() {
    return directed;
  }

  public int from(int edge) {
    Require.index(edge, edges);
    return ends[2 * edge];
  }

  public int to(int edge) {
    Require.index(edge, edges);
    return ends[2 * edge + 1];
  }

  public long weight(int edge) {
    Require.index(edge, edges);
    return weights == null ? 1 : weights[edge];
  }

  /** Returns the number of edges that leave the vertex. An undirected loop counts twice. */
  public int degree(int vertex) {
    Require.index(vertex, vertices);
    return starts()[vertex + 1] - starts[vertex];
  }

  /** Returns where the vertex's i-th edge leads, in the order in which they were added. */
  public int target(int vertex, int i) {
    Require.index(i, degree(vertex));
    return targets()[starts[vertex] + i];
  }

  /** Returns the number of the vertex's i-th edge. */
  public int edge(int vertex, int i) {
    Require.index(i, degree(vertex));
    return tips()[starts[vertex] + i] >> 1;
  }

  // The library's algorithms walk the arrays themselves.

  int[] starts() {
    if (starts == null) {
      starts = new int[vertices + 1];
      targets = null;
      tips = null;
      arcWeights = null;
      countArcs();
      for (int v = 0; v < vertices; v++) {
        starts[v + 1] += starts[v];
      }
    }
    return starts;
  }

  int[] targets() {
    if (starts == null || targets == null) {
      targets = arcs(starts().clone(), true);
    }
    return targets;
  }

  int[] tips() {
    if (starts == null || tips == null) {
      tips = arcs(starts().clone(), false);
    }
    return tips;
  }

  long[] arcWeights() {
    if (starts == null || arcWeights == null) {
      int[] next = starts().clone();
      arcWeights = new long[next[vertices]];
      for (int tail = 0, step = directed ? 2 : 1; tail < 2 * edges; tail += step) {
        arcWeights[next[ends[tail]]++] = weights == null ? 1 : weights[tail >> 1];
      }
    }
    return arcWeights;
  }

  /** Throws unless any n weights add up to within 2^62, so that two such sums still fit a long. */
  void requireSummableWeights() {
    long largest = ((1L << 62) - 1) / Math.max(1, vertices);
    for (int edge = 0; edge < edges; edge++) {
      long weight = weight(edge);
      Require.that(
          weight >= -largest && weight <= largest, "n times a weight must be within 2^62", weight);
    }
  }

  int vertexAt(int tip) {
    return ends[tip];
  }

  private void countArcs() {
    for (int tail = 0, step = directed ? 2 : 1; tail < 2 * edges; tail += step) {
      starts[ends[tail] + 1]++;
    }
  }

  private int[] arcs(int[] next, boolean asVertices) {
    int[] arcs = new int[next[vertices]];
    for (int tail = 0, step = directed ? 2 : 1; tail < 2 * edges; tail += step) {
      arcs[next[ends[tail]]++] = asVertices ? ends[tail ^ 1] : tail ^ 1;
    }
    return arcs;
  }

  private void makeRoom(long weight) {
    if (2 * edges == ends.length) {
      ends = Arrays.copyOf(ends, 2 * ends.length);
    }
    if (weights != null) {
      weights = Arrays.copyOf(weights, ends.length / 2);
    } else if (weight != 1) {
      weights = new long[ends.length / 2];
      Arrays.fill(weights, 1);
    }
  }
}
