import java.util.Arrays;

/**
 * Tests and factors any long, with no chance of error. A test takes O(log n), by Miller and Rabin;
 * factoring takes about n^(1/4) steps of Pollard's rho, under a millisecond at 10^18.
 */
final class Primes {
  // No odd composite below 2^64 passes for all of these, as Jim Sinclair found.
  private static final long[] WITNESSES = {2, 325, 9375, 28178, 450775, 9780504, 1795265022};
  private static final int TRIAL_BOUND = 100;
  private static final int STEPS_PER_GCD = 256;
  private static final long LOW_HALF = 0xFFFFFFFFL;

  // An instance calculates modulo an odd n in Montgomery's form, where x stands as x * 2^64 and a
  // product needs no division. n * inverse is 1 modulo 2^64.
  private final long n;
  private final long inverse;

  public static boolean isPrime(long n) {
    return n == 2 || (n > 2 && n % 2 == 1 && new Primes(n).passesAllWitnesses());
  }

  /** Returns the prime factors of n, which must be positive, in ascending order with repeats. */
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
        factors[end] = new Primes(factors[count]).findDivisor();
        factors[count] /= factors[end++];
      }
    }
    Arrays.sort(factors, 0, count);
    return Arrays.copyOf(factors, count);
  }

  private Primes(long n) {
    this.n = n;
    // n is its own inverse in the lowest 3 bits, and each of Newton's steps doubles that number.
    long guess = n;
    for (int bits = 3; bits < Long.SIZE; bits *= 2) {
      guess *= 2 - n * guess;
    }
    inverse = guess;
  }

  private boolean passesAllWitnesses() {
    long one = inForm(1);
    int twos = Long.numberOfTrailingZeros(n - 1);
    for (long witness : WITNESSES) {
      long x = witness % n == 0 ? one : power(inForm(witness), (n - 1) >> twos, one);
      boolean passes = x == one;
      for (int i = 0; i < twos && !passes; i++) {
        passes = x == n - one;
        x = multiply(x, x);
      }
      if (!passes) {
        return false;
      }
    }
    return true;
  }

  /** Walks x to x^2 - c until it repeats modulo some factor, with Brent's doubling of the gap. */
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
            x = subtract(multiply(x, x), c);
            product = multiply(product, subtract(x, fixed));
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
      x = subtract(multiply(x, x), c);
    }
    return divisor;
  }

  private long inForm(long value) {
    long x = value % n;
    for (int bit = 0; bit < Long.SIZE; bit++) {
      x = subtract(x, n - x);
    }
    return x;
  }

  private long power(long base, long exponent, long one) {
    long result = one;
    long square = base;
    for (long rest = exponent; rest > 0; rest >>= 1) {
      result = (rest & 1) == 1 ? multiply(result, square) : result;
      square = multiply(square, square);
    }
    return result;
  }

  private long subtract(long a, long b) {
    long difference = a - b;
    return difference + ((difference >> 63) & n);
  }

  /** Takes off the multiple of n that has the same low 64 bits, and keeps the high ones. */
  private long multiply(long a, long b) {
    return subtract(highHalf(a, b), highHalf(a * b * inverse, n));
  }

  /** The upper 64 bits of the product without signs, which Java 8 has no method for. */
  private static long highHalf(long a, long b) {
    long middle = (a >>> 32) * (b & LOW_HALF) + (((a & LOW_HALF) * (b & LOW_HALF)) >>> 32);
    long other = (a & LOW_HALF) * (b >>> 32) + (middle & LOW_HALF);
    return (a >>> 32) * (b >>> 32) + (middle >>> 32) + (other >>> 32);
  }
}
