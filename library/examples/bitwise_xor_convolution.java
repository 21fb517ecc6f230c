/** Bitwise Xor Convolution, modulo 998244353. */
class Main {
  public static void main(String[] args) {
    FastReader in = new FastReader(System.in);
    FastWriter out = new FastWriter(System.out);
    int n = 1 << in.nextInt();
    out.println(XorConvolution.multiply(in.nextLongs(n), in.nextLongs(n), 998_244_353));
    out.flush();
  }
}
