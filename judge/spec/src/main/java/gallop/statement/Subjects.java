package gallop.statement;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a statement's sentences can be about under one layout: its strings and its graph. */
final class Subjects {
  private static final Pattern PAIR = Pattern.compile("times: (\\w+) (\\w+)(?![\\w\\[])");
  private static final Pattern FROM_TWO = Pattern.compile("(\\w+)\\[2\\.\\.");

  final Candidate candidate;
  final List<String> strings;

  /** The two ends of an edge, such as "u v", or an array of parents; or else nothing. */
  final String edge;

  final boolean directed;
  private final String text;

  Subjects(Statement statement, Candidate candidate) {
    this.candidate = candidate;
    text = statement.joined(Part.INPUT, Part.CONSTRAINTS, Part.HINTS);
    strings = candidate.names().stream().filter(this::isString).toList();
    edge = findEdge();
    directed = (statement.joined(Part.STORY) + text).matches("(?s).*(\\bdirected|one-way|有向).*");
  }

  private boolean isString(String name) {
    return candidate.looksLikeText(name)
        || candidate.tokens(name).stream().anyMatch(token -> token.matches("0\\d+"))
        || candidate.hasLength(name)
        || isCalledString(name);
  }

  /** Nothing else tells a string of digits from a number. */
  boolean isCalledString(String name) {
    String mention = "⟨" + name + "(?:_[^⟩]*)?⟩";
    String others = "(?:(?:,| and) ⟨[^⟩]*⟩){0,5}";
    String verb =
        "(?:is|are)(?: an?)?(?: [\\w-]+)? string|consists? of (?!\\S+ integers)|has \\S+ digits";
    return has(mention + others + " (?:" + verb + ")") || has("(?:strings?|字符串) ?" + mention);
  }

  /**
   * An array from 2 on has the parents. Else two names of a line are an edge if a size bounds them.
   */
  private String findEdge() {
    Matcher parents = FROM_TWO.matcher(candidate.layout());
    if (parents.find()) {
      return parents.group(1);
    }
    for (Matcher pair = PAIR.matcher(candidate.layout()); pair.find(); ) {
      if (has("[⟨ ]" + pair.group(2) + "(?![A-Za-z])[^⟨⟩]{0,40} <=? [A-Za-z]")) {
        return pair.group(1) + " " + pair.group(2);
      }
    }
    return "";
  }

  private boolean has(String pattern) {
    return Pattern.compile(pattern).matcher(text).find();
  }

  /** The names that have several values in one test. */
  List<String> repeated() {
    return candidate.names().stream().filter(name -> candidate.rank(name) > 0).toList();
  }

  /** The layout's names in some formulas. */
  List<String> namesIn(List<String> formulas) {
    return Formulas.names(String.join(" ", formulas)).stream().filter(candidate::has).toList();
  }
}
