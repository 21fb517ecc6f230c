import java.util.Arrays;

/**
 * Sorts a text's suffixes by induced sorting (SA-IS), and measures what neighbours in that order
 * share. A text is a String, or any ints. It needs about 30 bytes an element. Each method takes
 * O(n).
 */
final class SuffixArray {
  // The letters are from 0 on. A suffix "rises" if it is smaller than the next, and the last does
  // not. A "valley" is a rising suffix after one that falls.
  private final int[] text;
  private final boolean[] rises;
  // The suffixes that start with letter c take the places [buckets[c], buckets[c + 1]).
  private final int[] buckets;

  /** Returns where each suffix starts, from the smallest to the largest. */
  public static int[] of(String text) {
    return of(Strings.codes(text));
  }

  public static int[] of(int[] text) {
    int bits = 0;
    for (int letter : text) {
      bits |= letter;
    }
    if (bits >= 0 && bits < Math.max(256, 2L * text.length)) {
      return new SuffixArray(text, bits + 1).sorted();
    }
    long[] letters = new long[text.length];
    for (int i = 0; i < text.length; i++) {
      letters[i] = text[i];
    }
    return new SuffixArray(Sequences.compress(letters), text.length).sorted();
  }

  /** Returns for each i in [0, n - 1) how far the suffixes at order[i] and order[i + 1] agree. */
  public static int[] commonPrefixes(String text, int[] order) {
    return commonPrefixes(Strings.codes(text), order);
  }

  public static int[] commonPrefixes(int[] text, int[] order) {
    int n = text.length;
    Require.that(order.length == n, "the suffix array must be as long as the text", order.length);
    int[] place = new int[n];
    for (int i = 0; i < n; i++) {
      place[order[i]] = i;
    }
    // Kasai's observation: without its first letter, a suffix shares at most one letter less.
    int[] shared = new int[Math.max(0, n - 1)];
    for (int start = 0, length = 0; start < n; start++, length = Math.max(0, length - 1)) {
      if (place[start] > 0) {
        int other = order[place[start] - 1];
        while (Math.max(start, other) + length < n
            && text[start + length] == text[other + length]) {
          length++;
        }
        shared[place[start] - 1] = length;
      }
    }
    return shared;
  }

  private SuffixArray(int[] text, int letters) {
    this.text = text;
    rises = new boolean[text.length];
    buckets = new int[letters + 1];
  }

  /** The valleys are at most half of the text, so the recursion is at most log n deep. */
  private int[] sorted() {
    int[] valleys = survey();
    int[] order = induce(valleys);
    if (valleys.length < 2) {
      return order;
    }
    // That has sorted the valleys by their text up to the next one. Ties need a shorter text, with
    // a letter for each such piece.
    int[] byPiece = valleysIn(order, valleys.length);
    int[] letterAt = new int[text.length / 2 + 1];
    int letters = namePieces(byPiece, letterAt);
    if (letters == valleys.length) {
      return induce(byPiece);
    }
    int[] shorter = new SuffixArray(pick(letterAt, valleys, 1), letters).sorted();
    return induce(pick(valleys, shorter, 0));
  }

  /** Fills rises and buckets, and returns the valleys from left to right. */
  private int[] survey() {
    int[] found = new int[text.length / 2];
    int first = found.length;
    for (int i = text.length - 1; i >= 0; i--) {
      buckets[text[i] + 1]++;
      if (i + 1 < text.length) {
        rises[i] = text[i] == text[i + 1] ? rises[i + 1] : text[i] < text[i + 1];
        if (rises[i + 1] && !rises[i]) {
          found[--first] = i + 1;
        }
      }
    }
    addUp(buckets);
    return Arrays.copyOfRange(found, first, found.length);
  }

  private static void addUp(int[] counts) {
    for (int i = 1; i < counts.length; i++) {
      counts[i] += counts[i - 1];
    }
  }

  /** From the valleys' order follows that of the falling suffixes, and from that the rest. */
  private int[] induce(int[] valleys) {
    // A free place holds 0, and so is passed over like the suffix that has none before it.
    int[] order = new int[text.length];
    int[] ends = buckets.clone();
    for (int i = valleys.length - 1; i >= 0; i--) {
      order[--ends[text[valleys[i]] + 1]] = valleys[i];
    }
    if (text.length > 0) {
      placeFalling(order, buckets.clone());
      placeRising(order, buckets.clone());
    }
    return order;
  }

  private void placeFalling(int[] order, int[] next) {
    order[next[text[text.length - 1]]++] = text.length - 1;
    for (int i = 0; i < order.length; i++) {
      int before = order[i] - 1;
      if (before >= 0 && !rises[before]) {
        order[next[text[before]]++] = before;
      }
    }
  }

  private void placeRising(int[] order, int[] ends) {
    for (int i = order.length - 1; i >= 0; i--) {
      int before = order[i] - 1;
      if (before >= 0 && rises[before]) {
        order[--ends[text[before] + 1]] = before;
      }
    }
  }

  private boolean isValley(int i) {
    return i > 0 && rises[i] && !rises[i - 1];
  }

  private int[] valleysIn(int[] order, int count) {
    int[] valleys = new int[count];
    for (int i = 0, found = 0; found < count; i++) {
      if (isValley(order[i])) {
        valleys[found++] = order[i];
      }
    }
    return valleys;
  }

  /** No two valleys are neighbours, so half of a valley's index is a place of its own. */
  private int namePieces(int[] byPiece, int[] letterAt) {
    int letter = 0;
    for (int i = 1; i < byPiece.length; i++) {
      letter += isSamePiece(byPiece[i - 1], byPiece[i]) ? 0 : 1;
      letterAt[byPiece[i] / 2] = letter;
    }
    return letter + 1;
  }

  private boolean isSamePiece(int a, int b) {
    for (int i = 0; Math.max(a, b) + i < text.length && text[a + i] == text[b + i]; i++) {
      if (i > 0 && (isValley(a + i) || isValley(b + i))) {
        return isValley(a + i) && isValley(b + i);
      }
    }
    return false;
  }

  private static int[] pick(int[] values, int[] indices, int shift) {
    int[] picked = new int[indices.length];
    for (int i = 0; i < indices.length; i++) {
      picked[i] = values[indices[i] >> shift];
    }
    return picked;
  }
}
