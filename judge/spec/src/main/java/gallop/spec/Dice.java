package gallop.spec;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.apache.commons.lang3.ArrayUtils;

/** Random numbers from low to high, in the style of one of a shape's traits. */
final class Dice {
  final SplittableRandom random;
  final long salt;

  Dice(SplittableRandom random) {
    this.random = random;
    salt = random.nextLong();
  }

  long between(long low, long high) {
    return within(low, high, random.nextLong());
  }

  private static long within(long low, long high, long bits) {
    long span = high - low + 1;
    return span == 0
        ? bits
        : low + (span > 0 ? (bits >>> 1) % span : Long.remainderUnsigned(bits, span));
  }

  /** The same number for the same key throughout one input. */
  long fixed(long key, long low, long high) {
    return within(low, high, new SplittableRandom(salt + key).nextLong());
  }

  /** The value for one position in an array of count elements. With no style it is uniform. */
  long styled(Shape.Trait style, long low, long high, long position, long count) {
    if (style == null) {
      return between(low, high);
    }
    return switch (style) {
      case ALL_EQUAL -> fixed(0, low, high);
      case ALL_ZERO -> clamp(0, low, high);
      case EVERY_MAGNITUDE ->
          clamp(
              between(low, high)
                  >> random.nextInt(
                      Long.SIZE + 1 - Long.numberOfLeadingZeros((high | Math.abs(low)) >>> 1)),
              low,
              high);
      case TWO_VALUES -> fixed(random.nextInt(2), low, high);
      case SORTED -> along(low, high, position, count);
      case REVERSED -> along(low, high, count - 1 - position, count);
      case AT_LOWER_BOUNDS -> low;
      case AT_UPPER_BOUNDS -> high;
      case AT_EITHER_BOUND -> random.nextBoolean() ? low : high;
      default ->
          random.nextBoolean()
              ? between(low, Math.min(high, add(low, 2)))
              : between(Math.max(low, add(high, -2)), high);
    };
  }

  /** One of the constants that lie in the range, or a bound; or else a neighbour of that. */
  long near(long[] constants, long low, long high) {
    long[] within =
        LongStream.concat(
                LongStream.of(low, high),
                LongStream.of(constants).filter(one -> low < one && one < high))
            .toArray();
    int step = random.nextBoolean() ? 0 : random.nextBoolean() ? 1 : -1;
    return clamp(add(within[random.nextInt(within.length)], step), low, high);
  }

  private long along(long low, long high, long position, long count) {
    double fraction = ((double) position + random.nextDouble()) / (double) count;
    return clamp(
        (long) Math.floor((double) low + fraction * ((double) high - (double) low + 1)), low, high);
  }

  /** So many values in rising order; if distinct, the range must hold that many. */
  long[] rising(Shape.Trait style, long low, long high, int count, boolean distinct) {
    long[] values = new long[count];
    long top = distinct ? high - count + 1 : high;
    Arrays.setAll(values, i -> styled(style, low, top, i, count));
    Arrays.sort(values);
    Arrays.setAll(values, i -> values[i] + (distinct ? i : 0));
    return values;
  }

  /** Leaves the elements before an index where they are. */
  void shuffle(long[] values, int from) {
    for (int i = values.length - 1; i > from; i--) {
      ArrayUtils.swap(values, i, random.nextInt(from, i + 1));
    }
  }

  static long clamp(long value, long low, long high) {
    return Math.max(low, Math.min(high, value));
  }

  /** A sum that stops at the least or the greatest long, and never wraps around. */
  static long add(long a, long b) {
    long sum = a + b;
    return ((a ^ sum) & (b ^ sum)) >= 0 ? sum : a < 0 ? Long.MIN_VALUE : Long.MAX_VALUE;
  }
}
