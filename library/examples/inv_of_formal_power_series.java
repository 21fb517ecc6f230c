/** Inv of Formal Power Series, modulo 998244353. */
class Main {
  public static void main(String[] args) {
    FastReader in = new FastReader(System.in);
    FastWriter out = new FastWriter(System.out);
    int n = in.nextInt();
    out.println(Polynomials.inverse(in.nextLongs(n), n, Convolution.PRIME));
    out.flush();
  }
}
