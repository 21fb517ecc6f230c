/**
 * Calculates modulo an odd n in Montgomery's form, where x stands as x * 2^64 and a product needs
 * no division. All arguments and results are from 0 to n - 1.
 */
final class MontgomeryForm {
  private static final long LOW_HALF = 0xFFFFFFFFL;

  private final long n;
  // n * inverse is 1 modulo 2^64.
  private final long inverse;
  // 2^128 modulo n.
  private final long square;

  MontgomeryForm(long n) {
    this.n = n;
    // n is its own inverse in the lowest 3 bits, and each of Newton's steps doubles that number.
    long guess = n;
    for (int bits = 3; bits < Long.SIZE; bits *= 2) {
      guess *= 2 - n * guess;
    }
    inverse = guess;
    // In this form, 2^65 stands for 2, and 2^128 for its 64th power.
    long power = (1L << 62) % n;
    for (int bits = 62; bits < 65; bits++) {
      power = add(power, power);
    }
    for (int exponent = 1; exponent < Long.SIZE; exponent *= 2) {
      power = multiply(power, power);
    }
    square = power;
  }

  /** Brings a value, which must not be negative, into the form. */
  long of(long value) {
    return multiply(value % n, square);
  }

  long add(long a, long b) {
    return subtract(a, n - b);
  }

  long subtract(long a, long b) {
    long difference = a - b;
    return difference + ((difference >> 63) & n);
  }

  /** Takes off the multiple of n that has the same low 64 bits, and keeps the high ones. */
  long multiply(long a, long b) {
    return subtract(highHalf(a, b), highHalf(a * b * inverse, n));
  }

  long power(long base, long exponent) {
    long result = of(1);
    long factor = base;
    for (long rest = exponent; rest > 0; rest >>= 1) {
      result = (rest & 1) == 1 ? multiply(result, factor) : result;
      factor = multiply(factor, factor);
    }
    return result;
  }

  /** The upper 64 bits of the product without signs, which Java 8 has no method for. */
  private static long highHalf(long a, long b) {
    long middle = (a >>> 32) * (b & LOW_HALF) + (((a & LOW_HALF) * (b & LOW_HALF)) >>> 32);
    long other = (a & LOW_HALF) * (b >>> 32) + (middle & LOW_HALF);
    return (a >>> 32) * (b >>> 32) + (middle >>> 32) + (other >>> 32);
  }
}
