/** Matching on Bipartite Graph: the most pairs. */
class Main {
  public static void main(String[] args) {
    FastReader in = new FastReader(System.in);
    FastWriter out = new FastWriter(System.out);
    int lefts = in.nextInt();
    BipartiteMatching matching = new BipartiteMatching(lefts, in.nextInt());
    for (int edges = in.nextInt(); edges > 0; edges--) {
      matching.addEdge(in.nextInt(), in.nextInt());
    }
    out.println(matching.solve());
    for (int left = 0; left < lefts; left++) {
      if (matching.partnerOfLeft(left) >= 0) {
        out.print(left);
        out.print(' ');
        out.println(matching.partnerOfLeft(left));
      }
    }
    out.flush();
  }
}
