/** Discrete Logarithm: the least k for which x^k is y under a modulus, or -1. */
class Main {
  public static void main(String[] args) {
    FastReader in = new FastReader(System.in);
    FastWriter out = new FastWriter(System.out);
    for (int left = in.nextInt(); left > 0; left--) {
      out.println(DiscreteLogarithm.of(in.nextLong(), in.nextLong(), in.nextLong()));
    }
    out.flush();
  }
}
