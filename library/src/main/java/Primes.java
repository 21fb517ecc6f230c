import java.util.Arrays;

/** Tests and factors any long, with no chance of error. */
final class Primes {
  // No odd composite below 2^64 passes for all of these, as Jim Sinclair found.
  private static final long[] WITNESSES = {2, 325, 9375, 28178, 450775, 9780504, 1795265022};
  private static final int TRIAL_BOUND = 100;
  private static final int STEPS_PER_GCD = 256;
  // From here on, curves find a divisor sooner than Pollard's walk.
  private static final long LARGE = 1L << 44;

  private final long n;
  private final MontgomeryForm form;

  /** This is Miller and Rabin's test. Takes O(log n). */
  public static boolean isPrime(long n) {
    return n == 2 || (n > 2 && n % 2 == 1 && new Primes(n).passesAllWitnesses());
  }

  /**
   * Returns the prime factors of n, which must be positive, in ascending order with repeats. At
   * 10^18 that is under a millisecond of work. Takes expected O(n^(1/4)).
   */
  public static long[] factors(long n) {
    Require.that(n > 0, "the number must be 1 or more", n);
    long[] factors = new long[Long.SIZE];
    int count = 0;
    long rest = n;
    for (int divisor = 2; divisor < TRIAL_BOUND; divisor++) {
      for (; rest % divisor == 0; rest /= divisor) {
        factors[count++] = divisor;
      }
    }
    factors[count] = rest;
    for (int end = rest > 1 ? count + 1 : count; count < end; count++) {
      while (!isPrime(factors[count])) {
        factors[end] = properDivisor(factors[count]);
        factors[count] /= factors[end++];
      }
    }
    Arrays.sort(factors, 0, count);
    return Arrays.copyOf(factors, count);
  }

  private static long properDivisor(long composite) {
    long divisor = composite < LARGE ? composite : CurveFactoring.divisor(composite);
    return divisor < composite ? divisor : new Primes(composite).findDivisor();
  }

  private Primes(long n) {
    this.n = n;
    form = new MontgomeryForm(n);
  }

  private boolean passesAllWitnesses() {
    long one = form.of(1);
    int twos = Long.numberOfTrailingZeros(n - 1);
    for (long witness : WITNESSES) {
      long x = witness % n == 0 ? one : form.power(form.of(witness), (n - 1) >> twos);
      boolean passes = x == one;
      for (int i = 0; i < twos && !passes; i++) {
        passes = x == n - one;
        x = form.multiply(x, x);
      }
      if (!passes) {
        return false;
      }
    }
    return true;
  }

  /**
   * Pollard's rho walks x to x^2 - c until it repeats modulo some factor, with Brent's doubling of
   * the gap.
   */
  private long findDivisor() {
    for (long c = 1; ; c++) {
      long x = 2;
      long divisor = 1;
      for (long gap = 1; divisor == 1; gap *= 2) {
        long fixed = x;
        for (long done = 0; done < gap && divisor == 1; done += STEPS_PER_GCD) {
          long before = x;
          long product = 1;
          for (long i = Math.min(gap, STEPS_PER_GCD); i > 0; i--) {
            x = form.subtract(form.multiply(x, x), c);
            product = form.multiply(product, form.subtract(x, fixed));
          }
          divisor = Numbers.gcd(product, n);
          divisor = divisor == n ? retrace(before, fixed, c) : divisor;
        }
      }
      if (divisor != n) {
        return divisor;
      }
    }
  }

  /** A batch has met all factors at once. One step at a time may yet part them. */
  private long retrace(long from, long fixed, long c) {
    long divisor = 1;
    for (long x = from; divisor == 1; divisor = Numbers.gcd(x - fixed, n)) {
      x = form.subtract(form.multiply(x, x), c);
    }
    return divisor;
  }
}
