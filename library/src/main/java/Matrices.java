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
    long[][] result = new long[n][n];
    for (int i = 0; i < n; i++) {
      result[i][i] = 1 % modulus;
    }
    for (long bit = Long.highestOneBit(exponent); bit > 0; bit >>= 1) {
      result = product(result, result, n, modulus);
      result = (exponent & bit) == 0 ? result : product(result, base, n, modulus);
    }
    return result;
  }

  private static long[][] product(long[][] a, long[][] b, int columns, long modulus) {
    long[][] result = new long[a.length][];
    for (int i = 0; i < a.length; i++) {
      result[i] = ModularRows.combination(a[i], b, columns, modulus);
    }
    return result;
  }
}
