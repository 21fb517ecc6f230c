/** Strongly Connected Components, in topological order. */
class Main {
  public static void main(String[] args) {
    FastReader in = new FastReader(System.in);
    FastWriter out = new FastWriter(System.out);
    Graph graph = Graph.directed(in.nextInt());
    for (int left = in.nextInt(); left > 0; left--) {
      graph.addEdge(in.nextInt(), in.nextInt());
    }
    int[][] groups = new StrongComponents(graph).groups();
    out.println(groups.length);
    for (int[] group : groups) {
      out.print(group.length);
      out.print(' ');
      out.println(group);
    }
    out.flush();
  }
}
