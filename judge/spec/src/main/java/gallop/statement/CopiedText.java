package gallop.statement;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** Mends the formulas in text that a browser has copied from a page. */
final class CopiedText {
  private static final int MOST_NESTING = 3;
  private static final int MOST_PIECES = 150;
  private static final int LONGEST_FORMULA = 80;
  // A lowered or raised part has a line of its own. A zero-width space follows a lowered one.
  private static final String PART = "\n([^\n\u200B]*[^\\s\u200B])";
  private static final String END = "\n\u200B\n ?";
  private static final Pattern ITALIC = Pattern.compile("[\\x{1D400}-\\x{1D7FF}ℎ]");
  private static final Pattern UNSEEN =
      Pattern.compile("\\\\[a-zA-Z]+|[^\\p{Alnum}≤≥<>=,()+×…⋯⋮:.]");

  // Chrome gives each piece of a formula a line, with its letters in italics, before the formula.
  private final boolean hasPieces;
  // Some pages give each formula three times: as it is seen, as TeX, and as it is seen again.
  private final boolean hasTriples;

  /** Only the whole statement shows how it was copied. */
  CopiedText(String statement) {
    hasPieces = ITALIC.matcher(statement).find();
    hasTriples = statement.contains("≤") && statement.contains("\\le");
  }

  /** Only the spaces at the lines' ends tell a subscript from a new line, and editors trim them. */
  static boolean isTrimmed(String statement) {
    return !statement.contains(" \n")
        && (statement.contains("\n\u200B\n") || statement.matches("(?s).*\n" + ITALIC + "\n.*"));
  }

  String mend(String copied) {
    String text = hasTriples ? withoutTriples(withFormulas(copied)) : withFormulas(copied);
    // A formula starts a new line. So where a line ends in a space, its sentence goes on.
    return text.replaceAll("(?<=\\S |[a-z ][({-]|\\S\\h )\n(?=[^\n])|(?<=\\$,)\n(?=\\$)", "")
        .replaceAll("(?m)(?<=[≤<×⋅] ?10|[≤<] ?2)\n(\\d+)$", "^{$1}");
  }

  /** Puts each formula on one line, and leaves the lines before the first one as they are. */
  String withFormulas(String copied) {
    String text = copied.replaceAll("(?:\n?[\uE020\u0338]\n?=|=\u0338)", "≠");
    for (int depth = 0; depth < MOST_NESTING; depth++) {
      text =
          text.replaceAll("(?<=[A-Za-z∑]) " + PART + PART + END, "_{$1}^{$2}")
              .replaceAll("(?<=[^\\s\u00A0]) " + PART + END, "_{$1}")
              .replaceAll("(?<=[\\w)∣]) " + PART + "\n ", "^{$1}")
              .replaceAll("( |(?=\n))" + PART + PART + END, "\n\\\\frac{$3}{$2}")
              .replaceAll("(?<=[≤<=(,+−×])\n(?=\\\\frac)", "");
    }
    return hasPieces ? withoutPieces(List.of(text.split("\n", -1))) : text;
  }

  /** A formula is where the lines before it, put together, show the same signs as its start. */
  private static String withoutPieces(List<String> lines) {
    List<String> signs = lines.stream().map(CopiedText::seen).toList();
    StringBuilder text = new StringBuilder();
    for (int at = 0; at < lines.size(); at++) {
      String line = lines.get(at);
      String pieces = "";
      int first = at;
      for (int next = first + 1; next < Math.min(lines.size(), first + MOST_PIECES); next++) {
        pieces += signs.get(next - 1);
        if (startsWithSame(signs.get(next), pieces) && mayBeFormula(lines, first, next)) {
          line = withFormula(lines.get(next), pieces.length());
          at = next;
        }
        if (lines.get(next).length() > LONGEST_FORMULA || lines.get(next).indexOf(' ') > 0) {
          break;
        }
      }
      text.append(line).append('\n');
    }
    return text.toString();
  }

  /** The order may differ, as a fraction is copied from the bottom up. */
  private static boolean startsWithSame(String signs, String pieces) {
    return !pieces.isEmpty()
        && pieces.length() <= signs.length()
        && Arrays.equals(
            pieces.chars().sorted().toArray(),
            signs.chars().limit(pieces.length()).sorted().toArray());
  }

  /** Numbers alone may as well be a sample's answer, unless words stand around them. */
  private static boolean mayBeFormula(List<String> lines, int first, int next) {
    String pieces = String.join("", lines.subList(first, next));
    return ITALIC.matcher(pieces).find()
        || pieces.matches("[⋮…⋯]|.+[=+×<>≤,/].+")
        || lines.get(next).matches("\\d.*( [a-z]+ .*|, )|.*_\\{.*")
        || (first > 0 && lines.get(first - 1).matches(".*\\D "));
  }

  /** Puts dollars around the line's start, which shows so many signs. */
  private static String withFormula(String line, int signs) {
    int end = 0;
    for (int left = signs; left > 0 && end < line.length(); ) {
      int next =
          Math.min(line.length(), end + (line.startsWith("\\frac", end) ? "\\frac".length() : 1));
      left -= seen(line.substring(end, next)).length();
      end = next;
    }
    while (end < line.length() && "}∣]".indexOf(line.charAt(end)) >= 0) {
      end++;
    }
    return "$" + line.substring(0, end) + "$" + line.substring(end);
  }

  private static String seen(String text) {
    String plain = ITALIC.matcher(text).replaceAll(letter -> narrow(letter.group()));
    return UNSEEN.matcher(plain).replaceAll("");
  }

  private static String narrow(String letter) {
    return Normalizer.normalize(letter, Normalizer.Form.NFKC);
  }

  private static String withoutTriples(String copied) {
    String line = copied.replace("\u200B", "");
    StringBuilder text = new StringBuilder();
    for (int at = 0; at < line.length(); ) {
      String found = line.substring(at, at + 1);
      int end = at + 1;
      for (int length = 1;
          length <= LONGEST_FORMULA && at + 3 * length <= line.length();
          length++) {
        String shown = line.substring(at, at + length);
        if (Character.isWhitespace(shown.charAt(length - 1))) {
          break;
        }
        String rest = line.substring(at + length, Math.min(line.length(), at + 12 * length));
        int again = rest.indexOf(shown, length);
        String tex = rest.substring(0, Math.max(0, again));
        boolean alone = at == 0 || !Character.isLetterOrDigit(line.charAt(at - 1));
        if (again > 0 && alone && !tex.contains("\n") && letters(tex).equals(letters(shown))) {
          found = "$" + tex + "$";
          end = at + 2 * length + again;
        }
      }
      text.append(found);
      at = end;
    }
    return text.toString();
  }

  private static String letters(String formula) {
    return formula.replaceAll("\\\\(min|max)|\\\\[a-zA-Z]+|\\P{Alnum}", "$1");
  }
}
