/**
 * A longest path of a tree, by the edges' weights. Their directions do not matter, they may be
 * negative, and the length of any path must fit a long.
 */
final class Diameter {
  private final RootedTree tree;
  private long length;
  private int oneEnd;
  private int otherEnd;

  /** Throws unless the graph is a tree. Takes O(n). */
  public Diameter(Graph graph) {
    tree = new RootedTree(graph, 0);
    int n = graph.vertices();
    long[] weightUp = new long[n];
    for (int edge = 0; edge < graph.edges(); edge++) {
      boolean leadsUp = tree.parent(graph.from(edge)) == graph.to(edge);
      weightUp[leadsUp ? graph.from(edge) : graph.to(edge)] = graph.weight(edge);
    }
    // The longest path down from each vertex into the children so far, and where it ends.
    long[] down = new long[n];
    int[] end = new int[n];
    for (int v = 0; v < n; v++) {
      end[v] = v;
    }
    for (int position = n - 1; position > 0; position--) {
      int child = tree.vertexAt(position);
      int parent = tree.parent(child);
      long through = down[child] + weightUp[child];
      if (down[parent] + through > length) {
        length = down[parent] + through;
        oneEnd = end[parent];
        otherEnd = end[child];
      }
      if (through > down[parent]) {
        down[parent] = through;
        end[parent] = end[child];
      }
    }
  }

  /** Returns the sum of the path's weights. Takes O(1). */
  public long length() {
    return length;
  }

  /** Returns the path's vertices from one end to the other. Takes O(n). */
  public int[] path() {
    int[] path = new int[tree.distance(oneEnd, otherEnd) + 1];
    int top = tree.lowestCommonAncestor(oneEnd, otherEnd);
    for (int v = oneEnd, i = 0; v != top; v = tree.parent(v)) {
      path[i++] = v;
    }
    for (int v = otherEnd, i = path.length; v != tree.parent(top); v = tree.parent(v)) {
      path[--i] = v;
    }
    return path;
  }
}
