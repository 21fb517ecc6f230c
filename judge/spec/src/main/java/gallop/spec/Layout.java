package gallop.spec;

import gallop.problem.SetupException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reads the layout's lines into scopes, rows and variables. */
final class Layout {
  private static final int MOST_DEPTH = 8;
  private static final int MOST_VALUES = 200;
  private static final String EXAMPLE = "n m, a[n] or m times: u v, and start prose with #";

  final Scope input;
  final List<Scope> scopes = new ArrayList<>();
  final List<Variable> variables = new ArrayList<>();
  private final Deque<Lexer> lines;
  private boolean ended;

  Layout(List<Lexer> layoutLines) {
    lines = new ArrayDeque<>(layoutLines);
    input = newScope(Scope.Kind.INPUT, null, lines.element().line);
    block(input, 0);
    if (!lines.isEmpty()) {
      throw misplaced();
    }
  }

  /** Each place where the name stands. */
  List<Variable> places(String name) {
    List<Variable> places = new ArrayList<>();
    for (Variable variable : variables) {
      if (variable.name.equals(name)) {
        places.add(variable);
      }
    }
    return places;
  }

  boolean has(String name) {
    return !places(name).isEmpty();
  }

  static String indent(Lexer in) {
    String text = in.line.text();
    return text.substring(0, text.length() - text.stripLeading().length());
  }

  private SetupException misplaced() {
    return lines
        .element()
        .error("the indentation matches no block; indent a block's lines alike, under a 'times:'");
  }

  private void block(Scope scope, int depth) {
    String indent = indent(lines.element());
    while (!lines.isEmpty() && indent(lines.element()).equals(indent)) {
      if (ended) {
        throw lines.element().error("nothing can follow 'until end'; move this line above it");
      }
      line(lines.remove(), scope, depth);
    }
    if (!lines.isEmpty() && !indent.startsWith(indent(lines.element()))) {
      throw misplaced();
    }
  }

  private void line(Lexer in, Scope scope, int depth) {
    if (!in.hasAhead(token -> token.is(":") || token.is("times")) && !in.peek(0).is("until")) {
      alternatives(in, scope);
      return;
    } else if (depth == MOST_DEPTH) {
      throw in.error(
          "blocks are more than " + MOST_DEPTH + " deep; write a Generator.java instead");
    }
    Scope repeat = in.accept("until") ? until(in, scope) : repeat(in, scope);
    scope.body.add(repeat);
    if (!in.at(Lexer.Kind.END)) {
      line(in, repeat, depth + 1);
    } else if (!lines.isEmpty()
        && indent(lines.element()).startsWith(indent(in))
        && !indent(lines.element()).equals(indent(in))) {
      block(repeat, depth + 1);
    } else {
      throw in.error("nothing is repeated; put a line after the colon, or indent lines below it");
    }
    ended |= repeat.kind == Scope.Kind.UNTIL && repeat.lastLine.isEmpty();
  }

  private Scope repeat(Lexer in, Scope parent) {
    Scope repeat = newScope(Scope.Kind.REPEAT, parent, in.line);
    repeat.count = expression(in);
    in.expect("times", "m times: u v");
    in.expect(":", "m times: u v");
    return repeat;
  }

  private Scope until(Lexer in, Scope parent) {
    Variable rounds = add("", in, parent);
    rounds.kind = Variable.Kind.ROUNDS;
    Scope until = newScope(Scope.Kind.UNTIL, parent, in.line);
    until.count = rounds;
    until.lastLine = new ArrayList<>();
    if (!in.accept("end")) {
      do {
        until.lastLine.add(word(in, "until end: a b, or until 0 0: n m"));
      } while (!in.peek(0).is(":"));
    } else if (parent != input) {
      throw in.error("'until end' is inside a repeat, which it would end; move it out");
    }
    in.expect(":", "until end: a b");
    return until;
  }

  private void alternatives(Lexer in, Scope scope) {
    if (!in.hasAhead(token -> token.is("or"))) {
      values(in, scope);
      return;
    }
    List<Scope> branches = new ArrayList<>();
    Set<String> keywords = new HashSet<>();
    do {
      int column = in.peek(0).column();
      if (in.at(Lexer.Kind.NAME)) {
        throw in.expected("a number or a quoted word", "1 k u or 2 a b, or \"ADD\" x or \"POP\"");
      }
      Scope branch = newScope(Scope.Kind.BRANCH, scope, in.line);
      values(in, branch);
      branches.add(branch);
      if (!keywords.add(branch.keyword().words.get(0))) {
        throw in.line.error(column, "two kinds of line start alike; give each its own first token");
      }
    } while (in.accept("or"));
    scope.body.add(new Node.Choice(branches));
  }

