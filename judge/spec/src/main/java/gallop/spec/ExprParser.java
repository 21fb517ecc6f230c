package gallop.spec;

import gallop.problem.SetupException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Reads arithmetic as a statement writes it. */
final class ExprParser {
  private static final String EXAMPLE = "1 <= n <= 2*10^5";
  // A web page copies 10^9 as 109, and 2^31 as 231. But 250, 255 and 256 are usual bounds.
  private static final String FLATTENED_POWER =
      "10([2-9]|1[0-8]|10{2,})|2([1-4]\\d|5[1-47-9]|6[0-4])";

  private final Lexer in;
  private final Layout layout;
  // Whether the line names a real value.
  private final boolean real;
  private boolean hasReadName;

  ExprParser(Lexer in, Layout layout) {
    this.in = in;
    this.layout = layout;
    real =
        in.hasAhead(
            token ->
                layout.places(token.text()).stream()
                    .anyMatch(place -> place.kind == Variable.Kind.REAL));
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
      } else if (in.at(Lexer.Kind.NAME) && in.peek(1).isRelation() && mayStartConstraint()) {
        throw in.error("this may be a factor or start a constraint; put * or ; before it");
      } else {
        product = apply(product, Expr.Operator.TIMES, this::signed);
      }
    }
  }

  /** Whether the next name may start another constraint, as the m in "1 <= n <= 5 m <= 9" may. */
  private boolean mayStartConstraint() {
    return hasReadName && in.peek(0).column() > in.peek(-1).column() + in.peek(-1).text().length();
  }

  /** Whether a factor follows with no *, as in 6n and n(n-1). */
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
    Expr operand = right.get();
    Expr result = Expr.of(left, operator, operand);
    if (result instanceof Expr.Constant constant
        && (!constant.value().isSingle()
            || constant.value().abs().low().compareTo(Range.HUGE) >= 0)) {
      throw in.line.error(column, "this has no value, or one that is far too large; check it");
    } else if (real
        && operator == Expr.Operator.OVER
        && !Expr.of(left, Expr.Operator.MODULO, operand).equals(Expr.of(0))) {
      throw in.line.error(
          column, "the quotient may be exact or rounded down; write n*0.5, or (n - n%2)*0.5");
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
          : new Expr.Written(Expr.Written.Form.TUPLE, "", column, items, "");
    } else if (in.accept("|")) {
      Expr inside = expression();
      in.expect("|", "|s| = n");
      return Expr.of(inside, Expr.Operator.ABS, Expr.of(0));
    } else if (!in.at(Lexer.Kind.NAME)) {
      throw in.expected("a number or a name", EXAMPLE);
    }
    String name = in.take().text();
    return switch (layout.has(name) ? "" : name) {
      case "frac" -> apply(primary(), Expr.Operator.OVER, this::primary);
      case "min", "max" -> extreme(name.equals("max"), column);
      case "sum" -> sum(column);
      case "count" -> in.accept("(") ? count(column) : name(name, column);
      default -> name(name, column);
    };
  }

  /** Of a character in a string, or with no name, of a kind of line. */
  private Expr count(int column) {
    String example = "count(s, \"x\") or count(\"2\")";
    String name = in.at(Lexer.Kind.NAME) ? in.take().text() : "";
    in.accept(",");
    String counted = Layout.word(in, example);
    in.expect(")", example);
    return new Expr.Written(Expr.Written.Form.COUNT, name, column, List.of(), counted);
  }

  private Expr extreme(boolean largest, int column) {
    in.expect("(", "min(n, 100)");
    List<Expr> items = items();
    // Only max(a) <= 9 and min(a) >= 1 say the same of every element.
    if (items.size() == 1 && !(column == 1 && in.peek(0).text().startsWith(largest ? "<" : ">"))) {
      throw in.error(
          "min and max take several values, like min(n, 100); for every element write a");
    }
    Expr.Operator operator = largest ? Expr.Operator.MAX : Expr.Operator.MIN;
    return items.stream().reduce((a, b) -> Expr.of(a, operator, b)).orElseThrow();
  }

  /** Reads a list of expressions, and its closing bracket. */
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
    // Thousands: 200,000 and 200 000. A group such as 000 cannot be a number of its own.
    boolean mayBeTwo = false;
    while (digits.length() < 30 && first.text().matches("[1-9]\\d{0,2}")) {
      boolean comma = in.peek(0).is(",") && in.peek(1).column() == in.peek(0).column() + 1;
      Lexer.Token group = in.peek(comma ? 1 : 0);
      if (group.kind() != Lexer.Kind.NUMBER || !group.text().matches("\\d{3}")) {
        break;
      } else if (in.accept(",") && real && !group.text().equals("000")) {
        throw twoReadings(first, digits + group.text(), digits + "." + group.text());
      }
      mayBeTwo |= !group.text().startsWith("0");
      digits += in.take().text();
    }
    if (mayBeTwo && in.peek(0).isRelation() && hasReadName) {
      throw in.error("the gap may part thousands or constraints; drop it, or put ; there");
    } else if (in.at(Lexer.Kind.NUMBER)) {
      throw in.error("two numbers stand side by side; put ^ or * between them, or join them");
    }
    refuseTwoReadings(first, digits.equals(first.text()) ? digits : "");
    BigDecimal value = new BigDecimal(digits);
    return new Expr.Constant(Range.of(Range.isWhole(value) ? value.setScale(0) : value));
  }

  /** Some statements multiply with a point, and some part thousands with one. */
  private void refuseTwoReadings(Lexer.Token number, String text) {
    if (text.matches(FLATTENED_POWER)) {
      throw twoReadings(number, text.replaceFirst("10|2", "$0^"), text + ".0");
    } else if (text.matches("\\d+\\.(10|2)") && in.peek(0).is("^")) {
      String power = "^" + (in.peek(1).is("(") ? in.peek(2) : in.peek(1)).text();
      throw twoReadings(number, text.replace('.', '*') + power, "(" + text + ")" + power);
    } else if (!real && text.matches("[1-9]\\.10([2-9]|1[0-8])")) {
      throw twoReadings(number, text.replace(".10", "*10^"), text + "e0");
    } else if (!real && text.matches("[1-9]\\d{0,2}\\.\\d{3}")) {
      throw twoReadings(number, text.replace(".", ""), text + "e0");
    }
  }

  private SetupException twoReadings(Lexer.Token number, String one, String other) {
    return in.line.error(
        number.column(), "the number is ambiguous; write %s or %s".formatted(one, other));
  }

  /** A sum with limits, such as from i = 1 to n, covers one array and not the whole input. */
  private Expr sum(int column) {
    List<Expr> parts = new ArrayList<>();
    Expr.Written.Form form = Expr.Written.Form.SUM;
    while (in.accept("_") || in.accept("^")) {
      form = Expr.Written.Form.SUM_OF_GROUP;
      parts.addAll(in.peek(-1).is("_") ? 0 : parts.size(), limits());
    }
    in.accept("of");
    parts.add(0, expression());
    return new Expr.Written(form, "", column, parts, "");
  }

  /** The 1 of {i=1}, the n of {n}, or both of {1 <= i <= n}. */
  private List<Expr> limits() {
    boolean braces = in.accept("(");
    List<Expr> limits = new ArrayList<>();
    do {
      if (isIndexLetter(in.peek(0).text()) || (braces && in.peek(1).is("="))) {
        in.take();
      } else {
        limits.add(braces ? expression() : primary());
      }
    } while (braces && (in.accept("=") || in.accept("<=")));
    if (braces) {
      in.expect(")", "sum_{i=1}^{n} a_i");
    }
    return limits;
  }

  private Expr name(String name, int column) {
    hasReadName = true;
    List<Expr> index = List.of();
    String letters = "";
    if (in.accept("[")) {
      index = List.of(expression());
      in.expect("]", "a[i] != a[i+1]");
    } else if (in.accept("_")) {
      boolean braces = in.accept("(");
      if (in.at(Lexer.Kind.NUMBER) && layout.has(name + in.peek(0).text())) {
        name += in.take().text();
        in.accept(braces ? ")" : "_");
      } else {
        List<Expr> written = braces ? items() : List.of(primary());
        letters = indexLetters(name, written);
        index = letters.isEmpty() ? written : List.of();
      }
    } else if (in.peek(0).is("(") && in.peek(1).is("i") && in.peek(2).is(")")) {
      throw in.error("this may be an element or a product; write %s[i] or %1$s*i".formatted(name));
    }
    if (index.size() > 1 || in.peek(0).is("[")) {
      throw in.error("an element has one index; the name alone stands for every element");
    }
    Expr.Written.Form form = index.isEmpty() ? Expr.Written.Form.NAME : Expr.Written.Form.ELEMENT;
    return new Expr.Written(form, name, column, index, letters);
  }

  /** The "ij" of A_{i,j}, or nothing if the subscripts pick one element. */
  private String indexLetters(String array, List<Expr> subscripts) {
    StringBuilder letters = new StringBuilder();
    for (Expr subscript : subscripts) {
      String name =
          subscript instanceof Expr.Written one && one.parts().isEmpty() ? one.name() : "";
      if (name.matches("[ijk]") && layout.has(name)) {
        throw in.error(
            "this may be one element or all; write %s[%s] or %1$s".formatted(array, name));
      } else if (!isIndexLetter(name)) {
        return "";
      }
      letters.append(name);
    }
    return letters.toString();
  }

  /** Statements use small letters such as i to mean every element. But a_n is the last one. */
  private boolean isIndexLetter(String name) {
    return name.matches("[a-mo-z]{1,2}|ijk") && !layout.has(name);
  }
}
