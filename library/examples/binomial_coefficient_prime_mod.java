/** Binomial Coefficient (Prime Mod), for n below 10^7. */
class Main {
  public static void main(String[] args) {
    FastReader in = new FastReader(System.in);
    FastWriter out = new FastWriter(System.out);
    int queries = in.nextInt();
    int prime = in.nextInt();
    Binomials binomials = new Binomials(Math.min(prime, 10_000_000) - 1, prime);
    // With no reading in between, the look-ups in the large tables overlap.
    int[] pairs = in.nextInts(2 * queries);
    long[] answers = new long[queries];
    for (int i = 0; i < queries; i++) {
      answers[i] = binomials.choose(pairs[2 * i], pairs[2 * i + 1]);
    }
    for (long answer : answers) {
      out.println(answer);
    }
    out.flush();
  }
}
