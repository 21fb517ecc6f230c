/** Convolution, modulo 998244353. */
class Main {
  public static void main(String[] args) {
    FastReader in = new FastReader(System.in);
    FastWriter out = new FastWriter(System.out);
    int n = in.nextInt();
    int m = in.nextInt();
    out.println(Convolution.multiply(in.nextLongs(n), in.nextLongs(m), Convolution.PRIME));
    out.flush();
  }
}
