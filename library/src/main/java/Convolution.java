/**
 * Multiplies polynomials, in O(n log n) by the number-theoretic transform: result[k] is the sum of
 * a[i] * b[k - i]. The coefficients may be any long. The result may have up to 2^23 of them, and
 * has none if a or b has none.
 */
final class Convolution {
  /** The modulus that needs one transform where any other needs three. */
  public static final int PRIME = 998_244_353;

  // Like PRIME, these are below 2^30, are 1 modulo 2^23, and have no square root of 3.
  private static final int SECOND = 897_581_057;
  private static final int THIRD = 645_922_817;
  private static final int LONGEST = 1 << 23;
  private static final int SHORT = 32;

  // An instance works modulo one prime. prime * inverse is 1 modulo 2^32.
  private final int prime;
  private final int inverse;
  // Each pass splits the polynomial's blocks in two: one modulo x^2h - r^2 becomes one modulo
  // x^h - r and one modulo x^h + r. roots[i] is the r of block i in any pass, times 2^32.
  private final int[] roots;

  /** Returns the product with each coefficient from 0 to modulus - 1. */
  public static long[] multiply(long[] a, long[] b, int modulus) {
    Require.that(modulus > 0, "the modulus must be 1 or more", modulus);
    if (modulus == PRIME) {
      return byPrime(a, b, PRIME);
    }
    // The true coefficients are below 2^84, and the three primes' product is above 2^88.
    long[][] digits = mixedDigits(reduced(a, modulus), reduced(b, modulus));
    long[] result = digits[0];
    for (int i = 0; i < result.length; i++) {
      result[i] = (result[i] + (digits[1][i] + digits[2][i] * SECOND) % modulus * PRIME) % modulus;
    }
    return result;
  }

  /** Returns the exact product, each of whose coefficients must fit a long. */
  public static long[] multiply(long[] a, long[] b) {
    long[][] digits = mixedDigits(a, b);
    long[] result = digits[0];
    for (int i = 0; i < result.length; i++) {
      // A negative coefficient shows as one just below the primes' product.
      long high = digits[2][i] > THIRD / 2 ? digits[2][i] - THIRD : digits[2][i];
      result[i] += (digits[1][i] + high * SECOND) * PRIME;
    }
    return result;
  }

  /** Garner's form of each coefficient: {x, y, z} for x + (y + z * SECOND) * PRIME. */
  private static long[][] mixedDigits(long[] a, long[] b) {
    long[] x = byPrime(a, b, PRIME);
    long[] y = byPrime(a, b, SECOND);
    long[] z = byPrime(a, b, THIRD);
    long bySecond = Modular.inverse(PRIME, SECOND);
    long byThird = Modular.inverse((long) PRIME * SECOND, THIRD);
    for (int i = 0; i < x.length; i++) {
      y[i] = Math.floorMod((y[i] - x[i]) * bySecond, (long) SECOND);
      z[i] = Math.floorMod((z[i] - x[i] - y[i] * PRIME) % THIRD * byThird, (long) THIRD);
    }
    return new long[][] {x, y, z};
  }

  private static long[] byPrime(long[] a, long[] b, int prime) {
    int length = a.length == 0 || b.length == 0 ? 0 : a.length + b.length - 1;
    Require.that(length <= LONGEST, "the product must have at most 2^23 coefficients", length);
    if (Math.min(a.length, b.length) <= SHORT) {
      return byHand(reduced(a, prime), reduced(b, prime), new long[length], prime);
    }
    int size = Integer.highestOneBit(2 * length - 1);
    Convolution field = new Convolution(prime, size);
    int[] product = field.transformed(a, size);
    field.multiplyEach(product, field.transformed(b, size));
    return field.restored(product, length);
  }

  private static long[] byHand(long[] a, long[] b, long[] result, int prime) {
    for (int i = 0; i < a.length; i++) {
      for (int j = 0; j < b.length; j++) {
        result[i + j] = (result[i + j] + a[i] * b[j]) % prime;
      }
    }
    return result;
  }

  private static long[] reduced(long[] values, int modulus) {
    long[] copy = new long[values.length];
    for (int i = 0; i < values.length; i++) {
      copy[i] = Math.floorMod(values[i], (long) modulus);
    }
    return copy;
  }

  private Convolution(int prime, int size) {
    this.prime = prime;
    inverse = (int) Modular.inverse(prime, 1L << 32);
    roots = new int[size / 2];
    roots[0] = (int) ((1L << 32) % prime);
    for (int known = 1; known < roots.length; known *= 2) {
      int step = (int) ((Modular.power(3, (prime - 1) / (4 * known), prime) << 32) % prime);
      for (int i = 0; i < known; i++) {
        roots[known + i] = times(roots[i], step);
      }
    }
  }

  private int[] transformed(long[] coefficients, int size) {
    int[] values = new int[size];
    for (int i = 0; i < coefficients.length; i++) {
      long value = coefficients[i];
      values[i] = (int) (value >= 0 && value < prime ? value : Math.floorMod(value, (long) prime));
    }
    for (int half = size / 2; half > 0; half /= 2) {
      split(values, half);
    }
    return values;
  }

  private void multiplyEach(int[] values, int[] others) {
    for (int i = 0; i < values.length; i++) {
      values[i] = times(values[i], others[i]);
    }
  }

  /** Joining with the roots in place of their inverses gives the coefficients in reverse. */
  private long[] restored(int[] values, int length) {
    int size = values.length;
    for (int half = 1; half < size; half *= 2) {
      join(values, half);
    }
    // Each join has doubled the values, and two of the products divide by 2^32.
    int scale = (int) (Modular.inverse(size, prime) * Modular.power(2, 64, prime) % prime);
    long[] result = new long[length];
    for (int i = 0; i < length; i++) {
      result[i] = times(values[-i & (size - 1)], scale);
    }
    return result;
  }

  // One flat loop a pass, as the JIT's set-up of an inner loop would outweigh a short block.

  private void split(int[] values, int half) {
    int shift = Integer.numberOfTrailingZeros(half);
    for (int pair = 0; pair < roots.length; pair++) {
      int at = pair + (pair & -half);
      int low = values[at];
      int high = times(values[at + half], roots[pair >> shift]);
      values[at] = lifted(low + high - prime);
      values[at + half] = lifted(low - high);
    }
  }

  private void join(int[] values, int half) {
    int shift = Integer.numberOfTrailingZeros(half);
    for (int pair = 0; pair < roots.length; pair++) {
      int at = pair + (pair & -half);
      int first = values[at];
      int second = values[at + half];
      values[at] = lifted(first + second - prime);
      values[at + half] = times(first - second, roots[pair >> shift]);
    }
  }

  /** Montgomery's product a * b / 2^32: a multiple of the prime clears the low half. */
  private int times(int a, int b) {
    long product = (long) a * b;
    int multiple = (int) product * inverse;
    return lifted((int) ((product - (long) multiple * prime) >> 32));
  }

  private int lifted(int value) {
    return value + ((value >> 31) & prime);
  }
}
