/** Gives n variables true or false so that one of two wishes holds in each clause. */
final class TwoSat {
  // Vertex 2v + 1 says that v is true, and 2v that it is false. An edge says "then also".
  private final Graph implications;

  /** Takes O(n). */
  public TwoSat(int variables) {
    implications = Graph.directed(2 * Require.size(variables));
  }

  /**
   * Demands that a has its value, or b has its value, or both. They may be one variable. Takes
   * amortised O(1).
   */
  public void addClause(int a, boolean valueOfA, int b, boolean valueOfB) {
    int first = vertex(a, valueOfA);
    int second = vertex(b, valueOfB);
    implications.addEdge(first ^ 1, second);
    implications.addEdge(second ^ 1, first);
  }

  /**
   * Returns a value for each variable, or null if no choice meets all clauses. Takes O(n +
   * clauses).
   */
  public boolean[] solve() {
    StrongComponents components = new StrongComponents(implications);
    boolean[] values = new boolean[implications.vertices() / 2];
    for (int v = 0; v < values.length; v++) {
      // The later of the two cannot imply the earlier, so it is safe.
      int lead = components.component(2 * v + 1) - components.component(2 * v);
      if (lead == 0) {
        return null;
      }
      values[v] = lead > 0;
    }
    return values;
  }

  private int vertex(int variable, boolean value) {
    Require.index(variable, implications.vertices() / 2);
    return 2 * variable + (value ? 1 : 0);
  }
}
