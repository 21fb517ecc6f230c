/** Lowest Common Ancestor, in a tree that is given by its parents. */
class Main {
  public static void main(String[] args) {
    FastReader in = new FastReader(System.in);
    FastWriter out = new FastWriter(System.out);
    int[] parents = new int[in.nextInt()];
    int queries = in.nextInt();
    parents[0] = -1;
    for (int v = 1; v < parents.length; v++) {
      parents[v] = in.nextInt();
    }
    RootedTree tree = RootedTree.ofParents(parents);
    for (int i = 0; i < queries; i++) {
      out.println(tree.lowestCommonAncestor(in.nextInt(), in.nextInt()));
    }
    out.flush();
  }
}
