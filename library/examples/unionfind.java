/** Unionfind: join two vertices, or tell whether they are connected. */
class Main {
  static void answer(DisjointSets sets, FastReader in, FastWriter out) {
    int kind = in.nextInt();
    int u = in.nextInt();
    int v = in.nextInt();
    if (kind == 0) {
      sets.union(u, v);
    } else {
      out.println(sets.connected(u, v) ? '1' : '0');
    }
  }

  public static void main(String[] args) {
    FastReader in = new FastReader(System.in);
    FastWriter out = new FastWriter(System.out);
    DisjointSets sets = new DisjointSets(in.nextInt());
    for (int left = in.nextInt(); left > 0; left--) {
      answer(sets, in, out);
    }
    out.flush();
  }
}
