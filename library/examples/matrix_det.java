/** Determinant of Matrix, modulo 998244353. */
class Main {
  public static void main(String[] args) {
    FastReader in = new FastReader(System.in);
    FastWriter out = new FastWriter(System.out);
    int n = in.nextInt();
    out.println(Gauss.determinant(in.nextLongGrid(n, n), 998_244_353));
    out.flush();
  }
}
