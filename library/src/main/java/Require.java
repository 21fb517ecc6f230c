/**
 * The library's checks of its arguments. A bad index or range throws IndexOutOfBoundsException, and
 * any other bad argument IllegalArgumentException.
 */
final class Require {
  private Require() {}

  static void index(int index, int size) {
    if (index < 0 || index >= size) {
      throw outside("index " + index, size);
    }
  }

  static void range(int from, int to, int size) {
    if (from < 0 || from > to || to > size) {
      throw outside("the range [" + from + ", " + to + ")", size);
    }
  }

  static void that(boolean holds, String rule) {
    if (!holds) {
      throw new IllegalArgumentException(rule);
    }
  }

  /** The rule says what the value must be. */
  static void that(boolean holds, String rule, long value) {
    if (!holds) {
      throw new IllegalArgumentException(rule + ", not " + value);
    }
  }

  /** Returns n, a number of elements. */
  static int size(int n) {
    that(n >= 0 && n <= 1 << 29, "a size must be from 0 to 2^29", n);
    return n;
  }

  private static IndexOutOfBoundsException outside(String what, int size) {
    return new IndexOutOfBoundsException(what + " is not within [0, " + size + ")");
  }
}
