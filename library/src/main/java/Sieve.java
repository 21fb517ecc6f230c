/**
 * The primes up to a bound, and the factors of every number up to it. It needs one byte for each
 * number. For single large numbers, see Primes.
 */
final class Sieve {
  private final int largest;
  // For an odd n, factor[n / 2] is its smallest prime factor, or 0 if that is n itself. A char is
  // enough, as such a factor is at most the square root.
  private final char[] factor;

  /** Serves the numbers from 0 to largest, inclusive. Takes O(largest log log largest). */
  public Sieve(int largest) {
    Require.that(largest >= 0, "the bound must be 0 or more", largest);
    this.largest = largest;
    factor = new char[largest / 2 + 1];
    for (int odd = 3; odd <= largest / odd; odd += 2) {
      if (factor[odd / 2] == 0) {
        markMultiples(odd);
      }
    }
  }

  /** Takes O(1). */
  public boolean isPrime(int n) {
    Require.that(n >= 0 && n <= largest, "the number must be from 0 to the sieve's bound", n);
    return n == 2 || (n > 2 && n % 2 == 1 && factor[n / 2] == 0);
  }

  /** Returns all the primes in ascending order. Takes O(largest). */
  public int[] primes() {
    IntList primes = new IntList();
    for (int half = 0; largest >= 2 && half <= (largest - 1) / 2; half++) {
      if (factor[half] == 0) {
        primes.add(Math.max(2, 2 * half + 1)); // 2 takes the place of 1.
      }
    }
    return primes.toArray();
  }

  /** Returns the prime factors in ascending order, with repeats. Takes O(log n). */
  public int[] factors(int n) {
    Require.that(n >= 1 && n <= largest, "the number must be from 1 to the sieve's bound", n);
    IntList factors = new IntList();
    for (int rest = n; rest > 1; rest /= factors.last()) {
      factors.add(rest % 2 == 0 ? 2 : factor[rest / 2] == 0 ? rest : factor[rest / 2]);
    }
    return factors.toArray();
  }

  private void markMultiples(int prime) {
    for (int half = prime * prime / 2; half < factor.length; half += prime) {
      if (factor[half] == 0) {
        factor[half] = (char) prime;
      }
    }
  }
}
