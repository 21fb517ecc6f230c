package gallop.statement;

import gallop.problem.SetupException;
import gallop.spec.Sketch;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads one sentence into rules. Each formula and each known phrase is taken out of it. The
 * sentence is understood if all that is left says nothing, as "the", "is" and "integer" do.
 */
final class Sentence {
  static final String VALUE = "⟨([^⟩]+)⟩";
  private static final String NOTHING =
      "(?i)\\b(?:an?|the|is|are|be|will|of|all|each|every|for|any|in|and|with|both|that|such|it|also"
          + "|satisf\\w+|holds?|guaranteed|you|may|can|assume|given|inputs?|values?|numbers?|addition"
          + "|numerical|integers?|strings?|sequences?|arrays?|elements?|inclusive|respectively|has|have"
          + "|tests?|cases?|single|files?|here|then|always|whose|quer(?:y|ies)|i|j|th)\\b|[^\\p{L}\\d⟨`]"
          + "|评测|用例|对于|所有|全部|测试|输入|数据|保证|满足|整数|范围|其中|均|都|为|是|的|且|有|和|，"
          + "|入力|与えられる|される|すべて|全て|である|数値|値|[はのを]";
  // What follows such a word is not true of every input, or of every element.
  private static final Pattern CONDITION =
      Pattern.compile(
          "(?i)\\b(?:(if|unless|when|whenever|or)|except|not|no|none|neither|some|exists?|least|most"
              + "|otherwise|(?:first|second|last)(?= (?:\\w+ ){0,2}(?:character|element|digit|letter)s?\\b)|^one)\\b|(如果|若|或|当)");
  // What a sentence says of an index, such as i != j or 1 <= i <= n.
  private static final Pattern REMARK =
      Pattern.compile("([a-z]) != [a-z]|\\S+ <=? ([a-z])(?:(?:,| <=?) [a-z])* <=? \\S+");

  final String text;
  final List<String> rules = new ArrayList<>();
  final Candidate candidate;
  final Set<String> strings;
  // Phrases that were taken are blanked out, so positions stay those of the text.
  private String rest;
  private boolean lacksRule;

  /** The strings are the layout's names that are no numbers. */
  Sentence(String text, Candidate candidate, Set<String> strings, String story) {
    this.text = text;
    this.candidate = candidate;
    this.strings = strings;
    read(text, true, story);
    Matcher condition = CONDITION.matcher(rest);
    if (condition.find()) {
      String left = rest;
      int all = rules.size();
      rules.clear();
      // In "a < b or a = 0" the condition reaches back. In a description after a dash it does not.
      boolean reachesBack =
          (condition.group(1) != null || condition.group(2) != null)
              && !text.substring(0, condition.start()).matches(".*([—:]|, where|）|⟩\\)).*");
      read(text.substring(0, condition.start()), !reachesBack, story);
      lacksRule |= rules.size() < all;
      rest = left;
    }
  }

  private void read(String part, boolean takesFormulas, String story) {
    rest = part;
    if (takesFormulas) {
      takeFormulas();
    }
    GroupPhrases.read(this, story);
    TextPhrases.read(this);
    NumberPhrases.read(this);
    take("(?:the )?⟨\\w+⟩(?:-?th| (?:test )?cases)|⟨[ij](?:, [ij])?⟩", index -> {});
  }

  private void takeFormulas() {
    List<String> remarks = new ArrayList<>();
    for (String formula : Formulas.in(rest)) {
      Matcher remark = REMARK.matcher(formula);
      String index = remark.matches() ? remark.group(remark.group(1) == null ? 2 : 1) : "";
      boolean isIndex = index.matches("[i-l]") || (!index.isEmpty() && text.contains("_" + index));
      if (isIndex && !candidate.has(index)) {
        take(
            "(?:if |where )?\\(?" + Pattern.quote("⟨" + formula + "⟩"),
            found -> remarks.add(formula));
      }
    }
    String remark = remarks.isEmpty() ? "" : " (" + String.join(", ", remarks) + ")";
    for (String formula : Formulas.in(rest)) {
      if (Formulas.compares(formula)) {
        add(formula + (formula.contains("_") ? remark : ""));
        take(Pattern.quote("⟨" + formula + "⟩"), found -> {});
      }
    }
    lacksRule |= rules.isEmpty() && !remarks.isEmpty() && Formulas.in(rest).isEmpty();
  }

  /** Adds a comparison, which may be in a statement's idiom, or a fact. */
  void add(String rule) {
    try {
      rules.addAll(
          rule.contains(" is ") || rule.contains(" has ")
              ? List.of(rule)
              : new Sketch(candidate.layout()).rules(rule));
    } catch (SetupException e) {
      lacksRule = true;
    }
  }

  /** For a phrase that says more than its rules can. */
  void fallShort() {
    lacksRule = true;
  }

  /** Takes each occurrence of a phrase out, and tells whether there was one. */
  boolean take(String phrase, Consumer<MatchResult> meaning) {
    List<MatchResult> all = Pattern.compile("(?i)" + phrase).matcher(rest).results().toList();
    for (MatchResult found : all) {
      rest =
          rest.substring(0, found.start())
              + " ".repeat(found.group().length())
              + rest.substring(found.end());
    }
    all.forEach(meaning);
    return !all.isEmpty();
  }

  boolean take(String phrase) {
    return take(phrase, found -> {});
  }

  /** Takes the first such formula out, which must be the sentence's subject. */
  void takeSubject(String formula) {
    int at = rest.indexOf("⟨" + formula + "⟩");
    if (at >= 0) {
      rest =
          rest.substring(0, at)
              + " ".repeat(formula.length() + 2)
              + rest.substring(at + formula.length() + 2);
    }
  }

  boolean says(String phrase) {
    return Pattern.compile("(?i)" + phrase).matcher(rest).find();
  }

  /** The formulas that are left. */
  List<String> formulas() {
    return Formulas.in(rest);
  }

  /**
   * The first list of formulas that is left, such as the ⟨a⟩, ⟨b⟩ and ⟨c⟩ that a sentence starts
   * with.
   */
  List<String> subjects() {
    Matcher list = Pattern.compile("⟨[^⟩]*[A-Za-z][^⟩]*⟩(?:(?:[, 、和]|and)+⟨[^⟩]*⟩)*").matcher(rest);
    return list.find() ? Formulas.in(list.group()) : List.of();
  }

  List<String> namesIn(String formula) {
    return Formulas.names(formula).stream().filter(candidate::has).toList();
  }

  boolean isUnderstood() {
    boolean saysKind = text.matches("(?i).*(integer|string|整数).*") || !text.contains("⟨");
    return !lacksRule && rest.replaceAll(NOTHING, "").isEmpty() && (saysKind || !rules.isEmpty());
  }

  /** Whether a sentence that describes the input seems to hold a rule that was not read. */
  boolean hidesRule() {
    return !isUnderstood()
        && (lacksRule
            || says(
                "guarantee|assume|distinct|different|unique|at (most|least)|exceed|exactly (one|once)"
                    + "|\\b(no|never|always|sorted)\\b|creasing|scending|保证|不同|不会|没有|不超过|递增|递减"));
  }
}
