package gallop.spec;

import org.apache.commons.lang3.ArrayUtils;

/** Turns what is written into what it means at one point of the layout. */
final class Resolver {
  private final NameTable nameTable;
  private final int id;
  private final Scope scope;
  private final SpecLine line;
  private final int shift;
  Expr index;
  // Whether m stands in for |row| where a rule makes them equal. A sum needs that, as m is
  // chosen first.
  boolean byDefinition;

  Resolver(NameTable nameTable, int id, Scope scope, SpecLine line, int shift) {
    this.nameTable = nameTable;
    this.id = id;
    this.scope = scope;
    this.line = line;
    this.shift = shift;
    if (scope != null && scope.group().kind != Scope.Kind.INPUT) {
      index = new Expr.Index(scope.group()).plus(-shift);
    }
  }

  Rule rule(Constraint constraint) {
    Expr left;
    Expr right = Expr.of(0);
    if (constraint.relation() == Rule.Relation.UNEQUAL
        && constraint.left() instanceof Expr.Written a
        && constraint.right() instanceof Expr.Written b
        && a.form() == Expr.Written.Form.TUPLE
        && b.form() == Expr.Written.Form.TUPLE
        && a.parts().size() == b.parts().size()) {
      left = right;
      for (int i = 0; i < a.parts().size(); i++) {
        Expr gap =
            Expr.of(
                resolve(a.parts().get(i)),
                Expr.Operator.MINUS,
                resolveOther(a.parts().get(i), b.parts().get(i)));
        left = Expr.of(left, Expr.Operator.PLUS, Expr.of(gap, Expr.Operator.ABS, right));
      }
    } else if (isSymmetry(constraint)) {
      left = resolve(constraint.left());
      right = cell(left, true);
    } else {
      left = resolve(constraint.left());
      right = resolveOther(constraint.left(), constraint.right());
    }
    return new Rule(left, constraint.relation(), right, line);
  }

  /** Whether it is A_{i,j} = A_{j,i}. */
  static boolean isSymmetry(Constraint constraint) {
    return constraint.relation() == Rule.Relation.EQUAL
        && constraint.left() instanceof Expr.Written left
        && constraint.right() instanceof Expr.Written right
        && left.name().equals(right.name())
        && left.letters().matches("[a-z]{2}")
        && right.letters().equals(new StringBuilder(left.letters()).reverse().toString());
  }

  private Expr resolveOther(Expr one, Expr other) {
    Expr resolved = resolve(other);
    if (!(resolved instanceof Expr.Constant) && resolved.equals(resolve(one))) {
      throw line.error(0, "both sides are the same value; for a_i != a_j write a is distinct");
    }
    return resolved;
  }

  Expr resolve(Expr expr) {
    if (expr instanceof Expr.Operation operation) {
      boolean length =
          operation.operator() == Expr.Operator.ABS
              && operation.left() instanceof Expr.Written name
              && nameTable.isText(name.name());
      return length
          ? value((Expr.Written) operation.left(), true)
          : Expr.of(resolve(operation.left()), operation.operator(), resolve(operation.right()));
    }
    return expr instanceof Expr.Written written
        ? value(written, nameTable.isLength(written.name()))
        : expr;
  }

  private Expr value(Expr.Written name, boolean length) {
    if (name.name().isEmpty()) {
      throw line.error(
          name.column(),
          "a sum or a tuple cannot stand here; write it like sum n <= 2e5 or (a, b) != (c, d)");
    } else if (nameTable.isIndex(name) && index == null) {
      throw line.error(name.column(), "i numbers no element or round here; drop it");
    } else if (nameTable.isIndex(name)) {
      return index;
    }
    Variable place = nameTable.nearest(name, id, scope, line);
    if (place == null) {
      throw line.error(
          name.column(), name.name() + " is not known yet here; name an earlier value");
    } else if (name.form() == Expr.Written.Form.COUNT) {
      return count(place, name.letters());
    } else if (!place.isNumber() && !length) {
      throw line.error(
          name.column(),
          name.name()
              + " is no number; "
              + (place.isText()
                  ? "its length is " + place
                  : "drop its 'one of' and give it bounds"));
    } else if (name.form() == Expr.Written.Form.ELEMENT) {
      return element(place, resolve(name.parts().get(0)), name);
    } else if (name.letters().chars().distinct().count() < name.letters().length()) {
      return cell(place, false);
    }
    return shift > 0 && place.scope == scope
        ? element(place, index, name)
        : byDefinition && place.isText() ? place.definition() : place;
  }

  private Expr count(Variable text, String letter) {
    if (letter.length() != 1 || !ArrayUtils.contains(text.letters, letter.charAt(0))) {
      throw line.error(0, "count takes a string and one of its characters; check both");
    } else if (byDefinition) {
      throw line.error(0, "a count is of one string; a sum of counts needs a Generator.java");
    }
    Expr.Count count = new Expr.Count(text, letter.charAt(0));
    text.counts.add(count);
    return count;
  }

  private Expr cell(Expr name, boolean mirrored) {
    if (!(name instanceof Variable table
        && table.scope.kind == Scope.Kind.ARRAY
        && table.scope.parent.kind == Scope.Kind.REPEAT
        && table.scope.count.equals(table.scope.parent.count))) {
      throw line.error(0, "a diagonal needs a square table of numbers, like n times: a[n]");
    }
    table.remembered |= mirrored;
    return new Expr.Cell(table, mirrored);
  }

  private static boolean isBelow(Expr a, Expr b) {
    return Expr.of(a, Expr.Operator.MINUS, b) instanceof Expr.Constant gap
        && gap.value().low().signum() < 0;
  }

  private Expr element(Variable array, Expr at, Expr.Written name) {
    Expr pastTheEnd = Expr.of(array.scope.count, Expr.Operator.PLUS, array.scope.firstIndex);
    if (array.scope.kind == Scope.Kind.INPUT || array.scope.kind == Scope.Kind.BRANCH) {
      throw line.error(name.column(), name.name() + " has no elements; drop the index");
    } else if (isBelow(at, array.scope.firstIndex)
        || at.equals(pastTheEnd)
        || isBelow(pastTheEnd, at)) {
      throw line.error(
          name.column(), "there is no such element; number the array like a[n] or a[0..n-1]");
    } else if (at.equals(new Expr.Index(array.scope))) {
      return array;
    }
    array.remembered = true;
    return new Expr.Element(array, at);
  }
}
