package gallop.draws;

import java.util.SplittableRandom;

/**
 * Pushes the draws of one run toward the values where bugs live. Draws with the same range are
 * mostly the elements of one array, so they share a style: all maximal, all equal, all negative.
 * The first few draws are mostly sizes, and each has a style of its own.
 */
final class EdgeValues {
  private enum Style {
    UNTOUCHED,
    LOWEST,
    HIGHEST,
    EITHER_BOUND,
    NOW_AND_THEN,
    NEAR_A_BOUND,
    SMALL,
    MIDDLE,
    LOWER_HALF,
    FEW_VALUES
  }

  private static final Style[] STYLES = Style.values();
  private static final int SIZE_DRAWS = 4;
  private static final int LARGEST_SIZE = 1 << 20;

  private final long salt;
  private final SplittableRandom random;
  // Pushing stops after this many draws, so a loop that waits for a fresh value gets one.
  private long budget = 1024;

  EdgeValues(int seed) {
    random = new SplittableRandom(~(long) seed);
    salt = random.nextLong();
  }

  long push(long index, long natural, long max) {
    if (index >= budget) {
      return natural;
    }
    boolean ownStyle = index < SIZE_DRAWS && (salt >> index & 1) == 0;
    long key = mix(salt + (ownStyle ? ~index : max));
    long value = Math.max(0, Math.min(max, styled(key, natural, max)));
    if (index < SIZE_DRAWS && max <= LARGEST_SIZE) {
      budget += 4 * value;
    }
    return value;
  }

  private long styled(long key, long natural, long max) {
    return switch (STYLES[(int) (key % STYLES.length)]) {
      case UNTOUCHED -> natural;
      case LOWEST -> 0;
      case HIGHEST -> max;
      case EITHER_BOUND -> bound(max);
      case NOW_AND_THEN -> random.nextInt(8) == 0 ? bound(max) : natural;
      case NEAR_A_BOUND -> random.nextBoolean() ? random.nextInt(3) : max - random.nextInt(3);
      case SMALL -> random.nextInt(4 << (key >> 8) % 3);
      case MIDDLE -> max / 2 + random.nextInt(-2, 3); // Zero, in a range such as -9 to 9.
      case LOWER_HALF -> natural / 2;
      case FEW_VALUES -> mix(key + random.nextInt(1 + (int) ((key >> 8) % 3))) % Math.max(1, max);
    };
  }

  private long bound(long max) {
    return random.nextBoolean() ? 0 : max;
  }

  private static long mix(long value) {
    return new SplittableRandom(value).nextLong() >>> 1;
  }
}
