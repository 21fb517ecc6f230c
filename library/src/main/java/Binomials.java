/**
 * Binomial coefficients and factorials modulo a prime, for n up to a bound that is below that
 * prime. It needs 8 bytes for each n. Other methods take O(1).
 */
final class Binomials {
  private final int prime;
  // 2^32 / prime.
  private final double scale;
  // n! and the inverse of n!.
  private final int[] factorials;
  private final int[] inverses;

  /** Serves n from 0 to largest, inclusive. Takes O(largest). */
  public Binomials(int largest, int prime) {
    Require.that(Require.size(largest) < prime, "the largest n must be below the prime", largest);
    this.prime = prime;
    scale = 0x1p32 / prime;
    factorials = new int[largest + 1];
    inverses = new int[largest + 1];
    fillFactorials();
    fillInverses(Modular.inverse(factorials[largest], prime));
  }

  /** Returns the ways to choose k of n, which are 0 unless k is from 0 to n. */
  public long choose(int n, int k) {
    return k < 0 || k > n ? arrange(n, k) : arrange(n, k) * inverses[k] % prime;
  }

  /** The same where their order counts. */
  public long arrange(int n, int k) {
    long all = factorial(n);
    return k < 0 || k > n ? 0 : all * inverses[n - k] % prime;
  }

  public long factorial(int n) {
    Require.index(n, factorials.length);
    return factorials[n];
  }

  /** Returns the inverse of n!, by which to multiply in place of a division. */
  public long inverseFactorial(int n) {
    Require.index(n, inverses.length);
    return inverses[n];
  }

  private void fillFactorials() {
    long product = 1 % prime;
    for (int n = 0; n < factorials.length; n++) {
      factorials[n] = (int) product;
      product = times(product, n + 1);
    }
  }

  private void fillInverses(long last) {
    long product = last;
    for (int n = inverses.length - 1; n >= 0; n--) {
      inverses[n] = (int) product;
      product = times(product, n);
    }
  }

  /**
   * Estimates the quotient to within 1, by Shoup's way. Each step of a loop must wait for the one
   * before, and a division would make it wait twice as long.
   */
  private long times(long product, int n) {
    long quotient = (product * (long) (n * scale - 0.5)) >> 32;
    long rest = product * n - prime - quotient * prime;
    return Modular.lifted(rest, prime);
  }
}