  private void values(Lexer in, Scope scope) {
    do {
      if (in.at(Lexer.Kind.NAME) && !in.peek(0).is("or")) {
        named(in, scope);
      } else {
        Variable literal = add("", in, scope);
        literal.kind = Variable.Kind.WORD;
        literal.kindLine = in.line;
        literal.words = List.of(word(in, EXAMPLE));
      }
      in.accept(",");
    } while (!in.at(Lexer.Kind.END) && !in.peek(0).is("or"));
    scope.body.add(Node.LINE_END);
  }

  /** A number or a quoted word, which stands for itself. */
  static String word(Lexer in, String example) {
    String sign = in.peek(1).kind() == Lexer.Kind.NUMBER && in.accept("-") ? "-" : "";
    if (!in.at(Lexer.Kind.NUMBER) && !in.at(Lexer.Kind.TEXT)) {
      throw in.expected("a value", example);
    } else if (!in.peek(0).text().matches("\\S+")) {
      throw in.error("a word is empty or has a space; quote each token by itself");
    }
    return sign + in.take().text();
  }

  private void named(Lexer in, Scope scope) {
    int column = in.peek(0).column();
    String name = in.take().text();
    if (in.accept("_")) {
      if (!in.at(Lexer.Kind.NUMBER) && !in.peek(0).text().matches("[a-z]")) {
        throw in.error("a name has only letters and digits; drop the _");
      }
      name += in.at(Lexer.Kind.NUMBER) ? in.take().text() : in.take().text().substring(1);
    }
    for (Variable other : places(name)) {
      if (other.scope.encloses(scope)) {
        throw in.line.error(
            column,
            name
                + " stands twice; give this one another name, or if the line is a constraint, write it with <= or =");
      }
    }
    Scope home = scope;
    if (in.accept("[")) {
      home = newScope(Scope.Kind.ARRAY, scope, in.line);
      home.count = expression(in);
      if (in.accept("..")) {
        home.firstIndex = home.count;
        home.count = Expr.of(expression(in), Expr.Operator.MINUS, home.firstIndex).plus(1);
      }
      in.expect("]", "a[n] or e[2..n]");
      if (in.peek(0).is("[")) {
        throw in.error("an array has one index; write a table like n times: a[m]");
      }
      scope.body.add(home);
    }
    add(name, in.line, column, home);
  }

  private Expr expression(Lexer in) {
    return new ExprParser(in, this).expression();
  }

  private Variable add(String name, Lexer in, Scope scope) {
    return add(name, in.line, in.peek(0).column(), scope);
  }

  private Variable add(String name, SpecLine line, int column, Scope scope) {
    if (variables.size() == MOST_VALUES) {
      throw line.error(column, "the layout has over " + MOST_VALUES + " values; use arrays");
    } else if (scope.body.isEmpty()
        || !(scope.body.get(scope.body.size() - 1) instanceof Node.Row)) {
      scope.body.add(new Node.Row());
    }
    Node.Row row = (Node.Row) scope.body.get(scope.body.size() - 1);
    Variable variable = new Variable(variables.size(), name, line, column, scope, row);
    row.values.add(variable);
    variables.add(variable);
    return variable;
  }

  private Scope newScope(Scope.Kind kind, Scope parent, SpecLine line) {
    scopes.add(new Scope(scopes.size(), kind, parent, line, variables.size()));
    return scopes.get(scopes.size() - 1);
  }

  /**
   * Whether it is t and then t times: a block, and no more. The rows of a list have the same
   * layout, so only the name of the count can say that each block is a test of its own.
   */
  boolean hasSubTests() {
    return input.body.size() == 3
        && input.body.get(0) instanceof Node.Row row
        && input.body.get(2) instanceof Scope tests
        && tests.kind == Scope.Kind.REPEAT
        && row.values.equals(List.of(tests.count))
        && row.values.get(0).name.matches("(?i)t|tc|tests?|(test_?)?cases");
  }
}
