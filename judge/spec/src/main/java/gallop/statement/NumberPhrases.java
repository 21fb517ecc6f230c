package gallop.statement;

import static gallop.statement.Sentence.LIST;
import static gallop.statement.Sentence.VALUE;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.regex.MatchResult;

/** The phrases on a number: its bounds, a sum, and words such as odd and prime. */
final class NumberPhrases {
  static final String SUM = "\\bsum of|\\btotal (length|number)|之和|总和|的和";
  private static final String EXCEED =
      "(?:(?:does|do|will) not|doesn't|don't|won't|not) exceed\\w*";
  // Each phrase with its rule, in which @ is the subject, and $1 and $2 are the phrase's values.
  private static final Map<String, String> BOUNDS =
      new TreeMap<>(
          Map.of(
              "(?:between |from |(?<=length ))" + VALUE + " (?:and|to|through) " + VALUE,
                  "$1 <= @ <= $2",
              VALUE + " ?以上 ?" + VALUE + " ?以下", "$1 <= @ <= $2",
              "(?:at least|greater than or equal to) " + VALUE, "$1 <= @",
              "(?:at most|" + EXCEED + "|not? (?:more|greater) than|不超过|不大于) ?" + VALUE,
                  "@ <= $1"));
  private static final Map<String, String> ADJECTIVES =
      new TreeMap<>(
          Map.of(
              "\\bpositive|正(?=整数)",
              "1 <= @",
              "non-?negative|非负",
              "0 <= @",
              "\\bodd\\b|奇数",
              "@ % 2 = 1",
              "\\beven\\b|偶数",
              "@ % 2 = 0",
              "\\bprimes?\\b|[质素]数",
              "@ is prime",
              "(?:multiples? of|divisible by) " + VALUE,
              "@ % $1 = 0"));
  private static final String CHOICE = "[⟨`]-?\\d+[⟩`]";
  private static final String CHOICES =
      "(?<=is |are )(?:either |one of )?(%s(?:(?:, |,? or )%<s)*) *(?=[.,]|$)".formatted(CHOICE);

  private final Sentence sentence;
  private final Subjects subjects;

  private NumberPhrases(Sentence sentence) {
    this.sentence = sentence;
    subjects = sentence.subjects;
  }

  static void read(Sentence sentence) {
    if (sentence.says(SUM)) {
      new NumberPhrases(sentence).readSum();
    } else {
      new NumberPhrases(sentence).readNumbers();
    }
  }

  static void takeBounds(Sentence sentence, BiConsumer<MatchResult, String> taker) {
    BOUNDS.forEach(
        (phrase, rule) -> sentence.take(phrase, found -> taker.accept(found, filled(rule, found))));
  }

  private static String filled(String rule, MatchResult phrase) {
    String text = rule;
    for (int group = 1; group <= phrase.groupCount(); group++) {
      text = text.replace("$" + group, phrase.group(group));
    }
    return text;
  }

  private void readNumbers() {
    // In "two positive integers a and b", the adjective is about the names that follow it.
    ADJECTIVES.forEach(
        (word, rule) ->
            sentence.take(
                "(?:" + word + ")(?= ?(?:integers?|numbers?|整数)?[:：，]? ?(?:表示)? ?(" + LIST + "))",
                found -> add(filled(rule, found), Formulas.in(found.group(found.groupCount())))));
    List<String> formulas =
        sentence.says("^all (input )?values[a-z ]* integers between")
            ? subjects.candidate.names()
            : sentence.firstList();
    if (formulas.isEmpty() || !formulas.stream().allMatch(this::isNumber)) {
      return;
    }
    sentence.takeFormulas(formulas);
    BiConsumer<MatchResult, String> taker = (found, rule) -> addIfSure(found, rule, formulas);
    ADJECTIVES.forEach(
        (word, rule) -> sentence.take(word, found -> taker.accept(found, filled(rule, found))));
    takeBounds(sentence, taker);
    sentence.take(
        CHOICES,
        list ->
            taker.accept(
                list,
                "@∈(" + list.group(1).replaceAll("[⟨⟩`]", "").replaceAll(",? or", ",") + ")"));
  }

  /** Neither "positive", which bounds say again, nor "a road between u and v" hides a rule. */
  private void addIfSure(MatchResult phrase, String rule, List<String> formulas) {
    if (sentence.leadsUpTo(phrase)) {
      add(rule, formulas);
    } else if (!rule.matches("[01] <= @|[A-Za-z].* <= @ <= .*")) {
      sentence.fallShort();
    }
  }

  private void add(String rule, List<String> formulas) {
    for (String formula : formulas.stream().filter(this::isNumber).toList()) {
      if (formula.matches("[^-+*|]*|.*\\.\\..*")) {
        subjects.namesIn(List.of(formula)).forEach(name -> sentence.add(rule.replace("@", name)));
      } else {
        sentence.add(rule.replace("@ %", "(@) %").replace("@", formula));
      }
    }
  }

  private boolean isNumber(String formula) {
    List<String> names = subjects.namesIn(List.of(formula));
    return !names.isEmpty()
        && formula.matches("[\\w\\s,.()|+*-]*")
        && (formula.contains("|") || names.stream().noneMatch(subjects.strings::contains));
  }

  private void readSum() {
    String sum = sentence.says("test|case|input|file|数据|测试") ? "sum " : "sum_i ";
    boolean ofLengths = sentence.take("lengths?|长度");
    List<String> named = sentence.firstList();
    sentence.takeFormulas(named);
    List<String> terms =
        named.isEmpty() && ofLengths
            ? subjects.strings.stream()
                .filter(name -> subjects.candidate.depths().get(name) > 0)
                .toList()
            : named;
    sentence.take(
        "\\b(?:sums?|total|over|across|among|one|words|patterns|testcases)\\b|之和|总和|的和|中");
    sentence.take("⟨[tT]⟩ (?=test)");
    takeBounds(
        sentence,
        (found, rule) -> {
          if (terms.isEmpty() || (!ofLengths && !sentence.leadsUpTo(found))) {
            sentence.fallShort();
            return;
          }
          for (String term : terms) {
            String one = term.replaceFirst("_.*\\.\\..*", ""); // a_1, .., a_n
            sentence.add(
                rule.replace("@", sum + (ofLengths && !one.contains("|") ? "|" + one + "|" : one)));
          }
        });
  }
}
