/**
 * The edges and vertices of an undirected graph without which it would fall into more parts, and
 * the parts that are left without those edges: the two-edge-connected components. Other methods
 * take O(1).
 */
final class Bridges {
  private final Graph graph;
  private final int[] starts;
  private final int[] tips;
  // When the search entered v, from 1 on, and the earliest such time that one edge reaches from v's
  // subtree, other than the edge by which it was entered.
  private final int[] entered;
  private final int[] low;
  private int time;
  // The tip by which v was entered, or -1 for a root; and v's next arc.
  private final int[] entrance;
  private final int[] nextArc;
  // How many more parts there would be without v, or -1 if v is alone.
  private final int[] extraParts;
  // The entered vertices that have no component yet, in open[0..opened).
  private final int[] open;
  private int opened;
  private final int[] component;
  private int count;

  /** Takes O(n + m). */
  public Bridges(Graph graph) {
    Require.that(!graph.isDirected(), "the graph must be undirected");
    this.graph = graph;
    int n = graph.vertices();
    starts = graph.starts();
    tips = graph.tips();
    entered = new int[n];
    low = new int[n];
    entrance = new int[n];
    nextArc = starts.clone();
    extraParts = new int[n];
    open = new int[n];
    component = new int[n];
    for (int root = 0; root < n; root++) {
      if (entered[root] == 0) {
        extraParts[root] = -1;
        for (int vertex = enter(root, -1); vertex >= 0; ) {
          vertex = step(vertex);
        }
      }
    }
  }

  public boolean isBridge(int edge) {
    return component[graph.from(edge)] != component[graph.to(edge)];
  }

  public boolean isCutVertex(int vertex) {
    Require.index(vertex, component.length);
    return extraParts[vertex] > 0;
  }

  /** Returns the number of components. */
  public int count() {
    return count;
  }

  /** Returns the number of the vertex's component, from 0. */
  public int component(int vertex) {
    Require.index(vertex, component.length);
    return component[vertex];
  }

  /** Returns the vertices of each component. Takes O(n). */
  public int[][] groups() {
    return Sequences.groups(component, count);
  }

  private int enter(int vertex, int tip) {
    entered[vertex] = ++time;
    low[vertex] = time;
    entrance[vertex] = tip;
    open[opened++] = vertex;
    return vertex;
  }

  /** Returns the search's next vertex: a child, or else the parent, or -1 after a root. */
  private int step(int vertex) {
    while (nextArc[vertex] < starts[vertex + 1]) {
      int tip = tips[nextArc[vertex]++];
      int next = graph.vertexAt(tip);
      if (entered[next] == 0) {
        return enter(next, tip);
      } else if ((tip ^ 1) != entrance[vertex]) {
        low[vertex] = Math.min(low[vertex], entered[next]);
      }
    }
    if (low[vertex] == entered[vertex]) {
      do {
        component[open[--opened]] = count;
      } while (open[opened] != vertex);
      count++;
    }
    if (entrance[vertex] < 0) {
      return -1;
    }
    int parent = graph.vertexAt(entrance[vertex] ^ 1);
    low[parent] = Math.min(low[parent], low[vertex]);
    extraParts[parent] += low[vertex] >= entered[parent] ? 1 : 0;
    return parent;
  }
}
