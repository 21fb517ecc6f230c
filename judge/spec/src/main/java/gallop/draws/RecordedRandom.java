package gallop.draws;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * What a rewritten generator gets for Random and for ThreadLocalRandom. Each method asks a real
 * source first, so that left alone it yields just what a fresh JVM would, and then lets {@link
 * Draws} record the value or replace it.
 */
public class RecordedRandom extends Random {
  private static final long serialVersionUID = 1;

  // A real number is a draw of this many steps. Edits keep a little short of the top, where
  // (int) (1 + n * x) would round up to n + 1.
  private static final long DOUBLE_STEPS = 1L << 53;
  private static final long DOUBLE_MAX = DOUBLE_STEPS - (1 << 16);
  private static final long FLOAT_STEPS = 1L << 24;
  private static final long FLOAT_MAX = FLOAT_STEPS - (1 << 8);

  final transient RandomGenerator source;

  public RecordedRandom() {
    this(runSeed());
  }

  public RecordedRandom(long seed) {
    this(new Random(seed));
  }

  RecordedRandom(RandomGenerator source) {
    super(0);
    this.source = source;
  }

  /** Stands in for the clock where that is a seed. */
  public static long runSeed() {
    return Draws.current().nextSeed();
  }

  /** Stands in for ThreadLocalRandom.current. */
  public static RecordedRandom current() {
    return Draws.current().shared();
  }

  /** Stands in for Math.random. */
  public static double random() {
    return current().nextDouble();
  }

  /** Stands in for Collections.shuffle. */
  public static void shuffle(List<?> list) {
    Collections.shuffle(list, current());
  }

  /** A span too wide for a long is left as it is. */
  private static long whole(long natural, long origin, long bound) {
    long max = bound - 1 - origin;
    return max < 0 ? natural : origin + Draws.current().take(natural - origin, max);
  }

  /** Sign and magnitude are two draws, so no edit gives MIN_VALUE, whose Math.abs is negative. */
  private static long signed(long natural, long max) {
    if (natural < -max) {
      return natural;
    }
    long sign = whole(natural < 0 ? 1 : 0, 0, 2);
    return (1 - 2 * sign) * Draws.current().take(Math.abs(natural), max);
  }

  private static double real(double natural, double origin, double bound, long steps, long max) {
    double step = (bound - origin) / (double) steps;
    long draw = (long) ((natural - origin) / step);
    long taken = Draws.current().take(draw, max);
    return taken == draw ? natural : origin + (double) taken * step;
  }

  @Override
  public synchronized void setSeed(long seed) {
    // Random's constructor calls this before there is a source.
    if (source instanceof Random random) {
      random.setSeed(seed);
    }
  }

  @Override
  public boolean nextBoolean() {
    return whole(source.nextBoolean() ? 1 : 0, 0, 2) == 1;
  }

  @Override
  public void nextBytes(byte[] bytes) {
    source.nextBytes(bytes);
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) whole(bytes[i] & 0xFF, 0, 256);
    }
  }

  @Override
  public int nextInt() {
    return (int) signed(source.nextInt(), Integer.MAX_VALUE);
  }

  @Override
  public int nextInt(int bound) {
    return (int) whole(source.nextInt(bound), 0, bound);
  }

  @Override
  public int nextInt(int origin, int bound) {
    return (int) whole(source.nextInt(origin, bound), origin, bound);
  }

  @Override
  public long nextLong() {
    return signed(source.nextLong(), Long.MAX_VALUE);
  }

  @Override
  public long nextLong(long bound) {
    return whole(source.nextLong(bound), 0, bound);
  }

  @Override
  public long nextLong(long origin, long bound) {
    return whole(source.nextLong(origin, bound), origin, bound);
  }

  @Override
  public float nextFloat() {
    return (float) real(source.nextFloat(), 0, 1, FLOAT_STEPS, FLOAT_MAX);
  }

  @Override
  public double nextDouble() {
    return real(source.nextDouble(), 0, 1, DOUBLE_STEPS, DOUBLE_MAX);
  }

  // A bell curve has no bounds to shrink toward, so these two are passed through.

  @Override
  public synchronized double nextGaussian() {
    return source.nextGaussian();
  }

  @Override
  public double nextGaussian(double mean, double deviation) {
    return source.nextGaussian(mean, deviation);
  }

  // The other streams, and the bounded real numbers, are inherited: they call the methods above.

  @Override
  public IntStream ints(int origin, int bound) {
    return ints(Long.MAX_VALUE, origin, bound);
  }

  @Override
  public IntStream ints(long size, int origin, int bound) {
    return source.ints(size, origin, bound).map(natural -> (int) whole(natural, origin, bound));
  }

  @Override
  public LongStream longs(long origin, long bound) {
    return longs(Long.MAX_VALUE, origin, bound);
  }

  @Override
  public LongStream longs(long size, long origin, long bound) {
    return source.longs(size, origin, bound).map(natural -> whole(natural, origin, bound));
  }
}
