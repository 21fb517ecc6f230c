import java.util.Random;

/**
 * A hash of any range of a text. Equal ranges have equal hashes, also across texts. The base is
 * drawn anew in each run, so no input can be made to collide: two other ranges of length n share a
 * hash with a chance of about n / 2^61.
 */
final class RollingHash {
  private static final long PRIME = (1L << 61) - 1;
  private static final long BASE = 2 + (new Random().nextLong() >>> 3) % (PRIME - 2);

  // prefixes[i] is the hash of [0, i): its elements as the digits of a number. powers[i] is BASE^i.
  private final long[] prefixes;
  private final long[] powers;

  /** Takes O(n). */
  public RollingHash(String text) {
    this(Strings.codes(text));
  }

  /** Takes O(n). */
  public RollingHash(int[] text) {
    prefixes = new long[text.length + 1];
    powers = new long[text.length + 1];
    powers[0] = 1;
    for (int i = 0; i < text.length; i++) {
      // No digit is 0, or ranges that differ by leading ones would collide.
      long digit = Integer.toUnsignedLong(text[i]) + 1;
      prefixes[i + 1] = reduce(multiply(prefixes[i], BASE) + digit);
      powers[i + 1] = multiply(powers[i], BASE);
    }
  }

  /** Returns the hash of [from, to), which is from 0 to 2^61 - 2. Takes O(1). */
  public long hash(int from, int to) {
    Require.range(from, to, prefixes.length - 1);
    return reduce(prefixes[to] + PRIME - multiply(prefixes[from], powers[to - from]));
  }

  /** By halves of 31 bits. As 2^61 leaves 1, whatever passes that bit comes back in at bit 0. */
  private static long multiply(long a, long b) {
    long lowA = a & Integer.MAX_VALUE;
    long lowB = b & Integer.MAX_VALUE;
    long middle = (a >>> 31) * lowB + lowA * (b >>> 31);
    return reduce(
        2 * (a >>> 31) * (b >>> 31) + (middle >>> 30) + ((middle << 31) & PRIME) + lowA * lowB);
  }

  private static long reduce(long unsigned) {
    long folded = (unsigned & PRIME) + (unsigned >>> 61);
    return folded >= PRIME ? folded - PRIME : folded;
  }
}
