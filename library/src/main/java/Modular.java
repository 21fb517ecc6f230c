/**
 * Arithmetic modulo any positive long. The other arguments may be any long, nothing overflows, and
 * a result is from 0 to modulus - 1. Other methods take O(1).
 */
final class Modular {
  // The largest modulus below which the product of two remainders fits a long.
  private static final long LARGEST_QUICK = 3_037_000_500L;

  private Modular() {}

  /** Returns the remainder, which unlike that of % is never negative. */
  public static long reduce(long value, long modulus) {
    if (value >= 0 && value < modulus) {
      return value;
    }
    Require.that(modulus > 0, "the modulus must be 1 or more", modulus);
    return Math.floorMod(value, modulus);
  }

  public static long add(long a, long b, long modulus) {
    return lifted(reduce(a, modulus) - modulus + reduce(b, modulus), modulus);
  }

  public static long subtract(long a, long b, long modulus) {
    return lifted(reduce(a, modulus) - reduce(b, modulus), modulus);
  }

  public static long multiply(long a, long b, long modulus) {
    return product(reduce(a, modulus), reduce(b, modulus), modulus);
  }

  /** Multiplies a by the inverse of b. Takes O(log modulus). */
  public static long divide(long a, long b, long modulus) {
    return multiply(a, inverse(b, modulus), modulus);
  }

  /** The exponent must not be negative, and 0^0 is 1. Takes O(log exponent). */
  public static long power(long base, long exponent, long modulus) {
    Require.that(exponent >= 0, "the exponent must be 0 or more", exponent);
    long square = reduce(base, modulus);
    long result = 1 % modulus;
    for (long rest = exponent; rest > 0; rest >>= 1) {
      result = (rest & 1) == 1 ? product(result, square, modulus) : result;
      square = product(square, square, modulus);
    }
    return result;
  }

  /**
   * The modulus need not be prime, but must share no factor with the value. Takes O(log modulus).
   */
  public static long inverse(long value, long modulus) {
    // Euclid's algorithm, in which a = x * value and b = y * value hold throughout.
    long a = modulus;
    long b = reduce(value, modulus);
    long x = 0;
    long y = 1;
    while (b != 0) {
      long times = a / b;
      long nextB = a - times * b;
      long nextY = x - times * y;
      a = b;
      x = y;
      b = nextB;
      y = nextY;
    }
    Require.that(a == 1, "for an inverse, the gcd of the value and the modulus must be 1", a);
    return reduce(x, modulus);
  }

  /** Multiplies two remainders. */
  static long product(long a, long b, long modulus) {
    if (modulus <= LARGEST_QUICK) {
      return a * b % modulus;
    }
    // With half of b at a time, a quotient has about 32 bits, so doubles can tell the nearest. What
    // is left is then within about half of the modulus, and so is right although the products wrap.
    long high = b >>> 32;
    long low = b & 0xFFFFFFFFL;
    long rest = a * high - Math.round((double) a * high / modulus) * modulus;
    long quotient = Math.round((rest * 0x1p32 + (double) a * low) / modulus);
    return lifted((rest << 32) + a * low - quotient * modulus, modulus);
  }

  /** Adds the modulus to a negative value, with no branch for the processor to guess. */
  static long lifted(long value, long modulus) {
    return value + ((value >> 63) & modulus);
  }
}
