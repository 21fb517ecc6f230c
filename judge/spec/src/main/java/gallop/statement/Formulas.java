package gallop.statement;

import gallop.problem.SetupException;
import gallop.spec.Sketch;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Finds the formulas of a line, and writes each ⟨like this⟩, and each quotation `like this`. */
final class Formulas {
  static final Pattern FORMULA = Pattern.compile("⟨([^⟨⟩]*)⟩");
  private static final Pattern MARKED =
      Pattern.compile(
          "`([^`]*)`|\\$+([^$]+)\\$+|\\\\\\((.+?)\\\\\\)|((?:[^`$\\\\]|\\\\(?!\\())++|.)");
  private static final String SIGN = "(?:[<>=!]=|[-−–+*/×⋅·<>=≤≥≠≦≧⩽∈＜＞＝])";
  private static final String ARTICLE =
      "[aAI] (?!(?:is|and|are|or|to|has|cont\\w+|cons\\w+) )[a-z]{2}";
  private static final String WORD =
      "(?<![A-Za-z'’])(?!%s)(?:[A-Za-z]+(?=_)|[A-Z]{2,3}|min|max|[A-Za-z])(?![A-Za-z'’])"
          .formatted(ARTICLE);
  private static final String UNIT =
      "[-−(|∣{]*+(?:\\d++(?:\\.\\d+)?|%s|[…⋯⋮∑]|\\.{2,}|\\\\frac)".formatted(WORD)
          + "(?:[_^]?\\{(?:[^{}]|\\{[^{}]*})*+}|[_^]\\w+|[⁰¹²³⁴-⁹)|∣}])*+";
  // A formula that has no marks around it: units with signs or commas between them.
  private static final Pattern BARE =
      Pattern.compile("%s(?:(?: *%s *|, ?|)%1$s)*+".formatted(UNIT, SIGN));

  private Formulas() {}

  /** A lone letter is a formula too, unless the author has typeset the formulas. */
  static String mark(String line, boolean typeset) {
    String text =
        line.replaceAll("[\\p{C}⟨⟩]|\\*\\*(?=\\D)|\\*\\*$", "")
            .replaceAll("\\h", " ")
            .replaceAll("(?<!`)[\"“«]`?([^\"“”«»`]{1,40})`?[\"”»]|(?<!\\w)'`?([^'`])`?'", "`$1$2`")
            .replaceAll("\\$\\\\(?:text|math)tt *\\{\\\\?([^{}$]*)} *\\$", "`$1`");
    String marked =
        replace(
            MARKED,
            text,
            part -> {
              if (part.group(1) != null) {
                return "`" + part.group(1).replace("$", "").strip() + "`";
              }
              return part.group(4) == null
                  ? "⟨" + Objects.requireNonNullElse(part.group(2), part.group(3)) + "⟩"
                  : replace(BARE, part.group(4), bare -> markBare(bare.group(), typeset));
            });
    // Authors close a formula and open the next in the middle of a comparison.
    String relation = "(?:[<>=≤≥≠≦≧]|\\\\(?:[lgn]eq?q?|[lg]t|times)\\b)";
    String joined =
        marked
            .replaceAll("⟩ *⟨? *(" + relation + ") *⟩? *⟨", " $1 ")
            .replaceAll("(([A-Za-z])_\\{?\\d}?)⟩, ?⟨(?=\\2_)", "$1,")
            .replaceAll("(?<=\\d)⟩ ?⟨(?=\\d{3}\\b)", "")
            .replaceAll("⟩ ?, ?⟨?(?:\\\\[lc]?dots|…|\\.{3})⟩? ?,? ?⟨", ",..,");
    return replace(FORMULA, joined, formula -> plain(formula.group(1)));
  }

