import java.util.Arrays;

/**
 * Multiplies polynomials modulo x^size - 1 and modulo one prime, by the number-theoretic transform.
 * The prime must be below 2^30, be 1 modulo 2^23, and have no square root of 3.
 */
final class NumberTransform {
  // prime * inverse is 1 modulo 2^32.
  private final int prime;
  private final int inverse;
  // Each pass splits the polynomial's blocks in two: one modulo x^2h - r^2 becomes one modulo
  // x^h - r and one modulo x^h + r. roots[i] is the r of block i in any pass, times 2^32.
  private int[] roots;

  NumberTransform(int prime) {
    this.prime = prime;
    inverse = (int) Modular.inverse(prime, 1L << 32);
    roots = new int[] {(int) ((1L << 32) % prime)};
  }

  /** Returns the product's first coefficients. The size is a power of two, and holds a and b. */
  long[] multiply(long[] a, long[] b, int size, int length) {
    while (roots.length < size / 2) {
      doubleRoots();
    }
    int[] values = transformed(a, size);
    multiplyEach(values, transformed(b, size));
    return restored(values, length);
  }

  private void doubleRoots() {
    int known = roots.length;
    int step = (int) ((Modular.power(3, (prime - 1) / (4 * known), prime) << 32) % prime);
    roots = Arrays.copyOf(roots, 2 * known);
    for (int i = 0; i < known; i++) {
      roots[known + i] = times(roots[i], step);
    }
  }

  private int[] transformed(long[] coefficients, int size) {
    int[] values = new int[size];
    for (int i = 0; i < coefficients.length; i++) {
      values[i] = (int) Modular.reduce(coefficients[i], prime);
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
    long twoTo64 = (long) roots[0] * roots[0] % prime;
    int scale = (int) (twoTo64 * (prime - (prime - 1) / size) % prime);
    long[] result = new long[length];
    for (int i = 0; i < length; i++) {
      result[i] = times(values[-i & (size - 1)], scale);
    }
    return result;
  }

  // One flat loop a pass, as the JIT's set-up of an inner loop would outweigh a short block.

  private void split(int[] values, int half) {
    int shift = Integer.numberOfTrailingZeros(half);
    for (int pair = 0; pair < values.length / 2; pair++) {
      int at = pair + (pair & -half);
      int low = values[at];
      int high = times(values[at + half], roots[pair >> shift]);
      values[at] = lifted(low + high - prime);
      values[at + half] = lifted(low - high);
    }
  }

  private void join(int[] values, int half) {
    int shift = Integer.numberOfTrailingZeros(half);
    for (int pair = 0; pair < values.length / 2; pair++) {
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
