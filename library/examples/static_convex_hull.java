/** Static Convex Hull: its corners, counterclockwise. */
class Main {
  static void solve(FastReader in, FastWriter out) {
    long[] x = new long[in.nextInt()];
    long[] y = new long[x.length];
    for (int i = 0; i < x.length; i++) {
      x[i] = in.nextLong();
      y[i] = in.nextLong();
    }
    int[] hull = Geometry.convexHull(x, y);
    out.println(hull.length);
    for (int corner : hull) {
      out.print(x[corner]);
      out.print(' ');
      out.println(y[corner]);
    }
  }

  public static void main(String[] args) {
    FastReader in = new FastReader(System.in);
    FastWriter out = new FastWriter(System.out);
    for (int cases = in.nextInt(); cases > 0; cases--) {
      solve(in, out);
    }
    out.flush();
  }
}
