import java.util.Arrays;

/**
 * Polynomials and power series under a modulus, of which Convolution.PRIME is the quickest. Element
 * i of an array is the coefficient of x^i, and may be any long. A result may have up to 2^23 of
 * them, each from 0 to modulus - 1.
 */
final class Polynomials {
  private Polynomials() {}

  /**
   * Returns the product of all factors, which is 1 if there are none. Takes O(n log n log k) for k
   * factors with n coefficients in all.
   */
  public static long[] product(long[][] factors, int modulus) {
    Convolution convolution = Convolution.under(modulus);
    long degree = 0;
    for (long[] factor : factors) {
      if (factor.length == 0) {
        return new long[0];
      }
      degree += factor.length - 1;
    }
    Require.that(degree < Convolution.LONGEST, "the product's degree must be below 2^23", degree);
    long[] product =
        factors.length == 0 ? new long[] {1} : product(factors, 0, factors.length, convolution);
    // A lone factor has not been copied or reduced yet.
    return factors.length > 1 ? product : convolution.times(product, new long[] {1});
  }

  private static long[] product(long[][] factors, int from, int to, Convolution convolution) {
    if (to - from == 1) {
      return factors[from];
    }
    int middle = (from + to) >>> 1;
    return convolution.times(
        product(factors, from, middle, convolution), product(factors, middle, to, convolution));
  }

  /**
   * Returns the first n coefficients of 1 / series. The series' first coefficient must share no
   * factor with the modulus. Takes O(n log n).
   */
  public static long[] inverse(long[] series, int n, int modulus) {
    Convolution convolution = Convolution.under(modulus);
    Require.that(n >= 0 && n <= Convolution.LONGEST, "n must be from 0 to 2^23", n);
    long[] inverse = {Modular.inverse(series.length == 0 ? 0 : series[0], modulus)};
    while (inverse.length < n) {
      inverse = doubled(inverse, series, convolution, modulus);
    }
    return Arrays.copyOf(inverse, n);
  }

  /**
   * Newton's step. If series * inverse is 1 + error * x^k, the next k coefficients are those of
   * -error * inverse.
   */
  private static long[] doubled(
      long[] inverse, long[] series, Convolution convolution, int modulus) {
    int k = inverse.length;
    // What wraps round falls on the first k coefficients, which are not needed.
    long[] product = convolution.cyclic(Arrays.copyOf(series, 2 * k), inverse, 2 * k, 2 * k);
    long[] next = convolution.cyclic(Arrays.copyOfRange(product, k, 2 * k), inverse, 2 * k, k);
    long[] longer = Arrays.copyOf(inverse, 2 * k);
    for (int i = 0; i < k; i++) {
      longer[k + i] = Modular.lifted(-next[i], modulus);
    }
    return longer;
  }
}
