package gallop.problem;

/** Orders names as people do: 2 before 10. */
final class NaturalOrder {
  private NaturalOrder() {}

  static int compare(String a, String b) {
    int order = key(a).compareTo(key(b));
    return order != 0 ? order : a.compareTo(b);
  }

  /** Puts its length before each run of digits, so that a shorter number sorts first. */
  private static String key(String name) {
    StringBuilder key = new StringBuilder();
    int i = 0;
    while (i < name.length()) {
      if (isDigit(name, i)) {
        while (name.charAt(i) == '0' && isDigit(name, i + 1)) {
          i++;
        }
        int start = i;
        while (isDigit(name, i)) {
          i++;
        }
        key.append('0').append((char) (i - start)).append(name, start, i);
      } else {
        key.append(name.charAt(i++));
      }
    }
    return key.toString();
  }

  static boolean isDigit(String text, int index) {
    return index < text.length() && text.charAt(index) >= '0' && text.charAt(index) <= '9';
  }
}
