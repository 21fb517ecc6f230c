package gallop.statement;

import static gallop.statement.Sentence.VALUE;

import java.util.ArrayList;
import java.util.List;

/** The phrases on a number: its bounds, a sum, and words such as odd and prime. */
final class NumberPhrases {
  private static final String AT_MOST =
      "(?:at most|(?:does not|doesn't|do not|don't|will not|won't|not) exceed\\w*|no(?:t)? (?:more|greater) than|不超过|不大于)";

  private NumberPhrases() {}

  /** Takes the bounds out, as rules in which %s is what they bound. */
  static List<String> takeBounds(Sentence sentence) {
    List<String> bounds = new ArrayList<>();
    sentence.take(
        "(?:between |from |(?<=length ))"
            + VALUE
            + " ?(?:\\(inclusive\\) )?(?:and|to|through) "
            + VALUE,
        range -> bounds.add(range.group(1) + " <= %s <= " + range.group(2)));
    sentence.take(
        VALUE + " ?以上 ?" + VALUE + " ?以下",
        range -> bounds.add(range.group(1) + " <= %s <= " + range.group(2)));
    sentence.take("at least " + VALUE, least -> bounds.add(least.group(1) + " <= %s"));
    sentence.take(AT_MOST + " ?" + VALUE, most -> bounds.add("%s <= " + most.group(1)));
    return bounds;
  }

  static void read(Sentence sentence) {
    if (sentence.says("\\bsum of|\\btotal (length|number)|之和|总和|的和")) {
      readSum(sentence);
      return;
    }
    // In "n integers a_1, .., a_n", the phrases are about the list and not about its count.
    sentence.take(
        "(?<!^)"
            + VALUE
            + " ?(?=(?!are|and)(?:[\\w-]+ ){0,3}(?:integers|numbers|lines|primes)|个|行)");
    List<String> subjects = sentence.subjects();
    if (sentence.says("^all (input )?values[a-z ]* integers between")) {
      subjects = List.copyOf(sentence.candidate.depths().keySet());
    }
    if (subjects.isEmpty()
        || subjects.stream().anyMatch(formula -> !isNumber(sentence, formula))
        || sentence.says("number of")) {
      return;
    }
    subjects.forEach(sentence::takeSubject);
    List<String> rules = takeBounds(sentence);
    sentence.take(
        "(?<=is |are )(?:either |one of )?([⟨`]-?\\d+[⟩`](?:(?:, |,? or )[⟨`]-?\\d+[⟩`])*) *(?=[.,]|$)",
        list ->
            rules.add(
                "%s∈(" + list.group(1).replaceAll("[⟨⟩`]|,(?= or)", "").replace(" or", ",") + ")"));
    sentence.take("\\bpositive|正(?=整数)", word -> rules.add("1 <= %s"));
    sentence.take("non-?negative|非负", word -> rules.add("0 <= %s"));
    sentence.take("(?<=is |are |an )odd|奇数", word -> rules.add("%s % 2 = 1"));
    sentence.take("(?<=is |are |an )even|偶数", word -> rules.add("%s % 2 = 0"));
    sentence.take(
        "(?:multiples? of|divisible by) " + VALUE, of -> rules.add("%s % " + of.group(1) + " = 0"));
    sentence.take("\\bprimes?\\b|[质素]数", word -> rules.add("%s is prime"));
    for (String rule : rules) {
      for (String subject : subjects) {
        List<String> names = sentence.namesIn(subject);
        boolean isList = subject.matches("[^-+*|]*|.*\\.\\..*");
        for (String one : isList ? names : List.of(subject)) {
          sentence.add(rule.replace("%s", isList || !rule.contains(" % ") ? one : "(" + one + ")"));
        }
      }
    }
  }

  private static boolean isNumber(Sentence sentence, String formula) {
    List<String> names = sentence.namesIn(formula);
    return !names.isEmpty()
        && formula.matches("[\\w\\s,.()|+*-]*")
        && (formula.contains("|") || names.stream().noneMatch(sentence.strings::contains));
  }

  private static void readSum(Sentence sentence) {
    List<String> bounds = takeBounds(sentence);
    boolean ofLengths = sentence.take("lengths?|长度");
    List<String> terms = sentence.subjects();
    if (bounds.isEmpty()) {
      return;
    } else if (terms.isEmpty() && !ofLengths) {
      sentence.fallShort();
      return;
    }
    terms.forEach(sentence::takeSubject);
    boolean ofInput = sentence.says("test|case|input|file|数据|测试");
    sentence.take("\\b(?:sums?|total|over|across|among|one|words|patterns)\\b|之和|总和|的和|中");
    List<String> repeated =
        sentence.strings.stream()
            .filter(name -> sentence.candidate.depths().get(name) > 0)
            .toList();
    for (String term : terms.isEmpty() ? repeated : terms) {
      List<String> names = sentence.namesIn(term);
      String one = term.contains("..") && !names.isEmpty() ? names.get(0) : term;
      one = ofLengths && !one.contains("|") ? "|" + one + "|" : one;
      String sum = (ofInput ? "sum " : "sum_i ") + one;
      bounds.forEach(bound -> sentence.add(bound.replace("%s", sum)));
    }
  }
}
