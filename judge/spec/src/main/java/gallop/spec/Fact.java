package gallop.spec;

import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** All that the spec says of one name, or one tuple of names, across a group. */
final class Fact {
  enum Property {
    DISTINCT,
    SORTED,
    SORTED_DOWN,
    PERMUTATION,
    HAS_ONE,
    // An array of the parents in a tree, whose root is the number before its first index.
    PARENTS,
    // The rest make a pair the edges of a graph.
    SIMPLE,
    CONNECTED,
    DIRECTED,
    ACYCLIC,
    TREE
  }

  final List<Variable> variables;
  final Scope scope;
  // Each with the line that states it.
  final Map<Property, SpecLine> properties = new EnumMap<>(Property.class);
  // The least and the greatest of a graph's vertices, or of a permutation.
  Expr first;
  Expr last;

  Fact(List<Variable> variables) {
    this.variables = variables;
    scope = variables.get(0).scope.group();
  }

  /** The fact about these names, which is made if there is none yet. */
  static Fact about(List<Variable> variables) {
    Variable last = Collections.max(variables, Comparator.comparingInt(variable -> variable.id));
    for (Fact fact : last.facts) {
      if (fact.variables.equals(variables)) {
        return fact;
      }
    }
    Fact fact = new Fact(variables);
    last.facts.add(fact);
    fact.scope.facts.add(fact);
    return fact;
  }

  void add(SpecLine line, Property... stated) {
    for (Property property : stated) {
      properties.putIfAbsent(property, line);
    }
  }

  boolean is(Property property) {
    return properties.containsKey(property);
  }

  boolean isGraph() {
    return is(Property.SIMPLE)
        || is(Property.CONNECTED)
        || is(Property.DIRECTED)
        || is(Property.ACYCLIC);
  }

  /** Whether it has no cycle even with the directions left out. */
  boolean isForest() {
    return is(Property.TREE) || (is(Property.ACYCLIC) && !is(Property.DIRECTED));
  }

  Breach breach(Property property, String culprit) {
    return new Breach(properties.get(property), () -> culprit);
  }

  /** Any line that states it. */
  SpecLine line() {
    return properties.values().iterator().next();
  }
}
