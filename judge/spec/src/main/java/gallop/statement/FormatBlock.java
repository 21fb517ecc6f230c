package gallop.statement;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** Reads a picture of the input, in which dots stand for the elements and the lines left out. */
final class FormatBlock {
  private static final int LONGEST_PERIOD = 3;

  private final List<List<String>> blocks = new ArrayList<>();
  private final String kinds;
  private final boolean folds;
  private final Set<String> singles = new HashSet<>();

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
    // With no dots, a_1 a_2 a_3 may be three names, or may fold into an array.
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
    List<List<Item>> rows = blocks.remove(0).stream().map(line -> Item.of(line, folds)).toList();
    StringBuilder layout = new StringBuilder();
    for (int at = 0; at < rows.size(); ) {
      int period = 1;
      while (period <= LONGEST_PERIOD && endOfRepeat(rows, at, period) == 0) {
        period++;
      }
      int end = period <= LONGEST_PERIOD ? endOfRepeat(rows, at, period) : 0;
      if (end == 0) {
        layout.append(line(rows.get(at), null));
      } else {
        layout.append(repeated(rows.subList(at, at + period), rows.subList(end - period, end)));
      }
      at = Math.max(at + 1, end);
    }
    return layout.toString();
  }

  /** Where the rows end that repeat the next few, as many as the period; or 0 if none do. */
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
        values.add(name + "[i]"); // A triangle that grows.
      } else if (!item.first().equals(other.first())) {
        // A triangle that shrinks.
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
}
