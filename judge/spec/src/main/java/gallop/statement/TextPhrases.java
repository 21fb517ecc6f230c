package gallop.statement;

import static gallop.statement.Sentence.VALUE;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The phrases on a string: its length, its characters, and how often one of them occurs. */
final class TextPhrases {
  static final String ABOUT_TEXT = "string|character|letter|consist|digits|字符|字母|文字";
  // Copied text has lost the quotes around a character.
  private static final String CHARACTER = "(?:`[^`]+`|⟨.⟩|[^\\w\\s⟨⟩`](?=[ ,.]|$))";
  private static final String LIST =
      "%s(?:(?: \\([^()]*\\))?(?:,? (?:and|or) | ?[,、和或] ?)%<s)*".formatted(CHARACTER);

  private final Sentence sentence;
  private final List<String> names;

  private TextPhrases(Sentence sentence, List<String> names) {
    this.sentence = sentence;
    this.names = names;
  }

  static void read(Sentence sentence) {
    // The subjects come before the verb, as in: ⟨S⟩ consists of ⟨N⟩, ⟨S⟩, ⟨E⟩ and ⟨W⟩.
    List<String> subjects =
        sentence.formulas().stream()
            .dropWhile(formula -> !isString(sentence, formula))
            .takeWhile(formula -> isString(sentence, formula))
            .distinct()
            .toList();
    List<String> names =
        subjects.stream()
            .flatMap(formula -> sentence.namesIn(formula).stream())
            .distinct()
            .toList();
    if (sentence.says("\\bsum of|\\btotal length|之和|总和")) {
      return;
    } else if (names.isEmpty() && sentence.says(ABOUT_TEXT + "|square|cell|`")) {
      names = List.copyOf(sentence.strings);
    }
    if (!names.isEmpty()) {
      subjects.forEach(sentence::takeSubject);
      TextPhrases phrases = new TextPhrases(sentence, names);
      phrases.readCounts();
      phrases.readLength();
      phrases.readCharacters();
    }
  }

  private static boolean isString(Sentence sentence, String formula) {
    List<String> names = Formulas.names(formula);
    return !names.isEmpty() && sentence.strings.containsAll(names) && !formula.contains("|");
  }

  private void readCounts() {
    String of = "(?:occurrences? of |(?:square|cell) represented as |characters? )?[`⟨](.)[`⟩]";
    sentence.take(
        "(?:there is |contains? |has )?(at least |at most |exactly |(?<=and |, ))(one|two|⟨[^⟩]+⟩) "
            + of,
        count -> count(count.group(1), count.group(2), count.group(3)));
    sentence.take(
        "[`⟨](.)[`⟩] (?:occurs|appears) exactly once", count -> count("", "one", count.group(1)));
  }

  private void count(String bound, String times, String letter) {
    String sign = bound.contains("least") ? ">=" : bound.contains("most") ? "<=" : "=";
    String number =
        times.equals("one") ? "1" : times.equals("two") ? "2" : times.replaceAll("[⟨⟩]", "");
    for (String name : names) {
      if (sentence.candidate.rank(name) == 0) {
        sentence.add("count(%s, \"%s\") %s %s".formatted(name, letter, sign, number));
      } else if (sign.equals("=") && number.equals("1") && !sentence.says("each|every")) {
        sentence.add("%s has one \"%s\"".formatted(name, letter));
      } else {
        sentence.fallShort();
      }
    }
  }

  private void readLength() {
    List<String> rules = new ArrayList<>();
    if (sentence.take("(?:equal|the same) lengths?|lengths(?= .*(?:equal|the same)\\W*$)")) {
      sentence.take("equal|same");
      names.stream()
          .skip(1)
          .forEach(name -> sentence.add("|" + names.get(0) + "| = |" + name + "|"));
    }
    sentence.take(
        VALUE + "(?=(?: \\w+){0,2} (?:characters|letters|digits)| ?个字符)",
        count -> rules.add("|%s| = " + count.group(1)));
    if (sentence.says("length|长度|長さ")) {
      rules.addAll(NumberPhrases.takeBounds(sentence));
      rules.replaceAll(rule -> rule.replaceAll("(?<!\\|)%s", "|%s|"));
      sentence.take(
          "(?:lengths?|长度|長さ)(?:of|is|are|both|exactly|equals?|to|the|string|为|は| |-)*" + VALUE,
          length -> rules.add("|%s| = " + length.group(1)));
      sentence.take("lengths?|长度|長さ");
    }
    // A string that has no name got its length with the layout.
    boolean unnamed =
        names.stream().noneMatch(name -> sentence.text.matches(".*⟨[^⟩]*\\b" + name + "(\\b|_).*"));
    for (String name : names) {
      if (!unnamed
          || sentence.candidate.lengths().stream()
              .noneMatch(rule -> rule.startsWith("|" + name + "|"))) {
        rules.forEach(rule -> sentence.add(rule.replace("%s", name)));
      }
    }
  }

