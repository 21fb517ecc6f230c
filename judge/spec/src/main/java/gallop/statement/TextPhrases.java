package gallop.statement;

import static gallop.statement.Sentence.VALUE;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;

/** The phrases on a string: its length, and how often a character occurs. */
final class TextPhrases {
  private static final String ABOUT_TEXT =
      "string|character|letter|consist|digits|square|cell|`|字符|字母|文字";
  private static final String LENGTH = "(?:lengths?|长度|長さ)";
  private static final String COUNT =
      "(?:there is |contains? |has )?(at least |at most |exactly |(?<=and |, ))(one|two|⟨[^⟩]+⟩) "
          + "(?:occurrences? of |(?:square|cell) represented as |characters? )?[`⟨](.)[`⟩]";

  private final Sentence sentence;
  private final Candidate candidate;
  private final List<String> names;

  private TextPhrases(Sentence sentence, List<String> names) {
    this.sentence = sentence;
    this.names = names;
    candidate = sentence.subjects.candidate;
  }

  static void read(Sentence sentence) {
    // Only the first formulas are subjects. The second S is none in "S consists of N and S".
    List<String> formulas =
        sentence.formulas().stream()
            .dropWhile(formula -> !isString(sentence, formula))
            .takeWhile(formula -> isString(sentence, formula))
            .distinct()
            .toList();
    List<String> names =
        formulas.isEmpty() && sentence.says(ABOUT_TEXT)
            ? sentence.subjects.strings
            : sentence.subjects.namesIn(formulas);
    if (names.isEmpty() || sentence.says(NumberPhrases.SUM)) {
      return;
    }
    sentence.takeFormulas(formulas);
    TextPhrases phrases = new TextPhrases(sentence, names);
    sentence.take(COUNT, phrases::addCount);
    phrases.readLength(formulas.isEmpty());
    if (Alphabet.read(sentence, names)) {
      sentence.takeFormulas(
          sentence.formulas().stream().filter(one -> isString(sentence, one)).toList());
    }
  }

  private static boolean isString(Sentence sentence, String formula) {
    List<String> names = Formulas.names(formula);
    return !names.isEmpty()
        && sentence.subjects.strings.containsAll(names)
        && !formula.contains("|");
  }

  private void addCount(MatchResult count) {
    String sign =
        count.group(1).contains("least") ? ">=" : count.group(1).contains("most") ? "<=" : "=";
    String times = count.group(2).replace("one", "1").replace("two", "2").replaceAll("[⟨⟩]", "");
    for (String name : names) {
      if (candidate.rank(name) == 0) {
        sentence.add("count(%s, \"%s\") %s %s".formatted(name, count.group(3), sign, times));
      } else if (sign.equals("=") && times.equals("1") && !sentence.says("each|every")) {
        sentence.add("%s has one \"%s\"".formatted(name, count.group(3)));
      } else {
        sentence.fallShort();
      }
    }
  }

  /** A sentence that names no string is not about one that has its length from the layout. */
  private void readLength(boolean unnamed) {
    if (sentence.take("(?:equal|the same) lengths?|lengths(?= .*(?:equal|the same)\\W*$)")) {
      sentence.take("equal|same");
      names.stream()
          .skip(1)
          .forEach(name -> sentence.add("|" + names.get(0) + "| = |" + name + "|"));
    }
    List<String> rules = new ArrayList<>();
    if (sentence.says(
        LENGTH + "|characters long|(most|least) ⟨[^⟩]*⟩( \\w+){0,2} (characters|letters|digits)")) {
      NumberPhrases.takeBounds(sentence, (found, rule) -> rules.add(rule));
      String between = "(?:of|is|are|both|exactly|equals?|to|the|string|为|は| |-){0,60}";
      sentence.take(LENGTH + between + VALUE, length -> rules.add("@ = " + length.group(1)));
      sentence.take(LENGTH);
    }
    String counted =
        "(?<!most |least |than |to )"
            + VALUE
            + "(?=(?: \\w+){0,2} (?:characters|letters|digits)| ?个字符)";
    sentence.take(counted, length -> rules.add("@ = " + length.group(1)));
    names.stream()
        .filter(name -> !(unnamed && candidate.hasLength(name)))
        .forEach(name -> rules.forEach(rule -> sentence.add(rule.replace("@", "|" + name + "|"))));
  }
}
