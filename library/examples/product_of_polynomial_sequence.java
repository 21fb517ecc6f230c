/** Product of Polynomial Sequence, modulo 998244353. */
class Main {
  public static void main(String[] args) {
    FastReader in = new FastReader(System.in);
    FastWriter out = new FastWriter(System.out);
    long[][] factors = new long[in.nextInt()][];
    for (int i = 0; i < factors.length; i++) {
      factors[i] = in.nextLongs(in.nextInt() + 1);
    }
    out.println(Polynomials.product(factors, Convolution.PRIME));
    out.flush();
  }
}
