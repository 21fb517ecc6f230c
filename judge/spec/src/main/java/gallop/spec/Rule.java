package gallop.spec;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.stream.Stream;

/** One comparison between particular places of the layout. */
final class Rule {
  enum Relation {
    LESS,
    AT_MOST,
    EQUAL,
    UNEQUAL
  }

  final Expr left;
  final Relation relation;
  final Expr right;
  final SpecLine line;
  final List<Variable> variables;
  // Whether it is about single elements or a sum, and so does not bound every value of a name.
  final boolean local;
  // Whether it has only one variable, whose range therefore includes its bounds already.
  final boolean settled;
  // Whether it counts characters. It is then checked twice: on the length, and on the string.
  private final boolean counts;
  private final Variable aloneOnLeft;
  private final Variable aloneOnRight;
  // The variable at which it is checked, or null if it only guides the making of inputs.
  Variable checkedAt;
  // If it must hold for every element of an earlier array, that array; else null.
  Variable eachOf;

  Rule(Expr left, Relation relation, Expr right, SpecLine line) {
    this.left = left;
    this.relation = relation;
    this.right = right;
    this.line = line;
    variables = List.copyOf(new LinkedHashSet<>(find(Variable.class)));
    local =
        Stream.of(Expr.Element.class, Expr.Cell.class, Expr.Sum.class)
            .anyMatch(type -> !find(type).isEmpty());
    counts = !find(Expr.Count.class).isEmpty();
    settled = !local && variables.size() == 1 && find(Expr.Index.class).isEmpty();
    aloneOnLeft = alone(left, right);
    aloneOnRight = alone(right, left);
  }

  private static Variable alone(Expr side, Expr other) {
    // Another element of the same array is another value.
    return side instanceof Variable variable
            && (other instanceof Expr.Element
                || other instanceof Expr.Cell
                || !other.find(Variable.class).contains(variable))
        ? variable
        : null;
  }

  <T> List<T> find(Class<T> type) {
    List<T> found = left.find(type);
    found.addAll(right.find(type));
    return found;
  }

  /** The other side, if the variable stands alone on one; else null. */
  Expr boundOn(Variable variable) {
    return variable == aloneOnLeft ? right : variable == aloneOnRight ? left : null;
  }

  boolean boundsFromAbove(Variable variable) {
    return relation == Relation.EQUAL
        ? boundOn(variable) != null
        : relation != Relation.UNEQUAL && variable == aloneOnLeft;
  }

  boolean boundsFromBelow(Variable variable) {
    return relation == Relation.EQUAL
        ? boundOn(variable) != null
        : relation != Relation.UNEQUAL && variable == aloneOnRight;
  }

  /** Whether some values in the ranges might keep it. */
  boolean isPossible(State state) {
    Range a = left.eval(state);
    Range b = right.eval(state);
    return a == null || b == null || isPossible(a, b);
  }

  /** Whether it is kept. All its values must be known. */
  boolean holds(State state) {
    Range a = left.eval(state);
    Range b = right.eval(state);
    return a == null
        || b == null
        || ((counts || (a.isSingle() && b.isSingle())) && isPossible(a, b));
  }

  private boolean isPossible(Range a, Range b) {
    int order = a.low().compareTo(b.high());
    return switch (relation) {
      case LESS -> order < 0;
      case AT_MOST -> order <= 0;
      case EQUAL -> order <= 0 && b.low().compareTo(a.high()) <= 0;
      case UNEQUAL -> order != 0 || !a.isSingle() || !b.isSingle();
    };
  }
}
