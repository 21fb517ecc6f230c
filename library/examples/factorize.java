/** Factorize: the prime factors of numbers up to 10^18. */
class Main {
  public static void main(String[] args) {
    FastReader in = new FastReader(System.in);
    FastWriter out = new FastWriter(System.out);
    for (int left = in.nextInt(); left > 0; left--) {
      long[] factors = Primes.factors(in.nextLong());
      out.print(factors.length);
      out.print(factors.length > 0 ? " " : "");
      out.println(factors);
    }
    out.flush();
  }
}
