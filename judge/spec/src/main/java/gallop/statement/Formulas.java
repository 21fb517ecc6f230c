package gallop.statement;

import gallop.problem.SetupException;
import gallop.spec.Sketch;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Formulas ⟨in angle brackets⟩, and in the spelling of {@link Sketch#plain}. */
final class Formulas {
  static final Pattern FORMULA = Pattern.compile("⟨([^⟨⟩]*)⟩");
  private static final Pattern RELATION =
      Pattern.compile("[<>=∈≤≥≠≡]|\\\\([lgn]eq?|[lg]t|equiv|in)\\b");
  private static final Pattern SUBSCRIPT_OR_COMMAND =
      Pattern.compile("_(\\([^()]*\\)|\\w+)|\\\\[a-z]+");
  private static final Pattern NAME =
      Pattern.compile("(?!min|max|sum|frac)(?<![A-Za-z])[A-Za-z][A-Za-z\\d]*");

  private Formulas() {}

  /** One formula of TeX, as one or more that are plain. */
  static String of(String tex) {
    String bare =
        tex.replaceAll("\\\\(?:[hv]space|color)\\{[^{}]*}|\\\\(?:[bB]igg?[lr]?|rm|it)\\b", " ")
            .replaceAll("\\\\(?:text|math|operatorname|mbox)[a-z]* *\\{([^{}]*)}", " $1 ")
            .replaceAll("^ *\\{ *([A-Za-z]{3,}) *}", "$1") // {\rm query}_1
            .replaceAll("\\\\not *=", "≠")
            .replaceAll("\\\\[vd]dots|[⋮⋱︙]|\\.{2,}|・・・", "..")
            .replaceAll("_(\\w)(?=[A-Za-z]_)", "_{$1}") // a_ib_i
            .replaceAll("\\[(\\w+)]\\[(\\w+)]", "_{$1,$2}")
            .replaceFirst("^ *[-−] +", "-"); // That is no bullet.
    try {
      return parts(
          Sketch.plain(bare.strip())
              .replaceAll("\\b([a-z]) = (\\d), (?:\\d, )*\\.\\.,? ?([\\w+-]+)", "$2 <= $1 <= $3")
              .replaceAll("^\\w+ = (\\(.*\\.\\..*\\))$", "$1") // a = (a_1, .., a_n)
              .replaceAll("^([\\w(), ]+) = (\\d+(?:, \\d+)+)(?![^(])", "$1∈($2)")); // t = 1, 2
    } catch (SetupException e) {
      return "⟨" + tex.strip() + "⟩"; // No spec will take it, so its sentence is not understood.
    }
  }

  /** One formula may hold several rules, or a name and then its bounds in brackets. */
  private static String parts(String plain) {
    int depth = 0;
    int open = 0;
    for (int at = 0; at < plain.length(); at++) {
      char sign = plain.charAt(at);
      open = sign == '(' && depth == 0 ? at : open;
      depth += sign == '(' ? 1 : sign == ')' ? -1 : 0;
      if (depth != 0 || ",;)".indexOf(sign) < 0) {
        continue;
      }
      String before = plain.substring(0, sign == ')' ? open : at).replaceFirst("[, ]+$", "");
      String after = plain.substring(at + 1).replaceFirst("^[, ]+", "");
      if (sign == ')' && compares(plain.substring(open, at)) && !before.matches(".*[_^]")) {
        return (before.isEmpty() ? "" : parts(before) + " ")
            + ("(" + parts(plain.substring(open + 1, at)) + ")")
            + (after.isEmpty() ? "" : " " + parts(after));
      } else if (sign == ';' || (sign == ',' && areTwoRules(before, after))) {
        return parts(before) + ", " + parts(after);
      }
    }
    return "⟨" + plain + "⟩";
  }

  /** The comma in "n <= 5, m <= 9" parts two rules, and the one in "1 <= n, m <= 9" does not. */
  private static boolean areTwoRules(String before, String after) {
    return compares(before)
        && compares(after)
        && !after.matches("\\d{3}\\b.*")
        && (before.matches(".*[ *^]\\d+") || after.matches("-?\\d[\\d^*]* [<>].*|\\S+ != .*"));
  }

  static List<String> in(String marked) {
    return FORMULA.matcher(marked).results().map(formula -> formula.group(1)).toList();
  }

  static boolean compares(String formula) {
    return RELATION.matcher(formula).find();
  }

  /** The names in a formula, but not those in its subscripts. */
  static List<String> names(String formula) {
    String bare = SUBSCRIPT_OR_COMMAND.matcher(formula).replaceAll(" ");
    return NAME.matcher(bare).results().map(MatchResult::group).distinct().toList();
  }

  static String replace(Pattern pattern, String text, Function<MatchResult, String> change) {
    return pattern.matcher(text).replaceAll(found -> Matcher.quoteReplacement(change.apply(found)));
  }
}
