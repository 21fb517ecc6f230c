/** Unionfind with Potential: learn a difference modulo 998244353, or tell one. */
class Main {
  static long answer(DifferenceSets sets, FastReader in) {
    int kind = in.nextInt();
    int u = in.nextInt();
    int v = in.nextInt();
    if (kind == 0) {
      return sets.union(u, v, in.nextInt()) ? 1 : 0;
    }
    return sets.connected(u, v) ? sets.difference(u, v) : -1;
  }

  public static void main(String[] args) {
    FastReader in = new FastReader(System.in);
    FastWriter out = new FastWriter(System.out);
    DifferenceSets sets = new DifferenceSets(in.nextInt(), 998_244_353);
    for (int left = in.nextInt(); left > 0; left--) {
      out.println(answer(sets, in));
    }
    out.flush();
  }
}
