import java.util.Arrays;

/**
 * Gaussian elimination modulo any prime; above 2^30 it is some ten times slower. A matrix is an
 * array of n rows with m entries each, which may be any long. Those of a result are from 0 to prime
 * - 1. Under a modulus that is not prime, a method either is right or throws.
 */
final class Gauss {
  private final long prime;
  private final int columns;
  // The rows that did not vanish. Row k has -1 in the column pivots[k], and 0 both before that
  // column and at the pivots of the earlier rows.
  private final long[][] rows;
  private final int[] pivots;
  private int rank;
  // The product of the pivots before they became -1, with the sign of their columns' order.
  private long volume;

  /** The matrix must be square. Takes O(n^3). */
  public static long determinant(long[][] matrix, long prime) {
    Gauss echelon = new Gauss(matrix, matrix.length, prime);
    return echelon.rank < matrix.length ? 0 : echelon.volume;
  }

  /** Returns the most rows of which none is a combination of the others. Takes O(n m min(n, m)). */
  public static int rank(long[][] matrix, long prime) {
    return new Gauss(matrix, width(matrix), prime).rank;
  }

  /**
   * Finds all x with matrix * x = values, or returns null if there is none. The result's first row
   * is one solution. Adding any multiples of its other rows gives each of the rest in one way.
   * Takes O(m (n + m) min(n, m)).
   */
  public static long[][] solve(long[][] matrix, long[] values, long prime) {
    Require.that(values.length == matrix.length, "each row must have one value", values.length);
    int m = width(matrix);
    // With a further unknown t, the equations read: matrix * x - values * t = 0.
    long[][] extended = widened(matrix, m, 1);
    for (int i = 0; i < values.length; i++) {
      extended[i][m] = Modular.subtract(0, values[i], prime);
    }
    Gauss echelon = new Gauss(extended, m + 1, prime);
    if (echelon.hasPivotFrom(m)) {
      return null;
    }
    long[][] unknowns = echelon.unknowns();
    int free = unknowns[m].length;
    long[][] result = new long[free][m];
    for (int j = 0; j < m; j++) {
      for (int k = 0; k < free; k++) {
        // The last free unknown is t, and its row is to come first.
        result[(k + 1) % free][j] = unknowns[j][k];
      }
    }
    return result;
  }

  /** Returns the inverse of a square matrix, or null if it has none. Takes O(n^3). */
  public static long[][] inverse(long[][] matrix, long prime) {
    int n = matrix.length;
    // With n further unknowns y, the equations read: matrix * x - y = 0.
    long[][] extended = widened(matrix, n, n);
    for (int i = 0; i < n; i++) {
      extended[i][n + i] = -1;
    }
    Gauss echelon = new Gauss(extended, 2 * n, prime);
    return echelon.hasPivotFrom(n) ? null : Arrays.copyOf(echelon.unknowns(), n);
  }

  private static int width(long[][] matrix) {
    return matrix.length == 0 ? 0 : matrix[0].length;
  }

  private static long[][] widened(long[][] matrix, int columns, int more) {
    long[][] wider = new long[matrix.length][];
    for (int i = 0; i < matrix.length; i++) {
      Require.that(
          matrix[i].length == columns, "a row's length must suit the others", matrix[i].length);
      wider[i] = Arrays.copyOf(matrix[i], columns + more);
    }
    return wider;
  }

  private Gauss(long[][] matrix, int columns, long prime) {
    Require.that(prime > 1, "the modulus must be a prime", prime);
    this.prime = prime;
    this.columns = columns;
    rows = new long[matrix.length][];
    pivots = new int[matrix.length];
    volume = 1;
    for (long[] row : ModularRows.reduced(matrix, columns, prime)) {
      long[] factors = new long[rank];
      for (int from = 0; from < rank; from += ModularRows.BATCH) {
        clear(row, factors, from, Math.min(from + ModularRows.BATCH, rank));
      }
      keep(ModularRows.reduce(row, prime));
    }
  }

  /** Adds the multiples of rows[from..to) that leave 0 at their pivots. */
  private void clear(long[] row, long[] factors, int from, int to) {
    int firstColumn = columns;
    for (int k = from; k < to; k++) {
      long factor = row[pivots[k]] % prime;
      for (int earlier = from; earlier < k; earlier++) {
        long change = Modular.product(factors[earlier], rows[earlier][pivots[k]], prime);
        factor = Modular.lifted(factor - prime + change, prime);
      }
      factors[k] = factor;
      firstColumn = Math.min(firstColumn, pivots[k]);
    }
    ModularRows.add(row, firstColumn, factors, rows, from, to, prime);
  }

  private void keep(long[] row) {
    int pivot = 0;
    while (pivot < columns && row[pivot] == 0) {
      pivot++;
    }
    if (pivot == columns) {
      return;
    }
    volume = Modular.product(volume, row[pivot], prime);
    for (int k = 0; k < rank; k++) {
      volume = pivots[k] > pivot ? prime - volume : volume;
    }
    long[] scale = {Modular.inverse(-row[pivot], prime)};
    rows[rank] = ModularRows.combination(scale, new long[][] {row}, columns, prime);
    pivots[rank++] = pivot;
  }

  private boolean hasPivotFrom(int column) {
    for (int k = 0; k < rank; k++) {
      if (pivots[k] >= column) {
        return true;
      }
    }
    return false;
  }

  /** Each unknown as a combination of the free ones, which are those whose column has no pivot. */
  private long[][] unknowns() {
    int free = columns - rank;
    long[][] unknowns = new long[columns][free];
    boolean[] isPivot = new boolean[columns];
    for (int k = 0; k < rank; k++) {
      isPivot[pivots[k]] = true;
    }
    for (int j = 0, found = 0; j < columns; j++) {
      if (!isPivot[j]) {
        unknowns[j][found++] = 1;
      }
    }
    // A row says that its pivot's unknown is the sum of the rest. That unknown is still 0 here.
    for (int k = rank - 1; k >= 0; k--) {
      unknowns[pivots[k]] = ModularRows.combination(rows[k], unknowns, free, prime);
    }
    return unknowns;
  }
}
