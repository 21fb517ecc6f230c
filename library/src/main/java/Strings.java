/**
 * Where a text matches itself. To find a pattern, put it before the text with a separator between
 * them. A text is a String, or any ints. Each method takes O(n).
 */
final class Strings {
  // Long loops go a block a call: a JVM compiles a method after about a hundred such calls, but
  // interprets a single loop for 60,000 rounds.
  private static final int BLOCK = 64;

  private Strings() {}

  /** Returns for each i how far the text from i on matches the text's start; for 0, its length. */
  public static int[] zFunction(String text) {
    return zFunction(codes(text));
  }

  public static int[] zFunction(int[] text) {
    int[] z = new int[text.length];
    for (int from = 1, best = 0; from < text.length; from += BLOCK) {
      best = fillZ(text, z, from, Math.min(from + BLOCK, text.length), best);
    }
    if (text.length > 0) {
      z[0] = text.length;
    }
    return z;
  }

  /** Takes and returns the match that ends farthest to the right. Inside it, the start repeats. */
  private static int fillZ(int[] text, int[] z, int from, int to, int bestSoFar) {
    int best = bestSoFar;
    for (int i = from; i < to; i++) {
      int room = best + z[best] - i;
      int length = room > 0 ? z[i - best] : 0;
      if (length >= room) {
        length = room > 0 ? room : 0;
        while (i + length < text.length && text[length] == text[i + length]) {
          length++;
        }
        best = i;
      }
      z[i] = length;
    }
    return best;
  }

  /** Returns for each i the length of the longest start that ends at i too, but for the whole. */
  public static int[] prefixFunction(String text) {
    return prefixFunction(codes(text));
  }

  public static int[] prefixFunction(int[] text) {
    int[] border = new int[text.length];
    for (int i = 1, length = 0; i < text.length; i++) {
      while (length > 0 && text[i] != text[length]) {
        length = border[length - 1];
      }
      length += text[i] == text[length] ? 1 : 0;
      border[i] = length;
    }
    return border;
  }

  /**
   * Returns the length of the longest palindrome around each of the 2n - 1 centres, by Manacher's
   * algorithm. Centre 2i is element i, and centre 2i + 1 the gap after it.
   */
  public static int[] palindromes(String text) {
    return palindromes(codes(text));
  }

  public static int[] palindromes(int[] text) {
    int[] lengths = new int[Math.max(0, 2 * text.length - 1)];
    // The palindrome around best ends farthest to the right. Inside it, a centre mirrors another.
    for (int centre = 0, best = 0; centre < lengths.length; centre++) {
      int room = best + lengths[best] - centre;
      int length = room > 0 ? Math.min(lengths[2 * best - centre], room) : 1 - (centre & 1);
      if (length >= room) {
        length = widened(text, (centre - length + 1) >> 1, (centre + length + 1) >> 1);
        best = centre;
      }
      lengths[centre] = length;
    }
    return lengths;
  }

  /** Widens the palindrome [from, to) as far as it goes, and returns its length. */
  private static int widened(int[] text, int from, int to) {
    int more = 0;
    while (more < from && to + more < text.length && text[from - more - 1] == text[to + more]) {
      more++;
    }
    return to - from + 2 * more;
  }

  static int[] codes(String text) {
    int[] codes = new int[text.length()];
    for (int from = 0; from < codes.length; from += BLOCK) {
      copy(text, codes, from, Math.min(from + BLOCK, codes.length));
    }
    return codes;
  }

  private static void copy(String text, int[] codes, int from, int to) {
    for (int i = from; i < to; i++) {
      codes[i] = text.charAt(i);
    }
  }
}
