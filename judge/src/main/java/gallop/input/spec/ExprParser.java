package gallop.input.spec;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Reads arithmetic as a statement writes it. */
final class ExprParser {
  private static final String EXAMPLE = "1 <= n <= 2*10^5";
  private static final Pattern FLATTENED_POWER = Pattern.compile("10([3-9]|1[0-8])");

  private final Lexer in;
  private final Predicate<String> inLayout;
  private final Consumer<String> warnings;

  ExprParser(Lexer in, Predicate<String> inLayout, Consumer<String> warnings) {
    this.in = in;
    this.inLayout = inLayout;
    this.warnings = warnings;
  }

  Expr expression() {
    Expr sum = product();
    while (in.accept("+") || in.accept("-")) {
      sum =
          apply(sum, in.peek(-1).is("+") ? Expr.Operator.PLUS : Expr.Operator.MINUS, this::product);
    }
    return sum;
  }

  private Expr product() {
    Expr product = signed();
    boolean divided = false;
    while (true) {
      if (in.accept("*")) {
        product = apply(product, Expr.Operator.TIMES, this::signed);
      } else if (in.accept("/") || in.accept("%") || in.accept("mod")) {
        divided = true;
        product =
            apply(
                product,
                in.peek(-1).is("/") ? Expr.Operator.OVER : Expr.Operator.MODULO,
                this::signed);
      } else if (!isFactorWithoutSign()) {
        return product;
      } else if (divided) {
        throw in.error("this may multiply the divisor or the quotient; add brackets");
      } else {
        product = apply(product, Expr.Operator.TIMES, this::signed);
      }
    }
  }

  /** As in 6n and n(n-1). */
  private boolean isFactorWithoutSign() {
    Lexer.Token next = in.peek(0);
    if (next.is("(")) {
      for (int i = 1; !in.peek(i).is(")") && in.peek(i).kind() != Lexer.Kind.END; i++) {
        if (in.peek(i).isRelation()) {
          throw in.error(
              "a remark follows the constraint; delete it, or give it a line of its own");
        }
      }
      return true;
    }
    return in.at(Lexer.Kind.NAME)
        && in.peek(-1).kind() != Lexer.Kind.NAME
        && !next.is("times")
        && !next.is("and");
  }

  private Expr signed() {
    if (in.accept("-")) {
      return apply(Expr.of(0), Expr.Operator.MINUS, this::signed);
    }
    Expr base = primary();
    return in.accept("^") ? apply(base, Expr.Operator.POWER, this::signed) : base;
  }

  private Expr apply(Expr left, Expr.Operator operator, Supplier<Expr> right) {
    int column = in.peek(0).column();
    Expr result = Expr.of(left, operator, right.get());
    if (result instanceof Expr.Constant constant
        && (!constant.value().isSingle()
            || constant.value().abs().low().compareTo(Range.HUGE) >= 0)) {
      throw in.line.error(column, "this has no value, or one that is far too large; check it");
    }
    return result;
  }

  private Expr primary() {
    int column = in.peek(0).column();
    if (in.at(Lexer.Kind.NUMBER)) {
      return number();
    } else if (in.accept("(")) {
      List<Expr> items = items();
      return items.size() == 1
          ? items.get(0)
          : new Expr.Written(Expr.Written.Form.TUPLE, "", column, items);
    } else if (in.accept("|")) {
      Expr inside = expression();
      in.expect("|", "|s| = n");
      return Expr.of(inside, Expr.Operator.ABS, Expr.of(0));
    } else if (!in.at(Lexer.Kind.NAME)) {
      throw in.expected("a number or a name", EXAMPLE);
    }
    String name = in.take().text();
    return switch (inLayout.test(name) ? "" : name) {
      case "frac" -> apply(primary(), Expr.Operator.OVER, this::primary);
      case "min", "max" -> {
        in.expect("(", "min(n, 100)");
        Expr.Operator operator = name.equals("min") ? Expr.Operator.MIN : Expr.Operator.MAX;
        yield items().stream().reduce((a, b) -> Expr.of(a, operator, b)).orElseThrow();
      }
      case "sum" -> sum(column);
      default -> name(name, column);
    };
  }

