import java.math.BigInteger;

/**
 * Arithmetic modulo any positive long. The other arguments may be any long, and a result is from 0
 * to modulus - 1. Above a modulus of 3 * 10^9 a product is some twenty times slower.
 */
final class Modular {
  // The largest modulus below which the product of two remainders fits a long.
  private static final long LARGEST_QUICK = 3_037_000_500L;

  private Modular() {}

  public static long multiply(long a, long b, long modulus) {
    return product(reduce(a, modulus), reduce(b, modulus), modulus);
  }

  /** Takes O(log exponent). The exponent must not be negative, and 0^0 is 1. */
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
   * Takes O(log modulus). The modulus need not be prime, but must share no factor with the value.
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

  private static long reduce(long value, long modulus) {
    Require.that(modulus > 0, "the modulus must be 1 or more", modulus);
    return Math.floorMod(value, modulus);
  }

  private static long product(long a, long b, long modulus) {
    return modulus <= LARGEST_QUICK
        ? a * b % modulus
        : BigInteger.valueOf(a)
            .multiply(BigInteger.valueOf(b))
            .mod(BigInteger.valueOf(modulus))
            .longValue();
  }
}
