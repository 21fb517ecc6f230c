import java.util.Arrays;

/**
 * Multiplies polynomials modulo x^size - 1 and modulo one prime, by the number-theoretic transform.
 * The prime must be below 2^30, be 1 modulo 2^23, and have no square root of 3.
 *
 * <p>The coefficients fill a nearly square table, row by row. The transform then has Bailey's four
 * steps: transform the columns, twist, transpose, and transform the columns again. So nearly all
 * work is on two whole rows at a time, for which the JIT uses vector instructions.
 */
final class NumberTransform {
  static final int LEVELS = 23;

  /** The working space for products of one size. It is reused, so that it makes no garbage. */
  static final class Tables {
    private final int[][] coefficients;
    private final int[][] values;
    private final int[][] others;

    private Tables(int height, int width) {
      coefficients = new int[height][width];
      values = new int[width][height];
      others = new int[width][height];
    }
  }

  // prime * inverse is 1 modulo 2^32, and one is 2^32 modulo the prime.
  private final int prime;
  private final int inverse;
  private final int one;
  // unity[k] is a root of unity of the order 2^k, times 2^32.
  private final int[] unity = new int[LEVELS + 1];
  // The transform splits a column's polynomial again and again: a block modulo x^2h - r^2 becomes
  // one modulo x^h - r and one modulo x^h + r. roots[i] is the r of block i, at any depth.
  private int[] roots = {1};
  // tables[k] serves the size 2^k, and is made when it is first needed.
  private final Tables[] tables;

  NumberTransform(int prime, Tables[] tables) {
    this.prime = prime;
    this.tables = tables;
    inverse = (int) Modular.inverse(prime, 1L << 32);
    one = (int) ((1L << 32) % prime);
    unity[LEVELS] = (int) (Modular.power(3, prime >> LEVELS, prime) * one % prime);
    for (int k = LEVELS; k > 0; k--) {
      unity[k - 1] = times(unity[k], unity[k]);
    }
  }

  /** Returns the product's first coefficients. The size is a power of two, and holds a and b. */
  long[] multiply(long[] a, long[] b, int size, int length) {
    if (size >= 1 << 15 && roots.length == 1) {
      warmUp();
    }
    int width = 1 << ((log(size) + 1) / 2);
    while (roots.length < width / 2) {
      doubleRoots();
    }
    if (tables[log(size)] == null) {
      tables[log(size)] = new Tables(size / width, width);
    }
    Tables room = tables[log(size)];
    int[][] values = transformed(filled(room.coefficients, a), room.values, one);
    int[][] others = transformed(filled(room.coefficients, b), room.others, one);
    for (int i = 0; i < width; i++) {
      multiplyEach(values[i], others[i]);
    }
    // A second transform gives the coefficients in reverse, times the size and divided by 2^32.
    long scale = (long) one * one % prime * (prime - prime / size) % prime;
    int[][] reversed = transformed(values, room.coefficients, (int) scale);
    long[] result = new long[length];
    for (int from = 0; from < length; from += width) {
      unpack(reversed, result, from, Math.min(from + width, length));
    }
    return result;
  }

  /** A JVM compiles a method after some hundred calls. On long rows, those would be slow. */
  private void warmUp() {
    for (int i = 0; i < 40; i++) {
      multiply(new long[16], new long[16], 16, 16);
    }
  }

  private void doubleRoots() {
    int known = roots.length;
    roots = Arrays.copyOf(roots, 2 * known);
    for (int i = 0; i < known; i++) {
      roots[known + i] = times(roots[i], unity[log(known) + 2]);
    }
  }

  private int[][] filled(int[][] rows, long[] coefficients) {
    for (int i = 0; i < rows.length; i++) {
      fill(rows[i], coefficients, i * rows[i].length);
    }
    return rows;
  }

  private void fill(int[] row, long[] coefficients, int from) {
    Arrays.fill(row, 0);
    for (int j = 0; j < Math.min(row.length, coefficients.length - from); j++) {
      row[j] = (int) Modular.reduce(coefficients[from + j], prime);
    }
  }

  private static void unpack(int[][] reversed, long[] result, int from, int to) {
    int width = reversed[0].length;
    for (int i = from, shift = log(width); i < to; i++) {
      result[i] = reversed[(-i >> shift) & (reversed.length - 1)][-i & (width - 1)];
    }
  }

  private void multiplyEach(int[] values, int[] others) {
    for (int j = 0; j < values.length; j++) {
      values[j] = times(values[j], others[j]);
    }
  }

  /** Returns the transform, times scale / 2^32. It overwrites both tables. */
  private int[][] transformed(int[][] table, int[][] transposed, int scale) {
    int[][] rows = withColumnsTransformed(table);
    int root = unity[log(rows.length * transposed.length)];
    // The twist multiplies rows[i][j] by root^(i * j).
    int[] steps = new int[rows.length];
    for (int i = 0, step = one; i < rows.length; i++, step = times(step, root)) {
      steps[i] = step;
    }
    int[] factors = new int[rows.length];
    Arrays.fill(factors, scale);
    for (int j = 0; j < transposed.length; j++) {
      copyColumn(rows, j, transposed[j]);
      multiplyEach(transposed[j], factors);
      multiplyEach(factors, steps);
    }
    return withColumnsTransformed(transposed);
  }

  private static void copyColumn(int[][] rows, int j, int[] column) {
    for (int i = 0; i < rows.length; i++) {
      column[i] = rows[i][j];
    }
  }

  private int[][] withColumnsTransformed(int[][] rows) {
    // A block's halves come right after it, while it is still in the cache.
    for (int from = 0; from < rows.length; from += 2) {
      for (int size = Integer.lowestOneBit(from + rows.length); size > 1; size /= 2) {
        split(rows, from, size / 2, roots[from / size]);
      }
    }
    // A row is now at the index that has its bits in reverse.
    int[][] ordered = new int[rows.length][];
    for (int i = 0; i < rows.length; i++) {
      ordered[i] = rows[Integer.reverse(i) >>> (Integer.SIZE - log(rows.length))];
    }
    return ordered;
  }

  /**
   * Turns the rows low and high into low + root * high and low - root * high. It multiplies 15 bits
   * of a value at a time, and estimates the quotient to within 1. So ints do, though they wrap
   * round.
   */
  private void split(int[][] rows, int from, int half, int root) {
    int p = prime;
    int upperRoot = (int) (((long) root << 15) % p);
    int upperShare = (int) (((long) upperRoot << 16) / p);
    int share = (int) (((long) root << 16) / p);
    for (int i = from; i < from + half; i++) {
      int[] low = rows[i];
      int[] high = rows[i + half];
      for (int j = 0; j < low.length; j++) {
        int upper = high[j] >> 15;
        int lower = high[j] & 0x7FFF;
        int quotient = (upper * upperShare + lower * share) >>> 16;
        int product = lifted(upper * upperRoot + lower * root - quotient * p - p, p);
        int value = low[j];
        low[j] = lifted(value + product - p, p);
        high[j] = lifted(value - product, p);
      }
    }
  }

  /** Montgomery's product a * b / 2^32: a multiple of the prime clears the low half. */
  private int times(int a, int b) {
    long product = (long) a * b;
    int multiple = (int) product * inverse;
    return lifted((int) ((product - (long) multiple * prime) >> 32), prime);
  }

  private static int lifted(int value, int prime) {
    return value + ((value >> 31) & prime);
  }

  private static int log(int power) {
    return Integer.numberOfTrailingZeros(power);
  }
}
