package gallop.spec;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Rewrites the idioms of statements, such as lists with dots, as plain lines of a spec. All
 * patterns here are on the spelling of {@link Lexer#plain}.
 */
final class Idioms {
  private static final int MOST_GAPS = 5;
  private static final String TERM = "[\\w+*^-]+";
  private static final String INDEX = "(\\d+|[A-Za-z]\\w*|\\([^()]+\\))";
  // a_1, a_2, .., a_n, or the same with signs or spaces for the commas, or with |a_1|.
  // The groups are the bar, the name, the first index, the sign and the last index.
  private static final Pattern DOTS =
      Pattern.compile(
          "(\\|?)\\b([A-Za-z]+)_(\\d)\\1(, | [<>]=? |\\+| ?)(?:\\1\\2_\\d\\1\\4?)*\\.\\.\\4? ?"
              + ("(?:\\1\\2_\\([^()]+\\)\\1\\4)?\\1\\2_" + INDEX + "\\1"));
  // 1 <= i <= n, or 1 <= i < j <= n: first, sign, letters, sign, last.
  private static final String RANGE =
      "(%s) (<=?) ([a-z](?:(?:,| <=?) [a-z])*) (<=?) (%<s)".formatted(TERM);
  private static final String REMARKS = "(?:(?:[a-z] != [a-z]|%s)(?:, ?)?)+".formatted(RANGE);
  private static final Pattern REMARK =
      Pattern.compile(
          ",? ?(?<![_^])\\(%s\\)|,? ?\\b(?i:if|for all|for each|for) %<s(?:then)? ?|^%<s=>"
              .formatted(REMARKS));
  private static final Pattern SET = Pattern.compile("(.+)∈\\((.+)\\)");

  private final Layout layout;
  private final SpecLine line;
  private final List<String> lines = new ArrayList<>();

  private Idioms(Layout layout, SpecLine line) {
    this.layout = layout;
    this.line = line;
  }

  /** A line of the layout, with h_1 .. h_n as h[n]. */
  static Lexer inLayout(Lexer in) {
    Matcher dots = DOTS.matcher(in.plain());
    if (!dots.find()) {
      return in;
    }
    String plain =
        dots.replaceAll(
            run -> {
              String first = run.group(3).equals("1") ? "" : run.group(3) + "..";
              return run.group(2) + "[" + first + StringUtils.strip(run.group(5), "()") + "]";
            });
    return new Lexer(in.line.with(Layout.indent(in) + plain));
  }

  /** The plain lines that say what this constraint does. One with no idiom stays as it is. */
  static List<Lexer> inRule(Lexer in, Layout layout) {
    String plain = in.plain();
    List<String> lines = new Idioms(layout, in.line).rewrite(plain);
    return lines.equals(List.of(plain))
        ? List.of(in)
        : lines.stream().map(text -> new Lexer(in.line.with(text))).toList();
  }

  private List<String> rewrite(String written) {
    String rule = withoutRemarks(withProducts(written));
    if (rule.contains("..")) {
      // a_(i, 1) < .. < a_(i, k_i) is about each row, and within a row those are a_1 and a_k.
      rule = rule.replaceAll("_\\(i,? ?\\(?(\\d|[A-Za-z]+)(?:_i)?\\)?\\)", "_$1");
    }
    for (Matcher dots = DOTS.matcher(rule); dots.find(); dots = DOTS.matcher(rule)) {
      rule = withoutDots(rule.substring(0, dots.start()), dots, rule.substring(dots.end()));
    }
    rule = rule.replaceFirst("(.+)∈\\[([^,]+), ?(.+)]$", "$2 <= $1 <= $3");
    Matcher set = SET.matcher(rule);
    if (set.matches()) {
      lines.addAll(0, among(set.group(1), set.group(2).split(", ?", -1)));
    } else if (rule.contains("∈")) {
      throw line.error(0, "no set follows the ∈; write it like a \\in \\{0, 1\\}");
    } else if (isAllPairs(rule)) {
      String names = StringUtils.substringBefore(rule, " !=").replaceAll("_[a-z]|[(),]", "");
      lines.add(0, names + " is distinct");
    } else if (rule.matches(".*[<>=].*")) {
      lines.add(0, rule);
    }
    return lines;
  }

  /** Whether it is like a_i != a_j or (x_i, y_i) != (x_j, y_j). */
  private static boolean isAllPairs(String rule) {
    String[] sides = rule.split(" != ", -1);
    return sides.length == 2
        && sides[0].matches("\\w+_i|\\(\\w+_i(, \\w+_i)+\\)")
        && sides[1].equals(sides[0].replace("_i", "_j"));
  }

  /** NK is N*K, if it is no name itself. After / or ^ that would have two readings. */
  private String withProducts(String rule) {
    return Pattern.compile("(?<![A-Za-z_/%^\"])[A-Za-z]{2,3}(?![A-Za-z\\d\"])")
        .matcher(rule)
        .replaceAll(
            word -> {
              List<String> letters = List.of(word.group().split("(?<=.)(?=.)", -1));
              boolean product =
                  !layout.has(word.group())
                      && !word.group().matches("min|max|sum|mod|and|of|if|for|all")
                      && !rule.matches(".*(_\\([^)]*%s.*|\\| = %<s)".formatted(word.group()))
                      && letters.stream().allMatch(layout::has);
              return String.join(product ? "*" : "", letters);
            });
  }

  /** A remark such as (1 <= i <= n) can go if it leaves no element out. */
  private String withoutRemarks(String written) {
    String rule = written;
    List<String> remarks = new ArrayList<>();
    for (MatchResult found : REMARK.matcher(written).results().toList()) {
      String rest = rule.replace(found.group(), "");
      if (rest.contains("_") || rest.contains("[")) {
        remarks.add(found.group());
        rule = rest;
      }
    }
    for (String remark : remarks) {
      if (remark.contains("!=") && !isAllPairs(rule) && !rule.matches(".*_\\(j, i\\)")) {
        throw line.error(0, "only a_i != a_j can be said of all pairs; write a Generator.java");
      }
      for (MatchResult range : Pattern.compile(RANGE).matcher(remark).results().toList()) {
        boolean ahead = rule.matches(".*[(\\[][a-z]\\+1[)\\]].*");
        boolean behind = rule.matches(".*[(\\[][a-z]-1[)\\]].*");
        if (layout.has(range.group(3))) {
          throw line.error(0, "a remark follows the constraint; give it a line of its own");
        }
        requireWhole(
            rule,
            value(range.group(1)) + (range.group(2).equals("<") ? 1 : 0) - (behind ? 1 : 0),
            value(range.group(5)) - (range.group(4).equals("<") ? 1 : 0) + (ahead ? 1 : 0));
      }
    }
    return rule;
  }

  private String withoutDots(String before, MatchResult dots, String after) {
    String name = dots.group(2);
    String sign = dots.group(4);
    String element = dots.group(1) + name + "%s" + dots.group(1);
    requireWhole(name, value(dots.group(3)), value(dots.group(5)));
    if (sign.equals("+")
        && (before.isEmpty() || before.endsWith(" "))
        && !after.matches("[^ ].*")) {
      return before + "sum_i " + element.formatted("") + after;
    } else if (sign.equals(", ")) {
      return before + element.formatted("") + after;
    } else if (!sign.matches(" [<>]=? ") || before.endsWith("!= ") || after.startsWith(" !=")) {
      throw line.error(0, "the dots have no plain meaning here; write a for every element");
    }
    lines.add(element.formatted("[i]") + sign + element.formatted("[i+1]"));
    // In 0 = a_1 < .. < a_n, the 0 is the first element, and a bound of the others.
    String loose = sign.substring(0, 2) + "= ";
    boolean fixedFirst = before.endsWith(" = ");
    boolean fixedLast = after.startsWith(" = ");
    if (fixedFirst) {
      lines.add(before + element.formatted("[" + dots.group(3) + "]"));
    }
    if (fixedLast) {
      lines.add(element.formatted("[" + dots.group(5) + "]") + after);
    }
    return (fixedFirst ? StringUtils.left(before, before.length() - 3) + loose : before)
        + element.formatted("")
        + (fixedLast ? loose + after.substring(3) : after);
  }

  /** Numbers with few gaps get bounds, so that other rules can still compare them. */
  private List<String> among(String names, String[] members) {
    if (String.join(" ", members).matches("(-?\\d+ )+\\.\\. " + TERM)
        && (members.length == 3 || value(members[1]) == value(members[0]) + 1)) {
      return List.of(members[0] + " <= " + names + " <= " + members[members.length - 1]);
    } else if (Stream.of(members).allMatch(member -> member.matches("-?\\d{1,2}"))) {
      TreeSet<Long> all = new TreeSet<>(Stream.of(members).map(Long::valueOf).toList());
      List<String> rules =
          new ArrayList<>(List.of(all.first() + " <= " + names + " <= " + all.last()));
      LongStream.range(all.first(), all.last())
          .filter(gap -> !all.contains(gap))
          .forEach(gap -> rules.add(names + " != " + gap));
      if (rules.size() <= 1 + MOST_GAPS) {
        return rules;
      }
    }
    String plainNames = names.replaceAll("_([a-z]+|\\([a-z, ]+\\))", "");
    return List.of(plainNames + " is one of " + String.join(" ", members));
  }

  /** Refuses a range of indices unless it is all of an array or repeat that the rule names. */
  private void requireWhole(String rule, long first, long last) {
    Set<String> names = Set.copyOf(List.of(rule.split("[^A-Za-z\\d]+|(?<=\\b\\d)\\B", -1)));
    for (Variable variable : layout.variables) {
      for (Scope scope = variable.scope; scope.parent != null; scope = scope.parent) {
        long start = value(scope.firstIndex);
        long spare = last - (start + value(scope.count) - 1);
        // A repeat may be numbered from 0 or 2, and a triangle has one row less than its indices.
        boolean shifted = scope.kind == Scope.Kind.REPEAT && last - first + 1 == value(scope.count);
        if (names.contains(variable.name)
            && (shifted || (first <= start && spare >= 0 && spare <= 1))) {
          return;
        }
      }
    }
    throw line.error(0, "the indices are not those of one array; a part needs a Generator.java");
  }

  private long value(String term) {
    return value(new ExprParser(new Lexer(line.with(term)), layout).expression());
  }

  /** Gives each name a number of its own, so that equal terms come out equal however written. */
  private static long value(Expr term) {
    if (term instanceof Expr.Operation operation) {
      Range left = Range.of(value(operation.left()));
      return operation.operator().apply(left, Range.of(value(operation.right()))).low().longValue();
    } else if (term instanceof Expr.Written written) {
      long hash = written.name().hashCode();
      return 1000 + 10 * (hash * hash % 100_003);
    }
    return term instanceof Expr.Constant constant ? constant.value().low().longValue() : 0;
  }
}
