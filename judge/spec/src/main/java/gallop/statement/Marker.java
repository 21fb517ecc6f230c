package gallop.statement;

import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Finds the formulas of a line, and writes each ⟨like this⟩, and each quotation `like this`. */
final class Marker {
  // A quotation, a formula between dollars or in \( \), or the text between those.
  private static final Pattern PIECE =
      Pattern.compile(
          "`([^`]*)`|\\$+([^$]+)\\$+|\\\\\\((.+?)\\\\\\)|((?:[^`$\\\\]|\\\\(?!\\())++|.)");
  private static final String QUOTED =
      "(?<!`)[\"“«]`?([^\"“”«»`]{1,40})`?[\"”»]|(?<!\\w)'`?([^'`])`?'";
  private static final String RELATION = "(?:[<>=≤≥≠≦≧]|\\\\(?:[lgn]eq?q?|[lg]t|times)\\b)";

  // A formula that has no marks around it is a row of terms, with signs or commas between them.
  private static final String ARTICLE =
      "[aAI] (?!(?:is|and|are|or|to|has|cont\\w+|cons\\w+) )[a-z]{2}";
  private static final String NAME = "[A-Za-z]+(?=_)|[A-Z]{2,3}|min|max|[A-Za-z]";
  private static final String WORD =
      "(?<![A-Za-z'’])(?!" + ARTICLE + ")(?:" + NAME + ")(?![A-Za-z'’])";
  private static final String ATOM = "\\d++(?:\\.\\d+)?|" + WORD + "|[…⋯⋮∑]|\\.{2,}|\\\\frac";
  private static final String SCRIPT = "[_^]?\\{(?:[^{}]|\\{[^{}]*})*+}|[_^]\\w+|[⁰¹²³⁴-⁹]";
  private static final String TERM = "[-−(|∣{]*+(?:" + ATOM + ")(?:" + SCRIPT + "|[)|∣}])*+";
  private static final String SIGN = "[<>=!]=|[-−–+*/×⋅·<>=≤≥≠≦≧⩽∈＜＞＝]";
  private static final Pattern BARE =
      Pattern.compile(TERM + "(?:(?: *(?:" + SIGN + ") *|, ?|)" + TERM + ")*+");

  private Marker() {}

  /** A lone letter is a formula too, unless the author has typeset the formulas. */
  static String mark(String line, boolean typeset) {
    String text =
        line.replaceAll("\\h", " ")
            .replaceAll("[\\p{C}⟨⟩]|\\*\\*(?=\\D)|\\*\\*$", "")
            .replaceAll(QUOTED, "`$1$2`")
            .replaceAll("\\$\\\\(?:text|math)tt *\\{\\\\?([^{}$]*)} *\\$", "`$1`");
    // Authors close a formula and open the next in the middle of a comparison, a list or a number.
    String joined =
        Formulas.replace(PIECE, text, piece -> markPiece(piece, typeset))
            .replaceAll("⟩ *⟨? *(" + RELATION + ") *⟩? *⟨", " $1 ")
            .replaceAll("(([A-Za-z])_\\{?\\d}?)⟩, ?⟨(?=\\2_)", "$1,")
            .replaceAll("⟩ ?, ?⟨?(?:\\\\[lc]?dots|…|\\.{3})⟩? ?,? ?⟨", ",..,")
            .replaceAll("(?<=\\d)⟩ ?⟨(?=\\d{3}\\b)", "");
    return Formulas.replace(Formulas.FORMULA, joined, formula -> Formulas.of(formula.group(1)));
  }

  private static String markPiece(MatchResult piece, boolean typeset) {
    if (piece.group(1) != null) {
      return "`" + piece.group(1).replace("$", "").strip() + "`";
    } else if (piece.group(4) != null) {
      return Formulas.replace(BARE, piece.group(4), run -> markBare(run.group(), typeset));
    }
    return "⟨" + piece.group(piece.group(2) == null ? 3 : 2) + "⟩";
  }

  /** A run may have taken in a bracket or a comma of the sentence around it. */
  private static String markBare(String run, boolean typeset) {
    int unclosed = StringUtils.countMatches(run, '(') - StringUtils.countMatches(run, ')');
    if (unclosed > 0 && run.startsWith("(")) {
      return "(" + markBare(run.substring(1), typeset);
    } else if (unclosed < 0 && run.endsWith(")")) {
      return markBare(StringUtils.chop(run), typeset) + ")";
    } else if (run.matches("[ij], .*|[\\w ]++,[\\w, ]+") && !run.matches("[\\d,]+,\\d{3}")) {
      String[] parts = run.split(",", 2);
      return markBare(parts[0].strip(), typeset) + ", " + markBare(parts[1].strip(), typeset);
    }
    return typeset && run.matches("[A-Za-z]+") ? run : "⟨" + run + "⟩";
  }
}
