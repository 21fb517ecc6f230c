/** Line Add Get Min: add a line, or tell the least y at some x. */
class Main {
  public static void main(String[] args) {
    FastReader in = new FastReader(System.in);
    FastWriter out = new FastWriter(System.out);
    LiChaoTree lines = new LiChaoTree(-1_000_000_000, 1_000_000_001);
    int n = in.nextInt();
    int queries = in.nextInt();
    for (int i = 0; i < n + queries; i++) {
      if (i < n || in.nextInt() == 0) {
        lines.add(in.nextLong(), in.nextLong());
      } else {
        out.println(lines.min(in.nextLong()));
      }
    }
    out.flush();
  }
}
