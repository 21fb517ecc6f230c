package gallop.spec;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** One side of a constraint, or a count in the layout. */
interface Expr {
  /** The values that it can still have, or null if it names an element that is not there. */
  Range eval(State state);

  default List<Expr> parts() {
    return List.of();
  }

  /** All expressions of a type within this one, itself included. */
  default <T> List<T> find(Class<T> type) {
    List<T> found = new ArrayList<>();
    if (type.isInstance(this)) {
      found.add(type.cast(this));
    }
    for (Expr part : parts()) {
      found.addAll(part.find(type));
    }
    return found;
  }

  static Expr of(long value) {
    return new Constant(Range.of(value));
  }

  /** Works out what is constant, so that n - 1 and the length of a[2..n] come out alike. */
  static Expr of(Expr left, Operator operator, Expr right) {
    if (left instanceof Constant a && right instanceof Constant b) {
      return new Constant(operator.apply(a.value(), b.value()));
    } else if (operator == Operator.MINUS && right instanceof Constant b) {
      return of(left, Operator.PLUS, new Constant(Range.ZERO.minus(b.value())));
    } else if (operator == Operator.PLUS && right.equals(of(0))) {
      return left;
    } else if (operator == Operator.PLUS
        && right instanceof Constant
        && left instanceof Operation inner
        && inner.operator() == Operator.PLUS
        && inner.right() instanceof Constant) {
      return of(inner.left(), operator, of(inner.right(), operator, right));
    }
    return new Operation(left, operator, right);
  }

  default Expr plus(long value) {
    return of(this, Operator.PLUS, of(value));
  }

  /** ABS ignores its right side. */
  enum Operator {
    PLUS,
    MINUS,
    TIMES,
    OVER,
    MODULO,
    POWER,
    MIN,
    MAX,
    ABS;

    Range apply(Range a, Range b) {
      return switch (this) {
        case PLUS -> a.plus(b);
        case MINUS -> a.minus(b);
        case TIMES -> a.times(b);
        case OVER -> a.over(b);
        case MODULO -> a.modulo(b);
        case POWER -> a.power(b);
        case MIN -> a.min(b);
        case MAX -> a.max(b);
        case ABS -> a.abs();
      };
    }
  }

  record Constant(Range value) implements Expr {
    @Override
    public Range eval(State state) {
      return value;
    }
  }

  record Operation(Expr left, Operator operator, Expr right) implements Expr {
    @Override
    public Range eval(State state) {
      Range a = left.eval(state);
      Range b = right.eval(state);
      return a == null || b == null ? null : operator.apply(a, b);
    }

    @Override
    public List<Expr> parts() {
      return List.of(left, right);
    }
  }

  /**
   * A name, a[i], sum, or (x, y) as it is written, until {@link Binder} finds what it means.
   *
   * @param parts of a sum: its term, and then any limits
   * @param letters the "ij" of A_{i,j}, or what a count counts
   */
  record Written(Form form, String name, int column, List<Expr> parts, String letters)
      implements Expr {
    enum Form {
      NAME,
      ELEMENT,
      SUM,
      SUM_OF_GROUP,
      TUPLE,
      COUNT
    }

    @Override
    public Range eval(State state) {
      throw new IllegalStateException(name + " is not bound");
    }
  }

  /** The i of a repeat or an array. */
  record Index(Scope scope) implements Expr {
    @Override
    public Range eval(State state) {
      return state.index(scope);
    }
  }

  record Element(Variable array, Expr index) implements Expr {
    @Override
    public Range eval(State state) {
      Range at = index.eval(state);
      return at == null ? null : state.element(array, at);
    }

    @Override
    public List<Expr> parts() {
      return List.of(array, index);
    }
  }

  /** In a square table: the current element if it is on the diagonal, or else its mirror image. */
  record Cell(Variable table, boolean mirrored) implements Expr {
    @Override
    public Range eval(State state) {
      return state.cell(table, mirrored);
    }

    @Override
    public List<Expr> parts() {
      return List.of(table);
    }
  }

  /** How often a character stands in a string. */
  record Count(Variable text, int letter) implements Expr {
    @Override
    public Range eval(State state) {
      return state.counts.getOrDefault(this, Range.ZERO.hull(text.eval(state)));
    }

    @Override
    public List<Expr> parts() {
      return List.of(text);
    }
  }

  /**
   * A total over one round of its home.
   *
   * @param terms what each row adds
   */
  record Sum(Scope home, Map<Node.Row, Expr> terms) implements Expr {
    @Override
    public Range eval(State state) {
      return state.total(this);
    }

    @Override
    public List<Expr> parts() {
      return List.copyOf(terms.values());
    }
  }
}
