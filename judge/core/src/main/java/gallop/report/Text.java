package gallop.report;

import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Small pieces of formatting, the same in every locale. */
public final class Text {
  private Text() {}

  /** Spells out whatever a terminal would obey or hide, so that it is seen and does nothing. */
  public static String printable(String text) {
    return StringUtils.isAsciiPrintable(text)
        ? text
        : Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Z}&&[^\t ]]")
            .matcher(text)
            .replaceAll(hidden -> "\\\\" + escape(hidden.group().codePointAt(0)));
  }

  private static String escape(int c) {
    return c == '\r'
        ? "r"
        : c == '\n' ? "n" : String.format(c < 0x80 ? "x%02x" : c > 0xFFFF ? "u%06x" : "u%04x", c);
  }

  /** Blanks as wide as the text. East Asian characters take two columns. */
  static String blanks(String text) {
    StringBuilder blanks = new StringBuilder();
    printable(text)
        .codePoints()
        .forEach(c -> blanks.append(c == '\t' ? "\t" : c >= 0x2E80 ? "  " : " "));
    return blanks.toString();
  }

  public static String number(long value) {
    // Loading a locale's formats would slow every 'test' down, for no comma.
    return value < 1000 ? Long.toString(value) : String.format(Locale.US, "%,d", value);
  }

  /** A large power of ten as a statement has it. */
  public static String bound(long value) {
    String digits = Long.toString(value);
    return digits.matches("10{6,}") ? "10^" + (digits.length() - 1) : number(value);
  }

  public static String count(long value, String noun) {
    return number(value) + " " + noun + (value == 1 ? "" : "s");
  }

  public static String seconds(double seconds) {
    return Math.round(seconds * 10) / 10.0 + " s";
  }
}
