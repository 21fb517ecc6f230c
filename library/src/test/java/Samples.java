import java.math.BigInteger;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Random arguments of every length, which are often at the very ends of their range. */
final class Samples {
  private Samples() {}

  static BigInteger big(long value) {
    return BigInteger.valueOf(value);
  }

  static long positive(int bits, Random random) {
    long most = -1L >>> (64 - bits);
    return Math.max(
        1,
        random.nextInt(4) == 0
            ? most - random.nextInt(3)
            : (random.nextLong() & most) >> random.nextInt(bits));
  }

  /** From -2^bits to 2^bits - 1. */
  static long signed(int bits, Random random) {
    long size = random.nextInt(8) == 0 ? 0 : positive(bits, random);
    return random.nextBoolean() ? size : ~size;
  }

  /** Any longs, or all -1, which leaves the largest remainder under every modulus. */
  static long[] entries(int n, Random random) {
    return random.nextInt(3) == 0
        ? LongStream.generate(() -> -1).limit(n).toArray()
        : random.longs(n).toArray();
  }

  static long[][] matrix(int rows, int columns, Random random) {
    return IntStream.range(0, rows).mapToObj(i -> entries(columns, random)).toArray(long[][]::new);
  }
}
