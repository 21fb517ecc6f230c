/**
 * Splits a graph into the largest sets whose vertices all reach each other, by Tarjan's search.
 * They are numbered from 0 so that no edge leads to a lower number. Those of an undirected graph
 * are its connected components. Other methods take O(1).
 */
final class StrongComponents {
  private final int[] starts;
  private final int[] targets;
  // low[v] is 0 until v is visited. While v is open, it is the earliest place in that stack, from 1
  // on, which v is known to reach. At last it is the largest int less the components before v's.
  private final int[] low;
  // The visited vertices that have no component yet, in open[1..opened].
  private final int[] open;
  private int opened;
  // The search's path, in path[0..depth), and the next arc of each vertex on it.
  private final int[] path;
  private final int[] nextArc;
  private int depth;
  private int count;

  /** Takes O(n + m). */
  public StrongComponents(Graph graph) {
    int n = graph.vertices();
    starts = graph.starts();
    targets = graph.targets();
    low = new int[n];
    open = new int[n + 1];
    path = new int[n];
    nextArc = new int[n];
    for (int root = 0; root < n; root++) {
      if (low[root] == 0) {
        enter(root);
        while (depth > 0) {
          step();
        }
      }
    }
  }

  /** Returns the number of components. */
  public int count() {
    return count;
  }

  public int component(int vertex) {
    Require.index(vertex, low.length);
    // The search finishes the last components first.
    return count - 1 - (Integer.MAX_VALUE - low[vertex]);
  }

  /** Returns the vertices of each component. Takes O(n). */
  public int[][] groups() {
    int[] labels = new int[low.length];
    for (int v = 0; v < labels.length; v++) {
      labels[v] = component(v);
    }
    return Sequences.groups(labels, count);
  }

  private void enter(int vertex) {
    open[++opened] = vertex;
    low[vertex] = opened;
    path[depth] = vertex;
    nextArc[depth++] = starts[vertex];
  }

  /** Goes down from the path's last vertex, or else back from it. */
  private void step() {
    int vertex = path[depth - 1];
    for (int arc = nextArc[depth - 1]; arc < starts[vertex + 1]; arc++) {
      int reached = low[targets[arc]];
      if (reached == 0) {
        nextArc[depth - 1] = arc; // The arc is seen again on the way back.
        enter(targets[arc]);
        return;
      }
      low[vertex] = Math.min(low[vertex], reached);
    }
    depth--;
    int place = low[vertex];
    if (open[place] == vertex) {
      while (opened >= place) {
        low[open[opened--]] = Integer.MAX_VALUE - count;
      }
      count++;
    }
  }
}
