/** Shortest Path: its length and its edges, or -1. */
class Main {
  public static void main(String[] args) {
    FastReader in = new FastReader(System.in);
    FastWriter out = new FastWriter(System.out);
    Graph graph = Graph.directed(in.nextInt());
    int edges = in.nextInt();
    int source = in.nextInt();
    int goal = in.nextInt();
    for (int i = 0; i < edges; i++) {
      graph.addEdge(in.nextInt(), in.nextInt(), in.nextLong());
    }
    ShortestPaths paths = ShortestPaths.dijkstra(graph, source);
    int[] path = paths.path(goal);
    out.println(
        path.length == 0 ? new long[] {-1} : new long[] {paths.distance(goal), path.length - 1});
    for (int i = 1; i < path.length; i++) {
      out.print(path[i - 1]);
      out.print(' ');
      out.println(path[i]);
    }
    out.flush();
  }
}
