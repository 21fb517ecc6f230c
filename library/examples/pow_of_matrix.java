/** Pow of Matrix, modulo 998244353. */
class Main {
  public static void main(String[] args) {
    FastReader in = new FastReader(System.in);
    FastWriter out = new FastWriter(System.out);
    int n = in.nextInt();
    long exponent = in.nextLong();
    for (long[] row : Matrices.power(in.nextLongGrid(n, n), exponent, 998_244_353)) {
      out.println(row);
    }
    out.flush();
  }
}
