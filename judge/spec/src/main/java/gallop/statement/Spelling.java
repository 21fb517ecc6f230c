package gallop.statement;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Respells a statement's formulas, first for the spec and then for the person who reads it. */
final class Spelling {
  private static final Pattern SUBSCRIPTED = Pattern.compile("([A-Za-z]+)_(\\w+|\\([\\w, ]+\\))");
  private static final Pattern BOUNDS =
      Pattern.compile("(\\d+) <=? ([\\w, ()]+?) (<=?) (\\d|10\\^(\\d{2,7}))");

  private Spelling() {}

  /** Says a few things in their usual words. S_x is the name Sx, if the layout has that. */
  static String usual(String sentence, Candidate candidate) {
    String text =
        sentence
            .replaceAll("^⟨([^⟩=]+) = (\\d+)⟩,? or ⟨(?:\\1 = )?(\\d+)⟩", "⟨$1⟩ is ⟨$2⟩ or ⟨$3⟩")
            .replaceAll("(?: =⟩|⟩ ?=) ?(?=[`⟨][^`⟩]+[`⟩],? or|`)", "⟩ is ")
            .replaceAll("\\(⟨([^⟩<>=]+, [^⟩<>=]+)⟩\\)", "⟨($1)⟩")
            .replaceAll(
                "(?:either )?⟨(\\w+) != (\\w+)⟩ or ⟨(\\w+) != (\\w+)⟩", "⟨($1, $3) != ($2, $4)⟩")
            .replaceAll("contains (⟨1[^⟩]*⟩) exactly once each", "is a permutation of $1");
    return Formulas.replace(
        SUBSCRIPTED,
        text,
        written -> {
          String name = written.group().replaceAll("[^A-Za-z\\d]", "");
          // A spec would ask if a_i is one element, where the input has an i. It never is.
          boolean every = written.group(2).equals("i") && candidate.has("i");
          return candidate.has(name) ? name : every ? written.group(1) : written.group();
        });
  }

  /** The lines for one rule. Bounds on a digit of a string, or past 64 bits, describe a string. */
  static List<String> forSpec(String rule, Set<String> strings, Statement statement) {
    Matcher bounds = BOUNDS.matcher(rule);
    List<String> lines = new ArrayList<>();
    for (String name : bounds.matches() ? Formulas.names(bounds.group(2)) : List.<String>of()) {
      if (bounds.group(5) != null
          && Integer.parseInt(bounds.group(5)) > 18
          && bounds.group(1).matches("[01]")) {
        boolean hasZero = rule.startsWith("0 <= ");
        lines.add(name + " is like \"[1-9][0-9]*\"" + (hasZero ? " \"0\"" : ""));
        lines.add("|" + name + "| <= " + bounds.group(5));
      } else if (strings.contains(name) && rule.matches("\\d <= .* <= \\d")) {
        lines.add("%s is string of \"%s-%s\"".formatted(name, bounds.group(1), bounds.group(4)));
      }
    }
    // Where the statement has kept its exponents, 109 is no 10^9 that has lost one.
    String exact =
        statement.keepsExponents()
            ? rule.replaceAll(
                "(?<![\\w.^\"])(?:10[2-9]|101[0-8]|2[1-6]\\d)(?<!25[056])(?![\\w.,\"])", "$0.0")
            : rule;
    // Each of a = b = 0 has to know its value, as it may be the first that is made.
    exact = exact.replaceFirst("^(\\S+) = (\\S+) = (-?\\d+)$", "$1 = $3; $2 = $3");
    // A spec's index is i.
    boolean byOtherIndex =
        rule.matches(".*_\\([jk][-+]1\\).*") && !rule.matches(".*\\bi\\b.*|.*_i.*");
    return lines.isEmpty()
        ? List.of(byOtherIndex ? exact.replaceAll("(?<=_|_\\()[jk]\\b", "i") : exact)
        : lines;
  }

  /** The same rule as a person would type it, with no subscripts where a name alone will do. */
  static String typed(String rule, Candidate candidate) {
    if (rule.contains("\"") || rule.matches(".*_\\((i, i|j, i)\\).*")) {
      return rule;
    }
    String typed =
        rule.replaceAll("frac\\(([^()+-]*(?:\\([^()]*\\))?)\\)(?:\\((\\w+)\\)|(\\d))", "$1/$2$3")
            .replaceAll("sum_(?:\\w|\\([^()]*\\))(?:\\^(?:\\w|\\([^()]*\\)))? ?", "sum_i ")
            .replaceAll("(?<=\\d) (?=\\d{3}\\b)", ",")
            .replaceAll(
                "(?<![\\w^.])(\\d+|[A-Za-z])(?=\\()|(?<![\\w^.])(\\d+)(?=[A-Za-z]\\b)", "$0*");
    boolean flat =
        Formulas.names(typed).stream()
            .allMatch(name -> candidate.depths().getOrDefault(name, 0) <= 1);
    typed = flat ? typed.replace("sum_i", "sum") : typed;
    return typed.matches(".*[^m]_\\(i[-+]\\d\\).*")
        ? typed.replaceAll("(?<!sum)_(?:\\((i[-+]\\d)\\)|(i)\\b)", "[$1$2]")
        : typed.replaceAll("(?<!sum)_(?:[a-mo-z]{1,2}\\b|\\([a-mo-z](?:, [a-mo-z])+\\))", "");
  }
}
