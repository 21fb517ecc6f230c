/**
 * Multiplies polynomials: result[k] is the sum of a[i] * b[k - i]. The coefficients may be any
 * long. The result may have up to 2^23 of them, and has none if a or b has none. Each method takes
 * O(n log n).
 */
final class Convolution {
  /** The modulus that needs one transform where any other needs three. */
  public static final int PRIME = 998_244_353;

  static final int LONGEST = 1 << 23;

  private static final int SECOND = 897_581_057;
  private static final int THIRD = 645_922_817;
  private static final int SHORT = 32;

  // An instance serves many products under one modulus; 0 means exact.
  private final int modulus;
  // The three transforms take turns, so they can share their working space.
  private final NumberTransform.Tables[] tables =
      new NumberTransform.Tables[NumberTransform.LEVELS + 1];
  private final NumberTransform first = new NumberTransform(PRIME, tables);
  private final NumberTransform second = new NumberTransform(SECOND, tables);
  private final NumberTransform third = new NumberTransform(THIRD, tables);

  /** Returns the product with each coefficient from 0 to modulus - 1. */
  public static long[] multiply(long[] a, long[] b, int modulus) {
    return under(modulus).times(a, b);
  }

  /** Returns the exact product, each of whose coefficients must fit a long. */
  public static long[] multiply(long[] a, long[] b) {
    return new Convolution(0).times(a, b);
  }

  static Convolution under(int modulus) {
    Require.that(modulus > 0, "the modulus must be 1 or more", modulus);
    return new Convolution(modulus);
  }

  private Convolution(int modulus) {
    this.modulus = modulus;
  }

  long[] times(long[] a, long[] b) {
    int length = a.length == 0 || b.length == 0 ? 0 : a.length + b.length - 1;
    Require.that(length <= LONGEST, "the product must have at most 2^23 coefficients", length);
    return Math.min(a.length, b.length) <= SHORT
        ? byHand(reduced(a), reduced(b), length)
        : cyclic(a, b, Integer.highestOneBit(2 * length - 1), length);
  }

  /** The first coefficients of the product in which x^size, for a power of two, counts as 1. */
  long[] cyclic(long[] a, long[] b, int size, int length) {
    if (modulus == PRIME) {
      return first.multiply(a, b, size, length);
    }
    // The true coefficients are below 2^85, and the three primes' product is above 2^88.
    long[] left = reduced(a);
    long[] right = reduced(b);
    return combined(
        first.multiply(left, right, size, length),
        second.multiply(left, right, size, length),
        third.multiply(left, right, size, length));
  }

  /** Garner's way from three remainders to the coefficient x + (y + z * SECOND) * PRIME. */
  private long[] combined(long[] xs, long[] bySecond, long[] byThird) {
    long forY = Modular.inverse(PRIME, SECOND);
    long forZ = Modular.inverse((long) PRIME * SECOND, THIRD);
    for (int i = 0; i < xs.length; i++) {
      long y = Math.floorMod((bySecond[i] - xs[i]) * forY, (long) SECOND);
      long z = Math.floorMod((byThird[i] - xs[i] - y * PRIME) % THIRD * forZ, (long) THIRD);
      // A negative coefficient shows as one just below the primes' product.
      long upper = y + (z > THIRD / 2 ? z - THIRD : z) * SECOND;
      xs[i] = reduce(xs[i] + reduce(upper) * PRIME);
    }
    return xs;
  }

  private long[] byHand(long[] a, long[] b, int length) {
    long[] result = new long[length];
    // Taking off this multiple of the modulus keeps a sum within a long, with no division.
    long bound = (long) modulus * modulus;
    for (int k = 0; k < length; k++) {
      long sum = 0;
      for (int i = Math.max(0, k - b.length + 1); i < Math.min(a.length, k + 1); i++) {
        sum = Modular.lifted(sum + a[i] * b[k - i] - bound, bound);
      }
      result[k] = reduce(sum);
    }
    return result;
  }

  private long[] reduced(long[] values) {
    long[] copy = new long[values.length];
    for (int i = 0; i < values.length; i++) {
      copy[i] = reduce(values[i]);
    }
    return copy;
  }

  private long reduce(long value) {
    return modulus == 0 ? value : Modular.reduce(value, modulus);
  }
}
