package gallop.spec;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;

/**
 * A pattern of 'like', such as [1-9][0-9]*. As only one place may repeat, a token's length alone
 * tells which characters each position allows.
 *
 * @param places the characters that each place allows
 * @param star the place that stands any number of times, or -1
 */
record TokenPattern(List<int[]> places, int star) {
  private static final String PLACE =
      "(?:\\[(?!\\^)([^\\]\\s\\\\]+)]|([^\\[\\](){}*+?|\\\\^$\\s]))(\\*)?";

  static TokenPattern parse(Lexer in) {
    String text = in.peek(0).text();
    List<int[]> places = new ArrayList<>();
    int star = -1;
    int end = 0;
    for (MatchResult place : Pattern.compile("\\G" + PLACE).matcher(text).results().toList()) {
      if (place.group(3) != null && star >= 0) {
        break;
      }
      star = place.group(3) == null ? star : places.size();
      places.add(FactParser.letters(place.group(place.group(1) == null ? 2 : 1), in));
      end = place.end();
    }
    if (!in.at(Lexer.Kind.TEXT) || end == 0 || end < text.length()) {
      throw in.error(
          "a pattern has only characters, [sets] and one *; write it like \"[1-9][0-9]*\"");
    }
    in.take();
    return new TokenPattern(places, star);
  }

  Range lengths() {
    return star < 0 ? Range.of(places.size()) : Range.ANY.max(Range.of(places.size() - 1L));
  }

  boolean fits(long length) {
    return star < 0 ? length == places.size() : length >= places.size() - 1;
  }

  private int[] allowed(int position, int length) {
    boolean beforeStar = star < 0 || position < star;
    return places.get(beforeStar ? position : Math.max(star, places.size() - length + position));
  }

  /** How many characters are out of place. The token's length must fit. */
  long misfits(int[] token) {
    return IntStream.range(0, token.length)
        .filter(at -> !ArrayUtils.contains(allowed(at, token.length), token[at]))
        .count();
  }

  static boolean anyMatches(List<TokenPattern> patterns, String text) {
    int[] token = text.codePoints().toArray();
    return patterns.stream().anyMatch(one -> one.fits(token.length) && one.misfits(token) == 0);
  }

  /** Changes as few characters as it takes to make the token match one of the patterns. */
  static void mend(List<TokenPattern> patterns, int[] token, Dice dice) {
    TokenPattern nearest =
        patterns.stream()
            .filter(one -> one.fits(token.length))
            .min(Comparator.comparingLong(one -> one.misfits(token)))
            .orElseThrow();
    for (int at = 0; at < token.length; at++) {
      int[] allowed = nearest.allowed(at, token.length);
      if (!ArrayUtils.contains(allowed, token[at])) {
        token[at] = allowed[dice.random.nextInt(allowed.length)];
      }
    }
  }
}
