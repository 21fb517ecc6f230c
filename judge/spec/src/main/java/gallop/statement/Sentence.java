package gallop.statement;

import gallop.problem.SetupException;
import gallop.spec.Sketch;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * Reads one sentence into rules. Each formula and each known phrase is taken out of it. The
 * sentence is understood if all that is left says nothing, as "the", "is" and "integer" do.
 */
final class Sentence {
  /** In a phrase: any formula, as a group. */
  static final String VALUE = "⟨([^⟩]+)⟩";

  /** In a phrase: formulas such as ⟨a⟩, ⟨b⟩ and ⟨c⟩. */
  static final String LIST = "⟨[^⟩]*[a-z][^⟩]*⟩(?:(?:[, 、和]|and){1,6}⟨[^⟩]*⟩)*";

  private static final String FILLER =
      "\\b(?:an?|the|is|are|be|will|of|all|each|every|for|any|in|and|with|both|that|such|it|also"
          + "|satisf\\w+|holds?|guaranteed|you|may|can|assume|given|inputs?|values?|numbers?"
          + "|numerical|integers?|strings?|sequences?|arrays?|elements?|inclusive|respectively"
          + "|has|have|tests?|cases?|single|files?|here|then|always|whose|quer(?:y|ies)|addition)\\b"
          + "|评测|用例|对于|所有|全部|测试|输入|数据|保证|满足|整数|范围|其中|[均都为是的且有和]"
          + "|入力|与えられる|される|すべて|全て|である|数値|値|[はのを]"
          + "|[^\\p{L}\\d⟨`]";
  // What follows such a word is not true of every input. After a word of group 1, such as "if",
  // the comparisons before it are in doubt too.
  private static final String CONDITION =
      "(\\b(?:if|unless|when|whenever|or|may be|may hold|might|possible that)\\b|如果|[若或当])|^one\\b"
          + "|\\b(?:except|not|no|none|neither|some|exists?|least|most|otherwise)\\b"
          + "|(?:first|second|last)(?= (?:\\w+ ){0,2}(?:character|element|digit|letter))";
  // Words by which a description of the input seems to give a rule too.
  private static final String PROMISE =
      "guarantee|assume|distinct|different|unique|at (most|least)|exceed|exactly (one|once)|creasing"
          + "|scending|to another|\\b(no|never|always|sorted|real|decimal|odd|even|primes?)\\b"
          + "|保证|不同|不会|没有|不超过|递增|递减|实数|小数";
  // What a sentence says of an index, such as i != j or 1 <= i <= n.
  private static final Pattern REMARK =
      Pattern.compile("([a-z]) != [a-z]|\\S+ <=? ([a-z])(?:(?:,| <=?) [a-z])* <=? \\S+");
  private static final Map<String, Pattern> PHRASES = new ConcurrentHashMap<>();

  final String text;
  final Subjects subjects;
  final List<String> rules = new ArrayList<>();
  // What has been taken is blanked out here, so positions stay those of the text.
  private String rest;
  private boolean fallsShort;

  Sentence(String text, Subjects subjects) {
    this.text = text;
    this.subjects = subjects;
    read(text, true);
    Matcher condition = matcher(CONDITION, rest);
    if (condition.find()) {
      // Only the part before the condition is sure. A description after a dash stands apart.
      String before = text.substring(0, condition.start());
      boolean apart = before.matches(".*([—:）]|, where|⟩\\)).*");
      String left = rest;
      List<String> all = List.copyOf(rules);
      rules.clear();
      read(before, condition.group(1) == null || apart);
      fallsShort |= !rules.equals(all);
      rest = left;
    }
  }

  private void read(String part, boolean withComparisons) {
    rest = part;
    if (withComparisons) {
      takeComparisons();
    }
    GraphPhrases.read(this);
    GroupPhrases.read(this);
    TextPhrases.read(this);
    NumberPhrases.read(this);
    take("⟨\\w+⟩(?:-?th| (?:test )?cases)|⟨[ij](?:, [ij])?⟩|\\b[ij]\\b");
  }