  private static String markBare(String run, boolean typeset) {
    int unclosed = StringUtils.countMatches(run, '(') - StringUtils.countMatches(run, ')');
    if (unclosed > 0 && run.startsWith("(")) {
      return "(" + markBare(run.substring(1), typeset);
    } else if (unclosed < 0 && run.endsWith(")")) {
      return markBare(StringUtils.chop(run), typeset) + ")";
    } else if (run.matches("[ij], .*|[\\w ]+,[\\w, ]+") && !run.matches("[\\d,]+,\\d{3}")) {
      String[] parts = run.split(",", 2);
      return markBare(parts[0].strip(), typeset) + ", " + markBare(parts[1].strip(), typeset);
    }
    return typeset && run.matches("[A-Za-z]+") ? run : "⟨" + run + "⟩";
  }

  private static String plain(String tex) {
    String bare =
        tex.replaceAll("\\\\(?:[hv]space|color)\\{[^{}]*}|\\\\(?:[bB]igg?[lr]?|rm|it)\\b", " ")
            .replaceAll("\\\\(?:text|math|operatorname|mbox)[a-z]* *\\{([^{}]*)}", " $1 ")
            .replaceAll(
                "(?<![_^}a-z\\s]) *\\{ *([A-Za-z]{3,}) *}|^ *\\{ *([A-Za-z]{3,}) *}", "$1$2")
            .replaceAll("\\\\not *=", "≠")
            .replaceAll("\\\\[vd]dots|[⋮⋱︙]|\\.{2,}|・・・", "..")
            .replaceAll("_(\\w)(?=[A-Za-z]_)", "_{$1}")
            .replaceAll("\\[(\\w+)]\\[(\\w+)]", "_{$1,$2}");
    try {
      String plain =
          Sketch.plain(bare.strip().replaceFirst("^[-−] +", "-"))
              .replaceAll("\\b([a-z]) = (\\d), (?:\\d, )*\\.\\.,? ?([\\w+-]+)", "$2 <= $1 <= $3")
              .replaceAll("^\\w+ = (\\(.*\\.\\..*\\))$", "$1")
              .replaceAll("^([\\w(), ]+) = (\\d+(?:, \\d+)+)(?![^(])", "$1∈($2)");
      return parts(plain);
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
      if (depth > 0 || ",;)".indexOf(sign) < 0) {
        continue;
      }
      String before = plain.substring(0, sign == ')' ? open : at);
      String after = plain.substring(at + 1).replaceFirst("^[, ]+", "");
      if (sign == ')' && compares(plain.substring(open, at)) && !before.matches(".*[_^]")) {
        return (before.isEmpty() ? "" : parts(before.replaceFirst("[, ]+$", "")) + " ")
            + ("(" + parts(plain.substring(open + 1, at)) + ")")
            + (after.isEmpty() ? "" : " " + parts(after));
      } else if (sign == ';'
          || (sign == ',' && compares(before) && after.matches("-?\\d[\\d^*]* [<>].*"))) {
        return parts(before) + ", " + parts(after);
      }
    }
    return "⟨" + plain + "⟩";
  }

  static List<String> in(String marked) {
    return FORMULA.matcher(marked).results().map(formula -> formula.group(1)).toList();
  }

  static boolean compares(String formula) {
    return formula.matches(".*([<>=∈≤≥≠≡]|\\\\([lgn]eq?|[lg]t|equiv|in)\\b).*");
  }

  /** The names in a formula, but not those in its subscripts. */
  static List<String> names(String formula) {
    return Pattern.compile("[A-Za-z][A-Za-z\\d]*")
        .matcher(formula.replaceAll("_(\\([^()]*\\)|\\w+)|\\\\[a-z]+", " "))
        .results()
        .map(MatchResult::group)
        .filter(name -> !name.matches("min|max|sum|frac"))
        .distinct()
        .toList();
  }

  static String replace(Pattern pattern, String text, Function<MatchResult, String> change) {
    return pattern.matcher(text).replaceAll(found -> Matcher.quoteReplacement(change.apply(found)));
  }
}
