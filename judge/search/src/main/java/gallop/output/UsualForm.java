package gallop.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import gallop.problem.Content;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** What the samples' answers look like, and so what no answer does. */
final class UsualForm {
  // What Java prints in place of a number, an object or an array.
  private static final Pattern NO_VALUE =
      Pattern.compile("NaN|-?Infinity|null|\\[+[A-Z][\\w.$]*;?@\\p{XDigit}+");
  // A count of queries or of elements stands among the first few tokens of an input.
  private static final int FIRST_TOKENS = 3;
  private static final int SEARCHED_BYTES = 4 << 20;

  /** The start of a case's input, and of its answer. */
  record Sample(String input, String answer) {
    List<String> tokens() {
      return List.of(StringUtils.split(answer));
    }
  }

  final List<Sample> samples;
  private final Set<String> tokens;
  private final Map<String, String> wordsByLowerCase = new HashMap<>();

  UsualForm(List<Sample> samples) {
    this.samples = samples;
    tokens = samples.stream().flatMap(one -> one.tokens().stream()).collect(Collectors.toSet());
    tokens.stream()
        .filter(token -> token.length() > 1 && StringUtils.isAlpha(token))
        .forEach(word -> wordsByLowerCase.put(word.toLowerCase(Locale.ROOT), word));
  }

  /**
   * Whether the input is sure to have an answer. A list of things that are picked may rightly be
   * empty, and so may a string. So the samples must show how many tokens to expect.
   */
  boolean asksForSomething(String input) {
    if (samples.stream().anyMatch(one -> one.tokens().isEmpty())
        || samples.stream().allMatch(one -> isSpeltFrom(one.input(), one.answer().strip()))) {
      return false;
    }
    int[] counts = IntStream.range(0, FIRST_TOKENS).filter(this::countsTheAnswer).toArray();
    if (IntStream.of(counts).anyMatch(place -> token(input, place).equals("0"))) {
      return false;
    }
    int length = samples.get(0).tokens().size();
    // In a lone sample, all but the plainest patterns may be chance.
    return samples.size() == 1
        ? length == 1 || countsTheAnswer(0)
        : counts.length > 0 || samples.stream().allMatch(one -> one.tokens().size() == length);
  }

  private boolean countsTheAnswer(int place) {
    return samples.stream()
        .allMatch(one -> token(one.input(), place).equals(String.valueOf(one.tokens().size())));
  }

  private static String token(String text, int place) {
    String[] all = StringUtils.split(text);
    return place < all.length ? all[place] : "";
  }

  /** What is wrong with the first token that no answer would have. */
  Optional<String> strayToken(Content input, Content output, boolean ignoreCase)
      throws IOException {
    StringTokenizer printed = new StringTokenizer(Content.decode(output.slice(0, SEARCHED_BYTES)));
    while (printed.hasMoreTokens()) {
      String token = printed.nextToken();
      String word = wordsByLowerCase.get(token.toLowerCase(Locale.ROOT));
      if (word == null
          ? NO_VALUE.matcher(token).matches()
          : !ignoreCase && !tokens.contains(token)) {
        String why = word == null ? "which is no answer" : "but the answers spell it " + word;
        return isSpeltFrom(new String(input.bytes(), UTF_8), token)
            ? Optional.empty()
            : Optional.of("the output has " + token + ", " + why);
      }
    }
    return Optional.empty();
  }

  /** Where the input has the letters, an answer may be any word that is made of them. */
  private static boolean isSpeltFrom(String input, String word) {
    return StringUtils.isAlpha(word)
        && StringUtils.containsOnly(word.toLowerCase(Locale.ROOT), input.toLowerCase(Locale.ROOT));
  }
}
