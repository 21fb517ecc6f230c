package gallop.spec;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Looks up the places of the layout that a name may mean. */
final class NameTable {
  private final Layout layout;
  // Where the layout has no n, the constraint |s| = n makes n a name for the length of s.
  // This maps n to s.
  private final Map<String, String> lengths = new HashMap<>();

  NameTable(Layout layout) {
    this.layout = layout;
  }

  /** Tells whether it is like |s| = n with no n in the layout, and if so remembers that name. */
  boolean namesALength(Constraint constraint, Expr bars, Expr other) {
    return constraint.relation() == Rule.Relation.EQUAL
        && bars instanceof Expr.Operation abs
        && abs.operator() == Expr.Operator.ABS
        && abs.left() instanceof Expr.Written text
        && isText(text.name())
        && other instanceof Expr.Written length
        && length.form() == Expr.Written.Form.NAME
        && !layout.has(length.name())
        && !isIndex(length)
        && lengths.putIfAbsent(length.name(), text.name()) == null;
  }

  boolean isIndex(Expr.Written written) {
    return written.form() == Expr.Written.Form.NAME
        && written.name().equals("i")
        && !layout.has("i");
  }

  List<Variable> places(Expr.Written name, SpecLine line) {
    List<Variable> places = layout.places(lengths.getOrDefault(name.name(), name.name()));
    if (places.isEmpty()) {
      throw line.error(
          name.column(),
          name.name()
              + " is not in the layout; add it there, check its spelling, or write * in a product");
    }
    return places;
  }

  List<Expr.Written> ofValues(List<Expr.Written> written) {
    return written.stream().filter(one -> !one.name().isEmpty() && !isIndex(one)).toList();
  }

  /** The last place of a name up to this id, preferring one whose value the scope knows. */
  Variable nearest(Expr.Written name, int id, Scope scope, SpecLine line) {
    Variable nearest = null;
    for (Variable place : places(name, line)) {
      if (place.id <= id
          && (nearest == null || isKnown(name, place, scope) || !isKnown(name, nearest, scope))) {
        nearest = place;
      }
    }
    return nearest;
  }

  static boolean isKnown(Expr.Written name, Variable place, Scope scope) {
    boolean element = name.form() == Expr.Written.Form.ELEMENT && place.scope.parent != null;
    return (element ? place.scope.parent : place.scope).encloses(scope);
  }

  boolean isKnownAt(Expr.Written name, Variable last, SpecLine line) {
    Variable place = nearest(name, last.id, last.scope, line);
    return place != null && isKnown(name, place, last.scope);
  }

  boolean isLength(String name) {
    return lengths.containsKey(name);
  }

  boolean isText(String name) {
    return layout.places(name).stream().anyMatch(Variable::isText);
  }
}
