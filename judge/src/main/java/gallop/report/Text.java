package gallop.report;

import java.util.HexFormat;
import java.util.Locale;

/** Small pieces of formatting, the same in every locale. */
final class Text {
  private Text() {}

  /** Spells out whatever a terminal would obey or hide, so that it is seen and does nothing. */
  static String printable(String text) {
    StringBuilder shown = new StringBuilder();
    for (int i = 0; i < text.length(); ) {
      int c = text.codePointAt(i);
      i += Character.charCount(c);
      if (c == '\r' || c == '\n') {
        shown.append(c == '\r' ? "\\r" : "\\n");
      } else if (c != '\t' && (c < ' ' || c == 0x7F)) {
        shown.append("\\x").append(HexFormat.of().toHexDigits((byte) c));
      } else if (c > 0x7F && isInvisible(c)) {
        shown.append("\\u").append(HexFormat.of().toHexDigits(c, c > 0xFFFF ? 6 : 4));
      } else {
        shown.appendCodePoint(c);
      }
    }
    return shown.toString();
  }

  private static boolean isInvisible(int c) {
    int type = Character.getType(c);
    return Character.isSpaceChar(c)
        || type == Character.CONTROL
        || type == Character.FORMAT
        || type == Character.SURROGATE;
  }

  /** Blanks as wide as the text. East Asian characters take two columns. */
  static String blanks(String text) {
    StringBuilder blanks = new StringBuilder();
    printable(text)
        .codePoints()
        .forEach(c -> blanks.append(c == '\t' ? "\t" : c >= 0x2E80 ? "  " : " "));
    return blanks.toString();
  }

  static String number(long value) {
    // Loading a locale's formats would slow every 'test' down, for no comma.
    return value < 1000 ? Long.toString(value) : String.format(Locale.US, "%,d", value);
  }

  static String count(long value, String noun) {
    return number(value) + " " + noun + (value == 1 ? "" : "s");
  }

  static String seconds(double seconds) {
    return Math.round(seconds * 10) / 10.0 + " s";
  }
}
