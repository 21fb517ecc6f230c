/**
 * Products and powers of matrices under any modulus; above 2^30 they are some ten times slower. A
 * matrix is an array of rows, whose entries may be any long. Those of a result are from 0 to
 * modulus - 1. For determinants and linear systems, see Gauss.
 */
final class Matrices {
  private Matrices() {}

  /** Multiplies an n by m and an m by k matrix. Takes O(n m k). */
  public static long[][] multiply(long[][] a, long[][] b, long modulus) {
    int columns = b.length == 0 ? 0 : b[0].length;
    long[][] left = ModularRows.reduced(a, b.length, modulus);
    return product(left, ModularRows.reduced(b, columns, modulus), columns, modulus);
  }

  /** The matrix must be n by n. Takes O(n^3 log exponent). */
  public static long[][] power(long[][] matrix, long exponent, long modulus) {
    Require.that(exponent >= 0, "the exponent must be 0 or more", exponent);
    int n = matrix.length;
    long[][] base = ModularRows.reduced(matrix, n, modulus);
    long[][] identity = new long[n][n];
    for (int i = 0; i < n; i++) {
      identity[i][i] = 1 % modulus;
    }
    // The exponent goes in octal digits, with one product for each. powers[k] is base^k.
    long[][][] powers = new long[(int) Math.min(exponent, 7) + 1][][];
    powers[0] = identity;
    for (int k = 1; k < powers.length; k++) {
      powers[k] = k == 1 ? base : product(powers[k - 1], base, n, modulus);
    }
    return power(powers, exponent, modulus);
  }

  private static long[][] power(long[][][] powers, long exponent, long modulus) {
    long[][] last = powers[(int) (exponent % 8)];
    if (exponent < 8) {
      return last;
    }
    long[][] result = power(powers, exponent / 8, modulus);
    for (int i = 0; i < 3; i++) {
      result = product(result, result, last.length, modulus);
    }
    return exponent % 8 == 0 ? result : product(result, last, last.length, modulus);
  }

  private static long[][] product(long[][] a, long[][] b, int columns, long modulus) {
    long[][] result = new long[a.length][];
    for (int i = 0; i < a.length; i++) {
      result[i] = ModularRows.combination(a[i], b, columns, modulus);
    }
    return result;
  }
}