  /** Up to the closing bracket. */
  private List<Expr> items() {
    List<Expr> items = new ArrayList<>();
    do {
      items.add(expression());
    } while (in.accept(","));
    in.expect(")", "m <= n*(n-1)/2");
    return items;
  }

  private Expr number() {
    Lexer.Token first = in.take();
    String digits = first.text();
    // Thousands: 200,000 and 200 000.
    boolean commas = false;
    while (digits.length() < 30 && StringUtils.isNumeric(digits) && first.text().length() <= 3) {
      boolean comma = in.peek(0).is(",") && in.peek(1).column() == in.peek(0).column() + 1;
      Lexer.Token group = in.peek(comma ? 1 : 0);
      if (group.kind() != Lexer.Kind.NUMBER || !group.text().matches("\\d{3}")) {
        break;
      }
      commas |= in.accept(",") && !group.text().startsWith("0");
      digits += in.take().text();
    }
    if (commas && in.peek(0).isRelation() && first.column() > 2) {
      throw in.error(
          "the comma may part thousands or constraints; put a space after it, or drop it");
    } else if (FLATTENED_POWER.matcher(digits).matches()) {
      warnings.accept(
          in.line
              .error(
                  first.column(),
                  "%s may be 10^%s as a web page copies it; write that, or %s.0 if it is meant"
                      .formatted(digits, digits.substring(2), digits))
              .getMessage());
    }
    BigDecimal value = new BigDecimal(digits);
    return new Expr.Constant(Range.of(Range.isWhole(value) ? value.setScale(0) : value));
  }

  /** With limits, as in LaTeX's sum over i from 1 to n, it is that of one array. */
  private Expr sum(int column) {
    boolean limits = false;
    while (in.accept("_") || in.accept("^")) {
      limits = true;
      for (int depth = 0; depth > 0 || in.peek(-1).is("_") || in.peek(-1).is("^"); ) {
        if (in.at(Lexer.Kind.END)) {
          throw in.expected("')'", "sum n <= 2e5");
        }
        depth += in.peek(0).is("(") ? 1 : in.peek(0).is(")") ? -1 : 0;
        in.take();
      }
    }
    in.accept("of");
    return new Expr.Written(
        limits ? Expr.Written.Form.SUM_OF_GROUP : Expr.Written.Form.SUM,
        "",
        column,
        List.of(expression()));
  }

  private Expr name(String name, int column) {
    List<Expr> index = List.of();
    if (in.accept("[")) {
      index = List.of(expression());
      in.expect("]", "a[i] != a[i+1]");
    } else if (in.accept("_")) {
      boolean braces = in.accept("(");
      if (in.at(Lexer.Kind.NUMBER) && inLayout.test(name + in.peek(0).text())) {
        name += in.take().text();
        in.accept(braces ? ")" : "_");
      } else {
        List<Expr> written = braces ? items() : List.of(primary());
        index = written.stream().allMatch(this::isIndexLetter) ? List.of() : written;
      }
    }
    if (index.size() > 1 || in.peek(0).is("[")) {
      throw in.error("an element has one index; the name alone stands for every element");
    }
    return new Expr.Written(
        index.isEmpty() ? Expr.Written.Form.NAME : Expr.Written.Form.ELEMENT, name, column, index);
  }

  /** The n of a_n is not one, but the k of a_k is, though the layout may have a k. */
  private boolean isIndexLetter(Expr subscript) {
    return subscript instanceof Expr.Written letter
        && letter.form() == Expr.Written.Form.NAME
        && (letter.name().matches("[ijk]") || !inLayout.test(letter.name()));
  }
}
