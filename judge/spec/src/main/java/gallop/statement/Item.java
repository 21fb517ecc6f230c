package gallop.statement;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * On a line of the input's picture: a name, or a run of its elements such as a_(1,1) .. a_(1,W).
 *
 * @param row the subscript that changes from line to line, if any
 * @param first the run's first index; empty for a name
 */
record Item(String name, String row, String first, String last) {
  private static final Pattern WORD = Pattern.compile("⟨[^⟩]*⟩|`[^`]*`|([A-Za-z]+)");
  // A name and its subscript, a number, a quoted word, or dots.
  private static final Pattern TERM =
      Pattern.compile(
          "([A-Za-z]+\\d*)(?:_(\\d+|[A-Za-z]+|\\((?:[^()]|\\([^()]*\\))*\\)))?|\\d+|`[^`]*`|\\.\\.");

  /** Folding takes a_1 a_2 a_3 for a run, and not for three names. A line of dots has no items. */
  static List<Item> of(String line, boolean folds) {
    // Outside its formulas, a picture has only words that stand for themselves.
    String text =
        Formulas.replace(
            WORD, line, word -> word.group(1) == null ? word.group() : "`" + word.group() + "`");
    List<MatchResult> terms =
        TERM.matcher(text.replaceAll("\\\\[lc]?dots|…", "..")).results().toList();
    List<Item> items = new ArrayList<>();
    for (int at = 0; at < terms.size(); at++) {
      MatchResult term = terms.get(at);
      int end = at;
      boolean dots = false;
      for (int next = at + 1; next < terms.size() && term.group(2) != null; next++) {
        boolean isDots = terms.get(next).group().equals("..");
        if (!isDots && !term.group(1).equals(terms.get(next).group(1))) {
          break;
        }
        dots |= isDots;
        end = isDots ? end : next;
      }
      if (end > at && (dots || (folds && subscript(term).matches(".*[01]")))) {
        items.add(run(term.group(1), subscript(term), subscript(terms.get(end))));
        at = end;
      } else if (!term.group().equals("..")) {
        String name = term.group(1) == null ? term.group().replace('`', '"') : term.group(1);
        items.add(new Item(name, subscript(term), "", ""));
      }
    }
    return items;
  }

  private static String subscript(MatchResult term) {
    return StringUtils.defaultString(term.group(2))
        .replaceAll("^\\((.*)\\)$", "$1")
        .replace(" ", "");
  }

  /** The row is what comes before the comma of 1,W. It may be written 1W as well. */
  private static Item run(String name, String first, String last) {
    int split = first.contains(",") ? first.lastIndexOf(',') + 1 : first.length() - 1;
    String row = first.substring(0, Math.max(0, split));
    String end = last.startsWith(row) ? last.substring(row.length()) : last;
    return new Item(name, StringUtils.stripEnd(row, ","), first.substring(row.length()), end);
  }
}
