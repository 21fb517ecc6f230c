package gallop.statement;

import gallop.statement.Statement.Part;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** Reads a picture of the input, in which dots stand for the elements and the lines left out. */
final class FormatBlock {
  /**
   * A name on a line, or a run of its elements.
   *
   * @param row the subscript that changes from line to line, if any
   * @param first empty, unless it is a run
   */
  private record Item(String name, String row, String first, String last) {}

  private static final Pattern TERM =
      Pattern.compile(
          "([A-Za-z]+\\d*)(?:_(\\d+|[A-Za-z]+|\\((?:[^()]|\\([^()]*\\))*\\)))?|\\d+|`[^`]*`|\\.\\.");

  private final List<List<String>> blocks = new ArrayList<>();
  private final String kinds;
  private final boolean folds;
  private final Set<String> singles = new HashSet<>();

  /** Folding takes a_1 a_2 a_3 for an array, and not for three names. */
  private FormatBlock(Statement statement, String kinds, boolean folds) {
    this.kinds = kinds;
    this.folds = folds;
    boolean inBlock = false;
    for (String line : statement.lines(Part.INPUT)) {
      if (isPicture(line) && !inBlock) {
        blocks.add(new ArrayList<>());
      }
      inBlock = isPicture(line);
      if (inBlock) {
        blocks.get(blocks.size() - 1).add(line);
      }
    }
  }

  static boolean isPicture(String line) {
    return (line.startsWith(">") || !line.replaceAll("⟨[^⟩]*⟩|`[^`]*`", "").matches(".*\\p{L}.*"))
        && Formulas.in(line).stream().noneMatch(Formulas::compares);
  }

  /** The layouts that the picture may mean. The kinds of line are for one that has queries. */
  static List<String> layouts(Statement statement, String kinds) {
    List<String> layouts = new ArrayList<>();
    for (boolean folds : List.of(false, true)) {
      FormatBlock format = new FormatBlock(statement, kinds, folds);
      String layout = format.nextBlock();
      layouts.add(layout);
      // In copied text, a space at the end of a line hides that end.
      layouts.add(layout.replaceAll("(?m)^([\\w ]+) (\\w+\\[)", "$1\n$2"));
      // A second block that nothing points to describes each test.
      layouts.add(
          layout
              + repeat(
                  StringUtils.substringAfterLast(" " + layout.strip(), " "), format.nextBlock()));
    }
    return layouts.stream().filter(layout -> !layout.isBlank()).distinct().toList();
  }

  private static String repeat(String count, String body) {
    return count + " times:" + (body.lines().count() == 1 ? " " + body : "\n" + body.indent(2));
  }

  private String nextBlock() {
    if (blocks.isEmpty()) {
      return "";
    }
    List<List<Item>> rows = blocks.remove(0).stream().map(this::items).toList();
    StringBuilder layout = new StringBuilder();
    for (int at = 0; at < rows.size(); ) {
      int period = 1;
      while (period <= 3 && endOfRepeat(rows, at, period) == 0) {
        period++;
      }
      int end = period <= 3 ? endOfRepeat(rows, at, period) : 0;
      if (end == 0) {
        layout.append(line(rows.get(at), null));
      } else {
        layout.append(repeated(rows.subList(at, at + period), rows.subList(end - period, end)));
      }
      at = Math.max(at + 1, end);
    }
    return layout.toString();
  }

  /** Where the lines end that repeat so many from here on, or 0. A line of dots has no items. */
  private int endOfRepeat(List<List<Item>> rows, int from, int period) {
    boolean dots = false;
    int end = from;
    for (int at = from; at + period <= rows.size(); ) {
      if (rows.get(at).isEmpty() && at > from) {
        dots = true;
        at++;
      } else if (names(rows, at, period).equals(names(rows, from, period))) {
        at += period;
        end = at;
      } else {
        break;
      }
    }
    boolean numbered = end > from + period && !rowOf(rows.get(from)).isEmpty();
    return numbered && (dots || (folds && period == 1)) ? end : 0;
  }

  private static List<String> names(List<List<Item>> rows, int from, int count) {
    return rows.subList(from, from + count).stream()
        .map(row -> row.stream().map(Item::name).toList().toString())
        .toList();
  }

  private static String rowOf(List<Item> row) {
    return row.stream().map(Item::row).filter(index -> !index.isEmpty()).findFirst().orElse("");
  }

  private String repeated(List<List<Item>> firsts, List<List<Item>> lasts) {
    String first = StringUtils.substringBefore(rowOf(firsts.get(0)), ",");
    String last = StringUtils.substringBefore(rowOf(lasts.get(0)), ",");
    String count = plus(term(last), 1 - NumberUtils.toInt(first, 1));
    List<Item> only = firsts.get(0);
    // A word such as query_1 stands for what a later block, or the text, describes.
    if (only.size() == 1 && only.get(0).name().length() > 2 && only.get(0).first().isEmpty()) {
      boolean hasKinds = blocks.isEmpty() || blocks.get(0).get(0).matches("[> ⟨]*[\\d`].*");
      String body = hasKinds && !kinds.isEmpty() ? kinds + "\n" : nextBlock();
      if (!body.isEmpty()) {
        return repeat(count, body);
      }
    }
    StringBuilder body = new StringBuilder();
    for (int i = 0; i < firsts.size(); i++) {
      body.append(line(firsts.get(i), lasts.get(i)));
    }
    return repeat(count, body.toString());
  }

  /** The last line is that of the same repeat, or null if this one stands alone. */
  private String line(List<Item> row, List<Item> lastLine) {
    List<String> values = new ArrayList<>();
    for (int i = 0; i < row.size(); i++) {
      Item item = row.get(i);
      Item other = lastLine == null ? item : lastLine.get(i);
      String name = item.name() + (lastLine == null ? item.row().replaceAll("\\W", "") : "");
      if (item.first().isEmpty() && other.first().isEmpty()) {
        singles.add(name);
        values.add(name);
      } else if (item.first().isEmpty()) {
        values.add(name + "[i]"); // A triangle that grows, or one that shrinks.
      } else if (!item.first().equals(other.first())) {
        values.add(
            name + "[" + plus(term(item.last()), 2 - NumberUtils.toInt(item.first())) + "-i]");
      } else {
        String from = item.first().equals("1") ? "" : term(item.first()) + "..";
        values.add(name + "[" + from + term(item.last()) + "]");
      }
    }
    return values.isEmpty() ? "" : String.join(" ", values) + "\n";
  }

  /** K_1 is the name K1 if there is one, and else the K of this round. */
  private String term(String subscript) {
    return Formulas.replace(
        Pattern.compile("([A-Za-z]+)_(\\w+)"),
        subscript.replaceAll("^\\(([\\w]+)\\)$", "$1"),
        name ->
            name.group(1) + (singles.contains(name.group(1) + name.group(2)) ? name.group(2) : ""));
  }

  private static String plus(String term, int more) {
    String[] parts = term.split("(?=[-+]\\d{1,3}$)", -1);
    int sum = more + (parts.length == 2 ? Integer.parseInt(parts[1]) : 0);
    return parts[0] + (sum == 0 ? "" : sum > 0 ? "+" + sum : sum);
  }

  private List<Item> items(String line) {
    // Outside its formulas, a picture has only words that stand for themselves.
    String text = line.replaceAll("[A-Za-z]+(?![^⟨]*⟩)(?![^`]*`(?:[^`]*`[^`]*`)*[^`]*$)", "`$0`");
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
