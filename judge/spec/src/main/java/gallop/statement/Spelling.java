package gallop.statement;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Respells a statement's words and formulas: for the phrases, for the spec, and for its reader. */
final class Spelling {
  private static final Pattern SUBSCRIPTED = Pattern.compile("([A-Za-z]+)_(\\w+|\\([\\w, ]+\\))");
  private static final Pattern PAST_64_BITS =
      Pattern.compile("(0 <=?|1 <=) ([\\w, ]+) <=? 10\\^(19|[2-9]\\d|\\d{3,7})");
  private static final Pattern ONE_DIGIT = Pattern.compile("(\\d) <= ([\\w, ()]+) <= (\\d)");
  // A spec asks whether 214 is 2^14. It asks about 105 too, but that is hardly ever meant.
  private static final String LIKE_A_POWER = "(?<![\\w.^\"])2[1-6]\\d(?<!25[056])(?![\\w.,\"])";

  private Spelling() {}

  /** Says a few things in the words that the phrases know. */
  static String usual(String sentence, Candidate candidate) {
    String text =
        sentence
            .replaceAll("⟨100(\\\\?%⟩|⟩ ?[%％])", "")
            .replaceAll("^⟨([^⟩=]+) = (\\d+)⟩,? or ⟨(?:\\1 = )?(\\d+)⟩", "⟨$1⟩ is ⟨$2⟩ or ⟨$3⟩")
            .replaceAll("(?: =⟩|⟩ ?=) ?(?=`)", "⟩ is ") // s = `a`
            .replaceAll("\\(⟨([^⟩<>=]+, [^⟩<>=]+)⟩\\)", "⟨($1)⟩")
            .replaceAll(
                "(?:either )?⟨(\\w+) != (\\w+)⟩ or ⟨(\\w+) != (\\w+)⟩", "⟨($1, $3) != ($2, $4)⟩")
            .replaceAll("(`.`) (?:occurs|appears) exactly once", "exactly one $1")
            .replaceAll("contains (⟨1[^⟩]*⟩) exactly once each", "is a permutation of $1");
    return Formulas.replace(
        SUBSCRIPTED,
        text,
        written -> {
          // S_x is the name Sx, if there is one. And a_i is every element, even if there is an i.
          String name = written.group().replaceAll("[^A-Za-z\\d]", "");
          boolean every = written.group(2).equals("i") && candidate.has("i");
          return candidate.has(name) ? name : every ? written.group(1) : written.group();
        });
  }

  /** The lines for one rule. Where no exponent can have been lost, 214 is itself. */
  static List<String> forSpec(String rule, Subjects subjects, boolean keepsExponents) {
    List<String> lines = new ArrayList<>();
    Matcher huge = PAST_64_BITS.matcher(rule);
    Matcher digit = ONE_DIGIT.matcher(rule);
    if (huge.matches()) {
      for (String name : Formulas.names(huge.group(2))) {
        lines.add(
            name + " is like \"[1-9][0-9]*\"" + (huge.group(1).equals("0 <=") ? " \"0\"" : ""));
        lines.add("|" + name + "| <= " + huge.group(3));
      }
    } else if (digit.matches() && subjects.strings.containsAll(Formulas.names(digit.group(2)))) {
      for (String name : Formulas.names(digit.group(2))) {
        lines.add("%s is string of \"%s-%s\"".formatted(name, digit.group(1), digit.group(3)));
      }
    } else {
      String line = keepsExponents ? rule.replaceAll(LIKE_A_POWER, "$0.0") : rule;
      if (line.matches(".*_\\([jk][-+]1\\).*") && !line.matches(".*[\\W_]i\\b.*")) {
        line = line.replaceAll("(?<=_|_\\()[jk]\\b", "i"); // A spec's index is i.
      }
      // Each of a = b = 0 has to know its value, as it may be the first that is made.
      lines.add(line.replaceFirst("^(\\S+) = (\\S+) = (-?\\d+)$", "$1 = $3; $2 = $3"));
    }
    return lines;
  }

  /** The rules as a person would type them, less those that another says too. */
  static List<String> typed(Collection<String> rules, Candidate candidate) {
    List<String> lines = rules.stream().map(rule -> typed(rule, candidate)).distinct().toList();
    return lines.stream().filter(line -> !isSaidTwice(line, lines)).toList();
  }

  private static boolean isSaidTwice(String line, List<String> lines) {
    if (line.matches("\\w+ is tree")) {
      String earlierParents = ".*\\b" + line.split(" ", 2)[0] + " (< i|<= i-1)";
      return lines.stream().anyMatch(other -> other.matches(earlierParents));
    } else if (!line.matches("[01] <= \\w+")) {
      return false;
    }
    String stronger =
        "[" + line.charAt(0) + "-9]\\d* <=? (\\w+(,| <=?) )*" + line.substring(5) + "(,| <).*";
    return lines.stream().anyMatch(other -> other.matches(stronger));
  }

  private static String typed(String rule, Candidate candidate) {
    if (rule.contains("\"") || rule.matches(".*_\\((i, i|j, i)\\).*")) {
      return rule;
    }
    boolean flat =
        Formulas.names(rule).stream()
            .allMatch(name -> candidate.depths().getOrDefault(name, 0) <= 1);
    String line =
        rule.replaceAll(
                "(?<= |\\()frac\\((\\w+(?:\\*?\\([^()]*\\))?)\\)(?:\\((\\w+)\\)|(\\d))(?![^ ,)])",
                "$1/$2$3")
            .replaceAll(
                "sum_(?:\\w|\\([^()]*\\))(?:\\^(?:\\w|\\([^()]*\\)))? ?", flat ? "sum " : "sum_i ")
            .replaceAll("(?<=\\d) (?=\\d{3}\\b)", ",") // 200 000
            .replaceAll(
                "(?<![\\w^./])(?:(?:\\d+|[A-Za-z])(?=\\()|\\d+(?=[A-Za-z]\\b))", "$0*"); // 2n
    // A name alone stands for every element, except among neighbours.
    return line.matches(".*_\\(i[-+]\\d\\).*")
        ? line.replaceAll("(?<!sum)_(?:\\((i[-+]\\d)\\)|(i)\\b)", "[$1$2]")
        : line.replaceAll("(?<!sum)_(?:[a-mo-z]{1,2}\\b|\\([a-mo-z](?:, [a-mo-z])+\\))", "");
  }
}
