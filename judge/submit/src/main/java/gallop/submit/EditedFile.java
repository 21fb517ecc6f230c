package gallop.submit;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;
import gallop.compile.MarkedSource;
import gallop.compile.SourceOutline;
import gallop.compile.Unit;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** One file's text under edits. What no edit touches stays as it was written. */
final class EditedFile {
  /** A line of the result, and the place where it was written. */
  record Line(String text, Path file, int number) {}

  private static final Pattern CREDIT =
      Pattern.compile(
          "(?iu)licen[cs]e|copyright|\\(c\\) *\\d|\u00A9|author|credit|written by|created by|public domain"
              + "|all rights|spdx|\\bcc0\\b|\u4F5C\u8005|\u0430\u0432\u0442\u043E\u0440");

  final Unit unit;

  /** The offset of the marker line, or the length of the text if there is none. */
  final int marker;

  private final CompilationUnitTree tree;
  private final SourcePositions positions;
  private final String text;
  // The text with every character of its comments replaced by a tab.
  private final String code;
  // Each comment's start and end. Comments on lines that follow each other count as one.
  private final NavigableMap<Integer, Integer> comments = new TreeMap<>();
  private final BitSet literals = new BitSet();
  // What stands for each character of the text; null where that is the character itself.
  private final String[] replaced;

  EditedFile(Unit unit, CompilationUnitTree tree, SourcePositions positions) {
    this.unit = unit;
    this.tree = tree;
    this.positions = positions;
    text = unit.text();
    marker = MarkedSource.split(text).own().length();
    replaced = new String[text.length()];
    char[] blanked = text.toCharArray();
    for (int at = 0, end; at < text.length(); at = Math.max(end, at + 1)) {
      end = SourceOutline.endOfComment(text, at);
      if (end == at) {
        end = SourceOutline.endOfLiteral(text, at);
        literals.set(at, end);
        continue;
      }
      Arrays.fill(blanked, at, end, '\t');
      int before = comments.isEmpty() ? -1 : comments.lastKey();
      boolean goesOn =
          before >= 0
              && at != marker
              && text.startsWith("//", before)
              && text.startsWith("//", at)
              && startsItsLine(before)
              && text.substring(comments.get(before), at).matches("\n[ \t]*");
      comments.put(goesOn ? before : at, end);
    }
    code = new String(blanked);
  }

  int start(Tree part) {
    return (int) positions.getStartPosition(tree, part);
  }

  /** Negative for what javac has made up, such as a default constructor. */
  int end(Tree part) {
    return (int) positions.getEndPosition(tree, part);
  }

  /** Whether the part's text ends with this name. A part that javac has made up has no text. */
  boolean spells(Tree part, CharSequence name) {
    return end(part) > start(part) && text.startsWith(name.toString(), end(part) - name.length());
  }

  void replace(int from, int to, String with) {
    Arrays.fill(replaced, from, to, "");
    replaced[from] = with;
  }

  /** Replaces group 1 of the first match in the code, if there is one. */
  void replace(int from, int to, String pattern, String with) {
    Matcher found = Pattern.compile(pattern).matcher(code).region(from, Math.max(from, to));
    if (found.find()) {
      replace(found.start(1), found.end(1), with);
    }
  }

  /** Renames everything that has this name. Comments and literals stay as they are. */
  void rename(String name, String other) {
    Pattern.compile("(?<![\\w$])" + Pattern.quote(name) + "(?![\\w$])")
        .matcher(code)
        .results()
        .filter(word -> !literals.get(word.start()))
        .forEach(word -> replace(word.start(), word.end(), other));
  }

  void insert(int before, String more) {
    replaced[before] = more + shown(before);
  }

  /** Puts a class inside another. */
  void nest(Tree type, String header) {
    int from = start(type);
    int to = end(type);
    for (int at = from; at + 1 < to; at++) {
      if (shown(at).equals("\n") && text.charAt(at + 1) != '\n') {
        replaced[at] = "\n  ";
      }
    }
    insert(from, header + " {\n  static ");
    replaced[to - 1] = shown(to - 1) + "\n}";
  }

