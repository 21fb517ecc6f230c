/** System of Linear Equations, modulo 998244353: one solution and a basis of the rest, or -1. */
class Main {
  public static void main(String[] args) {
    FastReader in = new FastReader(System.in);
    FastWriter out = new FastWriter(System.out);
    int n = in.nextInt();
    long[][] solutions =
        Gauss.solve(in.nextLongGrid(n, in.nextInt()), in.nextLongs(n), 998_244_353);
    if (solutions == null) {
      out.println(-1);
    } else {
      out.println(solutions.length - 1);
      out.println(solutions);
    }
    out.flush();
  }
}
