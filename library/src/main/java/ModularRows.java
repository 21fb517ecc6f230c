/**
 * Adds up multiples of rows under a modulus, which is nearly all the work of Matrices and Gauss.
 */
final class ModularRows {
  /** So many rows are added in one pass. Twice as many products of 2^60 still fit a long. */
  static final int BATCH = 4;

  private static final long LARGEST_QUICK = 1L << 30;

  private ModularRows() {}

  /** Returns a copy of the matrix in which each entry is its remainder. */
  static long[][] reduced(long[][] matrix, int columns, long modulus) {
    Require.that(modulus > 0, "the modulus must be 1 or more", modulus);
    long[][] copy = new long[matrix.length][];
    for (int i = 0; i < matrix.length; i++) {
      Require.that(
          matrix[i].length == columns, "a row's length must suit the others", matrix[i].length);
      copy[i] = reduce(matrix[i].clone(), modulus);
    }
    return copy;
  }

  /** Replaces each value by its remainder, and returns the same array. */
  static long[] reduce(long[] values, long modulus) {
    for (int j = 0; j < values.length; j++) {
      values[j] = Modular.reduce(values[j], modulus);
    }
    return values;
  }

  /** Returns the sum of factors[k] * rows[k]. */
  static long[] combination(long[] factors, long[][] rows, int columns, long modulus) {
    long[] sums = new long[columns];
    for (int k = 0; k < rows.length; k += BATCH) {
      add(sums, 0, factors, rows, k, Math.min(k + BATCH, rows.length), modulus);
    }
    return reduce(sums, modulus);
  }

  /**
   * Adds factors[k] * rows[k] for at most a batch of k in [from, to), from a column on. The sums
   * may be left above the modulus.
   */
  static void add(
      long[] sums, int column, long[] factors, long[][] rows, int from, int to, long modulus) {
    if (modulus <= LARGEST_QUICK) {
      addBatch(sums, column, factors, rows, from, to, BATCH * modulus * modulus);
      return;
    }
    for (int k = from; k < to; k++) {
      for (int j = column; j < sums.length; j++) {
        sums[j] = Modular.add(sums[j], Modular.product(factors[k], rows[k][j], modulus), modulus);
      }
    }
  }

  /**
   * Keeps each sum below the bound, a multiple of the modulus, with no division. That lets the JIT
   * use vector instructions.
   */
  private static void addBatch(
      long[] sums, int column, long[] factors, long[][] rows, int k, int to, long bound) {
    long w = factors[k];
    long x = k + 1 < to ? factors[k + 1] : 0;
    long y = k + 2 < to ? factors[k + 2] : 0;
    long z = k + 3 < to ? factors[k + 3] : 0;
    long[] ws = rows[k];
    long[] xs = rows[Math.min(k + 1, to - 1)];
    long[] ys = rows[Math.min(k + 2, to - 1)];
    long[] zs = rows[to - 1];
    for (int j = column; j < sums.length; j++) {
      long sum = sums[j] + w * ws[j] + x * xs[j] + y * ys[j] + z * zs[j] - bound;
      sums[j] = sum + ((sum >> 63) & bound);
    }
  }
}
