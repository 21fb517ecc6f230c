package gallop.spec;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * One comparison as it is written, out of a line's chains and lists.
 *
 * @param implied whether it joins two members of a chain that are not neighbours
 */
record Constraint(Expr left, Rule.Relation relation, Expr right, SpecLine line, boolean implied) {
  private static final int MOST_IN_A_LINE = 500;

  /** Reads a whole line. */
  static List<Constraint> parse(Lexer in, ExprParser parser) {
    boolean bracketed = isBracketed(in) && in.accept("(");
    // signs[i] follows terms[i], and the last one is a semicolon.
    List<Expr> terms = new ArrayList<>();
    List<String> signs = new ArrayList<>();
    boolean more = true;
    while (more) {
      terms.add(parser.expression());
      more = in.peek(0).isRelation() || Stream.of(",", ";", "and").anyMatch(in.peek(0)::is);
      signs.add(more ? in.take().text().replace("and", ";") : ";");
    }
    if ((bracketed && !in.accept(")")) || !in.at(Lexer.Kind.END)) {
      throw in.expected("a comparison or the end", "1 <= n, q <= 2e5, and start prose with #");
    }
    List<Constraint> constraints = new ArrayList<>();
    for (int from = 0, at = 0; at < terms.size(); at++) {
      if (signs.get(at).equals(";") || partsTwoChains(terms, signs, from, at, in.line)) {
        constraints.addAll(chain(terms.subList(from, at + 1), signs.subList(from, at), in.line));
        from = at + 1;
      }
    }
    return constraints;
  }

  /** Whether the whole line is in brackets, as in (1 <= n <= 100). */
  private static boolean isBracketed(Lexer in) {
    int depth = 0;
    for (int i = 0; !in.peek(i).isRelation(); i++) {
      depth += in.peek(i).is("(") ? 1 : in.peek(i).is(")") ? -1 : 0;
    }
    return depth > 0;
  }

  /** The comma in "n <= 5, 1 <= m" parts two chains. The one in "1 <= n, m <= 5" joins a list. */
  private static boolean partsTwoChains(
      List<Expr> terms, List<String> signs, int from, int at, SpecLine line) {
    List<String> rest = signs.subList(at, signs.size());
    long before = relations(signs.subList(from, at));
    long after = relations(rest.subList(0, rest.indexOf(";")));
    if (!signs.get(at).equals(",") || before == 0 || after == 0) {
      return false;
    }
    Expr right = terms.get(at + 1);
    if (terms.get(at) instanceof Expr.Constant
        || right instanceof Expr.Constant
        || terms.subList(from, at + 1).stream().anyMatch(term -> isSameName(term, right))) {
      return true;
    }
    int opening = at;
    while (signs.get(opening).equals(",")) {
      opening--;
    }
    int closing = at;
    while (signs.get(closing).equals(",")) {
      closing++;
    }
    // A list lies between two bounds that go together, as 1 and n do, or -n and n.
    if (signs.get(opening).charAt(0) != signs.get(closing).charAt(0)
        || !names(terms.get(closing + 1)).containsAll(names(terms.get(opening)))) {
      throw line.error(
          0,
          "a comma may join a list or part two constraints; use a line for each name, or ; to part them");
    }
    return false;
  }

  private static boolean isSameName(Expr one, Expr other) {
    return one instanceof Expr.Written a
        && other instanceof Expr.Written b
        && a.form() == Expr.Written.Form.NAME
        && a.name().equals(b.name());
  }

  private static List<String> names(Expr term) {
    return term.find(Expr.Written.class).stream().map(Expr.Written::name).toList();
  }

  private static long relations(List<String> signs) {
    return signs.stream().filter(sign -> !sign.equals(",")).count();
  }

  private static List<Constraint> chain(List<Expr> terms, List<String> signs, SpecLine line) {
    if (relations(signs) == 0) {
      throw line.error(0, "a part compares nothing; write each like 1 <= n <= 100");
    } else if (Collections.indexOfSubList(signs, List.of("!=", "!=")) >= 0) {
      throw line.error(0, "the ends may be equal or not; write a != b; b != c, and perhaps a != c");
    }
    List<Constraint> constraints = new ArrayList<>();
    for (int i = 0; i < terms.size(); i++) {
      List<String> between = new ArrayList<>();
      for (int j = i + 1; j < terms.size(); j++) {
        if (!signs.get(j - 1).equals(",")) {
          between.add(signs.get(j - 1));
        } else if (!signs.contains("!=")
            && (terms.get(j - 1) instanceof Expr.Constant
                || terms.get(j) instanceof Expr.Constant)) {
          throw line.error(
              0,
              "the comma may be part of a number; write it like 2.5 or 25000, or give each bound a line");
        } else if (between.isEmpty() && isSum(terms.get(i)) != isSum(terms.get(j))) {
          throw line.error(0, "the sum may cover one name or all; write sum n, sum m");
        }
        if (between.size() == 1) {
          constraints.add(of(terms.get(i), between.get(0), terms.get(j), line));
        } else if (between.size() > 1 && between.stream().allMatch(sign -> sign.startsWith("<"))) {
          Rule.Relation relation =
              between.contains("<") ? Rule.Relation.LESS : Rule.Relation.AT_MOST;
          constraints.add(new Constraint(terms.get(i), relation, terms.get(j), line, true));
        }
      }
      if (constraints.size() > MOST_IN_A_LINE) {
        throw line.error(0, "there are too many comparisons; split the line");
      }
    }
    return constraints;
  }

  private static boolean isSum(Expr term) {
    return term instanceof Expr.Written written && written.form() == Expr.Written.Form.SUM;
  }

  private static Constraint of(Expr left, String sign, Expr right, SpecLine line) {
    if (sign.startsWith(">")) {
      return of(right, sign.replace('>', '<'), left, line);
    }
    Rule.Relation relation =
        switch (sign) {
          case "<" -> Rule.Relation.LESS;
          case "<=" -> Rule.Relation.AT_MOST;
          case "=" -> Rule.Relation.EQUAL;
          default -> Rule.Relation.UNEQUAL;
        };
    return new Constraint(left, relation, right, line, false);
  }

  /** The names, elements, sums and tuples on both sides. */
  List<Expr.Written> written() {
    List<Expr.Written> all = left.find(Expr.Written.class);
    all.addAll(right.find(Expr.Written.class));
    return all;
  }
}
