/** Orders the vertices of a directed graph so that every edge leads forward. */
final class TopologicalOrder {
  private TopologicalOrder() {}

  /** Returns null if the graph has a cycle. Takes O(n + m). */
  public static int[] of(Graph graph) {
    Require.that(graph.isDirected(), "the graph must be directed");
    int[] starts = graph.starts();
    int[] targets = graph.targets();
    // waiting[v] counts the edges into v from vertices that have not had their turn.
    int[] waiting = new int[graph.vertices()];
    for (int target : targets) {
      waiting[target]++;
    }
    // The order so far is also the queue of the vertices that wait for none.
    int[] order = new int[waiting.length];
    int length = 0;
    for (int v = 0; v < waiting.length; v++) {
      if (waiting[v] == 0) {
        order[length++] = v;
      }
    }
    for (int turn = 0; turn < length; turn++) {
      for (int arc = starts[order[turn]]; arc < starts[order[turn] + 1]; arc++) {
        if (--waiting[targets[arc]] == 0) {
          order[length++] = targets[arc];
        }
      }
    }
    return length == order.length ? order : null;
  }
}
