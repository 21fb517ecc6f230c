/**
 * Multiplies two arrays so that indices combine by XOR: result[k] is the sum of a[i] * b[i ^ k].
 * The arrays must have one length n, which is a power of two, and their values may be any long.
 * Each method takes O(n log n).
 */
final class XorConvolution {
  private XorConvolution() {}

  /** Returns the product with each value from 0 to modulus - 1. */
  public static long[] multiply(long[] a, long[] b, int modulus) {
    Require.that(modulus > 0, "the modulus must be 1 or more", modulus);
    int bits = bits(a, b);
    // The last step divides by n. Under n times the modulus, that needs no inverse.
    long wider = (long) modulus << bits;
    long[] result = transformed(reduced(a, modulus), wider);
    long[] other = transformed(reduced(b, modulus), wider);
    for (int i = 0; i < result.length; i++) {
      result[i] = Modular.product(result[i], other[i], wider);
    }
    return shifted(transformed(result, wider), bits);
  }

  /** Returns the exact product. Each of its values must still fit a long when multiplied by n. */
  public static long[] multiply(long[] a, long[] b) {
    int bits = bits(a, b);
    long[] result = transformed(a.clone(), 0);
    long[] other = transformed(b.clone(), 0);
    for (int i = 0; i < result.length; i++) {
      result[i] *= other[i];
    }
    return shifted(transformed(result, 0), bits);
  }

  private static int bits(long[] a, long[] b) {
    Require.that(a.length == b.length, "the two arrays must be of one length");
    Require.that(Integer.bitCount(a.length) == 1, "the length must be a power of two", a.length);
    return Integer.numberOfTrailingZeros(a.length);
  }

  private static long[] reduced(long[] values, int modulus) {
    long[] copy = new long[values.length];
    for (int i = 0; i < values.length; i++) {
      copy[i] = Modular.reduce(values[i], modulus);
    }
    return copy;
  }

  private static long[] shifted(long[] values, int bits) {
    for (int i = 0; i < values.length; i++) {
      values[i] >>= bits;
    }
    return values;
  }

  /** The Walsh-Hadamard transform, in place. Doing it twice multiplies by n. 0 is no modulus. */
  private static long[] transformed(long[] values, long modulus) {
    for (int half = 1; half < values.length; half *= 2) {
      mix(values, half, modulus);
    }
    return values;
  }

  private static void mix(long[] values, int half, long modulus) {
    for (int pair = 0; pair < values.length / 2; pair++) {
      int at = pair + (pair & -half);
      long low = values[at];
      long high = values[at + half];
      values[at] = Modular.lifted(low + high - modulus, modulus);
      values[at + half] = Modular.lifted(low - high, modulus);
    }
  }
}
