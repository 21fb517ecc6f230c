/**
 * Products and powers of matrices modulo a number up to 2^30. A matrix is an array of rows, whose
 * entries may be any long; those of a result are from 0 to modulus - 1.
 */
final class Matrices {
  // So many products of two entries are added in one pass, and twice as many still fit a long.
  private static final int BATCH = 4;

  private Matrices() {}

  /** Takes O(n m k) for an n by m and an m by k matrix. */
  public static long[][] multiply(long[][] a, long[][] b, int modulus) {
    int columns = b.length == 0 ? 0 : b[0].length;
    return product(reduced(a, b.length, modulus), reduced(b, columns, modulus), columns, modulus);
  }

  /** Takes O(n^3 log exponent) for an n by n matrix. */
  public static long[][] power(long[][] matrix, long exponent, int modulus) {
    Require.that(exponent >= 0, "the exponent must be 0 or more", exponent);
    int n = matrix.length;
    long[][] base = reduced(matrix, n, modulus);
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

  private static long[][] reduced(long[][] matrix, int columns, int modulus) {
    Require.that(modulus > 0 && modulus <= 1 << 30, "the modulus must be from 1 to 2^30", modulus);
    long[][] copy = new long[matrix.length][columns];
    for (int i = 0; i < matrix.length; i++) {
      Require.that(
          matrix[i].length == columns, "a row's length must suit the product", matrix[i].length);
      for (int j = 0; j < columns; j++) {
        copy[i][j] = Math.floorMod(matrix[i][j], (long) modulus);
      }
    }
    return copy;
  }

  private static long[][] product(long[][] a, long[][] b, int columns, int modulus) {
    long[][] result = new long[a.length][];
    for (int i = 0; i < a.length; i++) {
      result[i] = rowOfProduct(a[i], b, columns, modulus);
    }
    return result;
  }

  /** Adds whole rows of b, which reads memory in order and lets the JIT use vector instructions. */
  private static long[] rowOfProduct(long[] row, long[][] b, int columns, int modulus) {
    long[] sums = new long[columns];
    int k = 0;
    for (; k + BATCH <= row.length; k += BATCH) {
      addBatch(sums, row, b, k, (long) BATCH * modulus * modulus);
    }
    for (int j = 0; j < columns; j++) {
      for (int rest = k; rest < row.length; rest++) {
        sums[j] += row[rest] * b[rest][j];
      }
      sums[j] %= modulus;
    }
    return sums;
  }

  /** Keeps each sum below the bound, a multiple of the modulus, with no division. */
  private static void addBatch(long[] sums, long[] row, long[][] b, int k, long bound) {
    long w = row[k];
    long x = row[k + 1];
    long y = row[k + 2];
    long z = row[k + 3];
    long[] ws = b[k];
    long[] xs = b[k + 1];
    long[] ys = b[k + 2];
    long[] zs = b[k + 3];
    for (int j = 0; j < sums.length; j++) {
      long sum = sums[j] + w * ws[j] + x * xs[j] + y * ys[j] + z * zs[j] - bound;
      sums[j] = sum + ((sum >> 63) & bound);
    }
  }
}
