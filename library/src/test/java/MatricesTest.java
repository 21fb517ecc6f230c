import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** Against the schoolbook in BigInteger, and against trying every vector. */
class MatricesTest {
  private static final long[] PRIMES = {
    2, 3, 998_244_353, (1 << 30) - 35, (1 << 30) + 3, 3_037_000_507L, Long.MAX_VALUE - 24
  };

  private static long dot(long[] a, long[] b, long modulus) {
    return IntStream.range(0, a.length)
        .mapToObj(i -> Samples.big(a[i]).multiply(Samples.big(b[i])))
        .reduce(BigInteger.ZERO, BigInteger::add)
        .mod(Samples.big(modulus))
        .longValue();
  }

  private static long[] times(long[][] matrix, long[] vector, long modulus) {
    return Arrays.stream(matrix).mapToLong(row -> dot(row, vector, modulus)).toArray();
  }

  private static long[][] product(long[][] a, long[][] b, long modulus) {
    long[][] columns =
        IntStream.range(0, b[0].length)
            .mapToObj(j -> Arrays.stream(b).mapToLong(row -> row[j]).toArray())
            .toArray(long[][]::new);
    return Arrays.stream(a).map(row -> times(columns, row, modulus)).toArray(long[][]::new);
  }

  /** Expands along a row, over the columns that are not yet used. */
  private static BigInteger determinant(long[][] matrix, int used) {
    int row = Integer.bitCount(used);
    BigInteger sum = row == matrix.length ? BigInteger.ONE : BigInteger.ZERO;
    for (int j = matrix.length - 1; j >= 0; j--) {
      if ((used >> j & 1) == 0) {
        sum =
            Samples.big(matrix[row][j]).multiply(determinant(matrix, used | 1 << j)).subtract(sum);
      }
    }
    return sum;
  }

  /** With many zeros, so that pivots come out of order and rows vanish. */
  private static long[][] sparse(int rows, int columns, Random random) {
    long[][] matrix = Samples.matrix(rows, columns, random);
    for (int left = random.nextInt(rows * columns + 1); left > 0; left--) {
      matrix[random.nextInt(rows)][random.nextInt(columns)] = 0;
    }
    return matrix;
  }

  @Property(seed = "1", tries = 120)
  void productsAndPowers(@ForAll @IntRange(min = 1, max = 13) int n, @ForAll Random random) {
    long modulus =
        random.nextBoolean()
            ? Samples.positive(30, random) + random.nextInt(3)
            : Samples.positive(63, random);
    long[][] square = Samples.matrix(n, n, random);
    long[][] wide = Samples.matrix(2, n, random);
    long[][] expected = product(wide, Matrices.power(square, 0, modulus), modulus);
    assertEquals(Math.floorMod(wide[1][n - 1], modulus), expected[1][n - 1]);
    for (int exponent = 1; exponent <= 17; exponent++) {
      expected = product(expected, square, modulus);
      assertArrayEquals(
          expected, Matrices.multiply(wide, Matrices.power(square, exponent, modulus), modulus));
    }
    assertThrows(
        IllegalArgumentException.class,
        () -> Matrices.multiply(new long[1][n + 1], square, modulus));
  }

  @Property(seed = "1", tries = 100)
  void anyExponent(@ForAll Random random) {
    long modulus = Samples.positive(63, random);
    long exponent = Samples.positive(63, random);
    long[][] square = Samples.matrix(2, 2, random);
    long[][] expected = {{1, 0}, {0, 1}};
    for (int bit = 62; bit >= 0; bit--) {
      expected = product(expected, expected, modulus);
      expected = (exponent >> bit & 1) == 0 ? expected : product(expected, square, modulus);
    }
    assertArrayEquals(expected, Matrices.power(square, exponent, modulus));
  }

  @Property(seed = "1", tries = 300)
  void determinantAndInverse(@ForAll @IntRange(min = 1, max = 7) int n, @ForAll Random random) {
    long prime = PRIMES[random.nextInt(PRIMES.length)];
    long[][] matrix = sparse(n, n, random);
    long expected = determinant(matrix, 0).mod(Samples.big(prime)).longValue();
    assertEquals(expected, Gauss.determinant(matrix, prime));
    long[][] inverse = Gauss.inverse(matrix, prime);
    assertArrayEquals(
        expected == 0 ? null : Matrices.power(matrix, 0, prime),
        inverse == null ? null : product(matrix, inverse, prime));
  }

  @Property(seed = "1", tries = 300)
  void aCompositeModulusGivesNoWrongDeterminant(@ForAll Random random) {
    int modulus = 4 + 2 * random.nextInt(20);
    long[][] matrix = sparse(3, 3, random);
    try {
      long found = Gauss.determinant(matrix, modulus);
      assertEquals(determinant(matrix, 0).mod(Samples.big(modulus)).longValue(), found);
    } catch (IllegalArgumentException refusal) {
      assertTrue(refusal.getMessage().contains("gcd"));
    }
  }

  @Property(seed = "1", tries = 200)
  void theSolutionsAreAllThatTryingFinds(@ForAll Random random) {
    int m = 1 + random.nextInt(8);
    long[][] matrix = sparse(1 + random.nextInt(8), m, random);
    long[] values = random.longs(matrix.length, 0, 2).toArray();
    long count =
        IntStream.range(0, 1 << m)
            .mapToObj(bits -> LongStream.range(0, m).map(j -> bits >> j & 1).toArray())
            .filter(x -> Arrays.equals(values, times(matrix, x, 2)))
            .count();
    long[][] solutions = Gauss.solve(matrix, values, 2);
    assertEquals(count, solutions == null ? 0 : 1L << (solutions.length - 1));
  }

  @Property(seed = "1", tries = 200)
  void aSolutionAndABasisOfTheRest(@ForAll Random random) {
    long prime = PRIMES[random.nextInt(PRIMES.length)];
    int m = 1 + random.nextInt(20);
    long[][] matrix = sparse(1 + random.nextInt(20), m, random);
    long[] values = times(matrix, Samples.entries(m, random), prime);
    long[][] solutions = Gauss.solve(matrix, values, prime);
    assertArrayEquals(values, times(matrix, solutions[0], prime));
    long[][] basis = Arrays.copyOfRange(solutions, 1, solutions.length);
    for (long[] direction : basis) {
      assertArrayEquals(new long[matrix.length], times(matrix, direction, prime));
    }
    assertEquals(basis.length, Gauss.rank(basis, prime));
    assertEquals(m - basis.length, Gauss.rank(matrix, prime));
    assertTrue(
        Stream.of(solutions).flatMapToLong(Arrays::stream).allMatch(x -> x >= 0 && x < prime));
  }
}
