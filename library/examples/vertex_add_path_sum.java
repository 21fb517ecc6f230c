/** Vertex Add Path Sum: add to one vertex of a tree, or sum a path. */
class Main {
  static long sum(FenwickTree sums, int[] ranges) {
    long sum = 0;
    for (int i = 0; i < ranges.length; i += 2) {
      sum += sums.sum(ranges[i], ranges[i + 1]);
    }
    return sum;
  }

  public static void main(String[] args) {
    FastReader in = new FastReader(System.in);
    FastWriter out = new FastWriter(System.out);
    int n = in.nextInt();
    int queries = in.nextInt();
    long[] values = in.nextLongs(n);
    Graph graph = Graph.undirected(n);
    for (int i = 1; i < n; i++) {
      graph.addEdge(in.nextInt(), in.nextInt());
    }
    RootedTree tree = new RootedTree(graph, 0);
    long[] placed = new long[n];
    for (int v = 0; v < n; v++) {
      placed[tree.position(v)] = values[v];
    }
    FenwickTree sums = new FenwickTree(placed);
    for (int i = 0; i < queries; i++) {
      if (in.nextInt() == 0) {
        sums.add(tree.position(in.nextInt()), in.nextLong());
      } else {
        out.println(sum(sums, tree.path(in.nextInt(), in.nextInt())));
      }
    }
    out.flush();
  }
}
