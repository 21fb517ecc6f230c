/** Unionfind: join two vertices, or tell whether they are connected. */
class Main {
  public static void main(String[] args) {
    FastReader in = new FastReader(System.in);
    FastWriter out = new FastWriter(System.out);
    DisjointSets sets = new DisjointSets(in.nextInt());
    for (int left = in.nextInt(); left > 0; left--) {
      if (in.nextInt() == 0) {
        sets.union(in.nextInt(), in.nextInt());
      } else {
        out.println(sets.connected(in.nextInt(), in.nextInt()) ? '1' : '0');
      }
    }
    out.flush();
  }
}