  private void readCharacters() {
    Set<String> ranges = new LinkedHashSet<>();
    Set<String> words = new LinkedHashSet<>();
    if (sentence.take("`?⟨?hh:mm⟩?`?(?!:)")) {
      names.forEach(
          name -> sentence.add(name + " is like \"[01][0-9]:[0-5][0-9]\" \"2[0-3]:[0-5][0-9]\""));
    }
    sentence.take(
        "(?:digits |(?:lower|upper)case (?:\\w+ )?letters )?(?:from |between )?(?:⟨(\\w)(?:-|\\.\\.)(\\w)⟩"
            + "|[`⟨](\\w)[`⟩] ?(?:[-–~]|through|to|(?<=between .{4})and|, (?:`\\w`, )?⟨?\\.\\.+⟩?,?(?: or| and)?) ?[`⟨](\\w)[`⟩])",
        range ->
            ranges.add(
                range.group(range.group(1) == null ? 3 : 1)
                    + "-"
                    + range.group(range.group(1) == null ? 4 : 2)));
    sentence.take(
        "lower-? ?case|small(?= (?:english|latin|letters))|小写|小文字", word -> ranges.add("a-z"));
    sentence.take("upper-? ?case|capital|大写|大文字", word -> ranges.add("A-Z"));
    sentence.take("\\bdigits?\\b|数字", word -> ranges.add("0-9"));
    sentence.take("(?:binary|bit)(?= string)", word -> words.addAll(List.of("0", "1")));
    sentence.take(
        "(?<=of |is |are |either |only |except |characters |letters |and |or |: |= ?|由 ?|は )(?:"
            + LIST
            + ")(?! (?!and|or|occur)[a-z]{3})|`[^`]+`",
        list ->
            Pattern.compile(CHARACTER)
                .matcher(
                    list.group().replaceAll(" \\([^()]{2,}\\)|(?<=.),(?= )|(?<=[`⟩])[,、和或]", " "))
                .results()
                .map(MatchResult::group)
                .forEach(
                    word ->
                        words.add(
                            word.length() == 1 ? word : word.substring(1, word.length() - 1))));
    if (ranges.isEmpty() && words.isEmpty()) {
      return;
    }
    sentence.take(
        "no characters except|(?<=is |are )one of|\\b(?:consist\\w*|composed|contain\\w*|occur|only|english|latin"
            + "|letters?|characters?|alphabets?|either|or|following|non-?empty|grid|whole)\\b"
            + "|[仅只由或英]|包含|组成|构成|字母|字符串|文字列|からなる|または|文");
    sentence.formulas().stream()
        .filter(formula -> isString(sentence, formula))
        .forEach(sentence::takeSubject);
    boolean single = words.stream().allMatch(word -> word.length() == 1);
    for (String name : names) {
      if (single) {
        // Signs go last, and a - very last, where it makes no range.
        String signs =
            words.stream()
                .sorted((a, b) -> Integer.compare(order(a), order(b)))
                .collect(Collectors.joining());
        sentence.add(name + " is string of \"" + String.join("", ranges) + signs + "\"");
      } else if (ranges.isEmpty()) {
        sentence.add(name + " is one of \"" + String.join("\" \"", words) + "\"");
      } else {
        sentence.fallShort();
      }
    }
  }

  private static int order(String character) {
    return character.matches("\\p{Alnum}") ? 0 : character.equals("-") ? 2 : 1;
  }
}