  private void takeComparisons() {
    List<String> remarks = formulas().stream().filter(this::isRemark).toList();
    if (!remarks.isEmpty()) {
      take("(?:if|where) (?=\\(?⟨[^⟩_]*\\b[i-l]\\b)");
    }
    String remark = remarks.isEmpty() ? "" : " (" + String.join(", ", remarks) + ")";
    List<String> comparisons = formulas().stream().filter(Formulas::compares).toList();
    takeFormulas(comparisons);
    comparisons.stream()
        .filter(formula -> !remarks.contains(formula))
        .forEach(formula -> add(formula + (formula.contains("_") ? remark : "")));
    fallsShort |= rules.isEmpty() && !remarks.isEmpty() && formulas().isEmpty();
  }

  private boolean isRemark(String formula) {
    Matcher remark = REMARK.matcher(formula);
    String index = remark.matches() ? remark.group(remark.group(1) == null ? 2 : 1) : "";
    return !index.isEmpty()
        && !subjects.candidate.has(index)
        && ((index.matches("[i-l]") && !subjects.candidate.isLength(index))
            || text.contains("_" + index));
  }

  /** Adds a fact, or a comparison in any idiom. */
  void add(String rule) {
    try {
      boolean isFact = rule.contains(" is ") || rule.contains(" has ");
      rules.addAll(isFact ? List.of(rule) : new Sketch(subjects.candidate.layout()).rules(rule));
      // A spec's quotients round down. That keeps k <= n/2 as it is, but not n/2 <= k or k < n/2.
      fallsShort |= rule.matches("(.* )?(frac|[^ (]+/)\\S* <.*|.* < (frac|[^ (]+/).*");
    } catch (SetupException e) {
      fallShort();
    }
  }

  /** For a phrase that says more than its rules can. */
  void fallShort() {
    fallsShort = true;
  }

  private static Matcher matcher(String phrase, String text) {
    return PHRASES
        .computeIfAbsent(phrase, key -> Pattern.compile(key, Pattern.CASE_INSENSITIVE))
        .matcher(text);
  }

  /** Takes each occurrence of a phrase out, and tells whether there was one. */
  boolean take(String phrase, Consumer<MatchResult> meaning) {
    List<MatchResult> all = matcher(phrase, rest).results().toList();
    all.forEach(found -> blank(found.start(), found.end()));
    all.forEach(meaning);
    return !all.isEmpty();
  }

  boolean take(String phrase) {
    return take(phrase, found -> {});
  }

  /** Takes the first occurrence of each out. */
  void takeFormulas(List<String> formulas) {
    for (String formula : formulas) {
      int at = rest.indexOf("⟨" + formula + "⟩");
      if (at >= 0) {
        blank(at, at + formula.length() + 2);
      }
    }
  }

  private void blank(int from, int to) {
    rest = StringUtils.overlay(rest, " ".repeat(to - from), from, to);
  }

  boolean says(String phrase) {
    return matcher(phrase, rest).find();
  }

  /** Whether only filler is left before a phrase. If not, it may be about something else. */
  boolean leadsUpTo(MatchResult phrase) {
    return matcher(FILLER, rest.substring(0, phrase.start())).replaceAll("").isEmpty();
  }

  /** The formulas that are left. */
  List<String> formulas() {
    return Formulas.in(rest);
  }

  List<String> firstList() {
    Matcher list = matcher(LIST, rest);
    return list.find() ? Formulas.in(list.group()) : List.of();
  }

  boolean isUnderstood() {
    boolean needsNoRule = !text.contains("⟨") || matcher("integer|string|整数", text).find();
    return !fallsShort
        && matcher(FILLER, rest).replaceAll("").isEmpty()
        && (needsNoRule || !rules.isEmpty());
  }

  /** Whether a sentence that describes the input seems to hold a rule that was not read. */
  boolean hidesRule() {
    return !isUnderstood() && (fallsShort || says(PROMISE));
  }
}