  /** Takes a declaration out, with the comments above and beside it. Credits stay. */
  void remove(Tree part) {
    int from = start(part);
    int to = lineEnd(end(part));
    if (to < text.length() && text.charAt(to) != '\n') {
      // More code follows on its line, which must not end up in a comment of the line above.
      cut(from, text.startsWith(" ", to) ? to + 1 : to);
      return;
    }
    from = Math.min(from, belowCodeBefore(from));
    from += text.startsWith("\n\n", from) ? 1 : 0;
    for (int comment : comments.subMap(from, to).keySet()) {
      if (isCredit(comment) && comment < start(part)) {
        cut(from, blankBefore(comment));
        from = comments.get(comment);
      }
    }
    cut(from, to);
  }

  /** Takes out a package line or an import, and nothing around it. */
  void removeLine(Tree part) {
    int to = end(part);
    cut(start(part), text.startsWith("\n", to) && startsItsLine(start(part)) ? to + 1 : to);
  }

  /** Takes out those comments from an offset on that pass the test. Credits stay. */
  void removeComments(int from, Predicate<String> unwanted) {
    for (int start : comments.tailMap(from).keySet()) {
      int end = comments.get(start);
      if (isCredit(start) || !unwanted.test(text.substring(start, end))) {
        continue;
      }
      if (!text.startsWith("\n", end)) {
        replace(start, end, shown(start).isEmpty() ? "" : " ");
      } else if (startsItsLine(start)) {
        cut(Math.max(0, text.lastIndexOf('\n', start)), end);
      } else {
        cut(blankBefore(start), end);
      }
    }
  }

  /** The lines of a part of the text, with no more blank ones than a formatter would leave. */
  List<Line> lines(int from, int to) {
    List<Line> lines = new ArrayList<>();
    StringBuilder line = new StringBuilder();
    int number = 1 + StringUtils.countMatches(text.substring(0, from), '\n');
    int origin = number;
    boolean gap = false;
    for (int at = from; at <= to; at++) {
      origin = line.isEmpty() ? number : origin;
      int known = line.length();
      line.append(at == to ? "\n" : shown(at));
      for (int end = line.indexOf("\n", known); end >= 0; end = line.indexOf("\n")) {
        String next = line.substring(0, end);
        line.delete(0, end + 1);
        boolean blank = next.isBlank() && !literals.get(at);
        if (!blank) {
          if (gap
              && !lines.isEmpty()
              && !lines.get(lines.size() - 1).text().endsWith("{")
              && !next.strip().startsWith("}")) {
            lines.add(new Line("", unit.source().file(), origin));
          }
          lines.add(new Line(next, unit.source().file(), origin));
        }
        gap = blank;
      }
      number += at < to && text.charAt(at) == '\n' ? 1 : 0;
    }
    return lines;
  }

  /** The lines below the marker's. */
  List<Line> linesBelow() {
    int end = text.indexOf('\n', marker);
    return end < 0 ? List.of() : lines(end, text.length());
  }

  private void cut(int from, int to) {
    Arrays.fill(replaced, from, Math.max(from, to), "");
  }

  private String shown(int at) {
    return replaced[at] != null ? replaced[at] : String.valueOf(text.charAt(at));
  }

  private boolean isCredit(int comment) {
    return CREDIT.matcher(text).region(comment, comments.get(comment)).find();
  }

  private boolean startsItsLine(int at) {
    return text.substring(text.lastIndexOf('\n', at) + 1, at).isBlank();
  }

  private int blankBefore(int at) {
    int from = at;
    while (from > 0 && Character.isWhitespace(text.charAt(from - 1))) {
      from--;
    }
    return from;
  }

  /** Where the last code before this place ends, with the comments beside it. */
  private int belowCodeBefore(int at) {
    int from = at;
    while (from > 0 && Character.isWhitespace(code.charAt(from - 1))) {
      from--;
    }
    return from == 0 ? 0 : lineEnd(from);
  }

  /** The end of the line if no code follows this offset on it, or else the offset itself. */
  private int lineEnd(int from) {
    int at = from;
    while (at < text.length()
        && code.charAt(at) != '\n'
        && Character.isWhitespace(code.charAt(at))) {
      at++;
    }
    return at == text.length() || code.charAt(at) == '\n' ? at : from;
  }
}
