package gallop.statement;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** The names of an input section, in order. A first mention is a value, and a later one a count. */
final class Mentions {
  /**
   * A name, with the counts that were mentioned since the name before it, the latest first.
   *
   * @param indices those of a list with dots, as a layout writes them; else empty
   * @param isLength whether it may be the length of a string that has no name
   * @param lines the counts that the word "lines" follows
   * @param sizes the other counts
   */
  record Value(
      String name, String indices, boolean isLength, List<String> lines, List<String> sizes) {}

  private static final int CONTEXT = 24;
  // a_1, a_2, .., a_n, or a row of a table: the name, the first index and the last.
  private static final Pattern LIST =
      Pattern.compile(
          "\\(?([A-Za-z]+)_\\(?(?:[a-z],? ?)?(\\d)\\)?.*\\.\\..*\\1_\\(?(?:[a-z], ?|i)?([^(),]+)\\)*");

  /** The last one has no name, and holds the counts that come after all names. */
  final List<Value> values = new ArrayList<>();

  final boolean hasTests;
  private final String text;
  private final String constraints;
  private final Set<String> known = new HashSet<>();
  private final Set<String> repeated = new HashSet<>();
  private List<String> lines = new ArrayList<>();
  private List<String> sizes = new ArrayList<>();

  Mentions(Statement statement) {
    text = statement.joined(Part.INPUT);
    constraints = statement.joined(Part.CONSTRAINTS, Part.HINTS);
    hasTests = text.matches("(?is).*(test|case|组|ケース|набор).*");
    for (MatchResult formula : Formulas.FORMULA.matcher(text).results().toList()) {
      String before = StringUtils.right(text.substring(0, formula.start()), CONTEXT / 2);
      mention(formula.group(1), before, StringUtils.mid(text, formula.end(), CONTEXT));
    }
    // The constraints may name an array, or the only value, where the input section does not.
    for (String formula : Formulas.in(constraints)) {
      for (String name : Formulas.names(formula)) {
        if (!isKnown(name) && (formula.matches(".*" + name + "_\\D.*") || values.isEmpty())) {
          add(name, "", !formula.contains(name + "_"));
        }
      }
    }
    values.add(new Value("", "", false, lines, sizes));
  }

  private void mention(String formula, String before, String after) {
    Matcher list = LIST.matcher(formula);
    List<String> names = Formulas.names(formula.replaceAll("\\b([A-Za-z])_(\\d)\\b", "$1$2"));
    boolean compares = Formulas.compares(formula);
    if (list.matches() && !compares) {
      add(
          list.group(1),
          (list.group(2).equals("1") ? "" : list.group(2) + "..") + list.group(3),
          false);
    } else if (formula.matches(".*\\.\\..*|[aA]-[zZ]")
        || after.matches("(?s)-?th.*")
        || before.matches("(?s).*第 ?")) {
      return;
    } else if (compares || !names.stream().allMatch(known::contains)) {
      boolean isLength =
          before.matches("(?s).*(length|长度).*") || after.matches("(?s) (char|bit|lett).*");
      names.forEach(name -> add(name, "", isLength));
    } else if (!formula.matches("[01]|.*[_,].*") && names.stream().noneMatch(repeated::contains)) {
      List<String> factors = List.of(formula.split("\\*", -1));
      if (after.matches("(?s)( \\w+)? ?(lines|rows|行|строк).*")) {
        lines.add(0, formula);
        known.removeAll(repeated); // The next lines may use the same names again.
        repeated.clear();
      } else if (factors.size() == 2 && !names.isEmpty() && !factors.get(0).matches("\\d+")) {
        lines.add(0, factors.get(0)); // A grid of n*m.
        sizes.add(0, factors.get(1));
      } else if (after.matches("(?s) ?\\p{L}.*") || before.contains("length")) {
        sizes.add(0, formula);
      }
    }
  }

  private void add(String name, String indices, boolean isLength) {
    if (!known.contains(name) && !name.matches("[ij]|\\w{4,}")) {
      values.add(new Value(name, indices, isLength, lines, sizes));
      known.add(name);
      if (!indices.isEmpty()) {
        known.addAll(List.of(name + 0, name + 1, name + 2)); // Those are its elements.
      } else if (!hasTests && (!lines.isEmpty() || !repeated.isEmpty())) {
        repeated.add(name);
      }
      lines = new ArrayList<>();
      sizes = new ArrayList<>();
    }
  }

  boolean isKnown(String name) {
    return values.stream().anyMatch(value -> value.name().equals(name));
  }

  /** Whether a rule compares it, as none does a string. */
  boolean isNumber(String name) {
    String written = name.replaceFirst("\\d$", "_?$0");
    return Pattern.compile("(<=? |, )" + written + "(_[a-z])?(, \\w+)* <")
        .matcher(text + constraints)
        .find();
  }

  boolean hasSubscript(String name) {
    return (text + constraints).contains(name + "_");
  }
}
