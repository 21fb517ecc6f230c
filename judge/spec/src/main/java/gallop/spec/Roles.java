package gallop.spec;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What part each variable plays in an input, as far as the rules show it. */
final class Roles {
  // Two values up to an n that is larger than this are hardly the ends of an edge.
  private static final BigDecimal MOST_VERTICES = BigDecimal.valueOf(1_000_000);

  // The graphs that the spec states, and pairs that only look like edges. Those have no properties.
  final List<Fact> graphs = new ArrayList<>();
  // The lower ends of ranges, as l in l <= r, and the upper ones.
  final Set<Variable> lefts = new HashSet<>();
  final Set<Variable> rights = new HashSet<>();
  // The parents in a tree, such as p in 1 <= p <= i-1.
  final Set<Variable> parents = new HashSet<>();
  final List<Rule> sums = new ArrayList<>();
  // Those of the sums that count a kind of line.
  final List<Rule> lineCounts = new ArrayList<>();
  // How many sizes multiply at most, as t and n do.
  final int depth;

  private final boolean[] sizes;
  private final boolean[] gapless;
  private final List<Set<Variable>> bounds = new ArrayList<>();

  Roles(Layout layout) {
    sizes = new boolean[layout.variables.size()];
    gapless = new boolean[sizes.length];
    for (Scope scope : layout.scopes) {
      markSizes(scope.count.find(Variable.class));
      scope.facts.stream().filter(Fact::isGraph).forEach(graphs::add);
      scope.facts.stream()
          .filter(fact -> fact.is(Fact.Property.PARENTS))
          .forEach(fact -> parents.addAll(fact.variables));
      sums.addAll(scope.closingRules);
    }
    sums.stream()
        .filter(rule -> rule.find(Expr.Sum.class).get(0).find(Variable.class).isEmpty())
        .forEach(lineCounts::add);
    int deepest = 1;
    for (Variable variable : layout.variables) {
      sizes[variable.id] |= variable.isText();
      bounds.add(new HashSet<>());
      findPair(variable);
      gapless[variable.id] = hasOnlyBounds(variable);
      int nested = variable.isText() ? 1 : 0;
      for (Scope scope = variable.scope; scope != null; scope = scope.parent) {
        nested += scope.count instanceof Expr.Constant ? 0 : 1;
      }
      deepest = Math.max(deepest, nested);
    }
    depth = deepest;
    for (Fact graph : graphs) {
      markSizes(graph.last.find(Variable.class).stream().filter(Roles::mayCountVertices).toList());
    }
    for (int id = sizes.length - 1; id >= 0; id--) {
      findWhatForces(layout.variables.get(id));
    }
    // Each pass takes a bound one step along a chain such as l <= r <= n.
    for (int pass = 0; pass < 4; pass++) {
      layout.variables.forEach(this::findBounds);
    }
  }

  /** Whether the input's length depends on it. */
  boolean isSize(Variable variable) {
    return sizes[variable.id];
  }

  /** Whether every number in its narrowed range is valid, so that none needs to be checked. */
  boolean isGapless(Variable variable) {
    return gapless[variable.id];
  }

  private static boolean hasOnlyBounds(Variable variable) {
    for (Rule rule : variable.checks) {
      Expr bound = rule.relation == Rule.Relation.UNEQUAL ? null : rule.boundOn(variable);
      if (!(bound instanceof Variable || bound instanceof Expr.Constant)) {
        return false;
      }
    }
    return variable.isNumber() && variable.primeLine == null && variable.facts.isEmpty();
  }

  /** The sizes that bound it, as n does an index or a vertex. */
  Set<Variable> sizesAbove(Variable variable) {
    return bounds.get(variable.id);
  }

  /** Whether it is a number that can be large in a small input. */
  boolean isValue(Variable variable) {
    return variable.isNumber() && !isSize(variable) && sizesAbove(variable).isEmpty();
  }

  /** Whether the rule shares one size out among tests, as sum n <= 2e5 does. */
  boolean isBudget(Rule rule) {
    return rule.left instanceof Expr.Sum sum
        && rule.relation != Rule.Relation.UNEQUAL
        && sum.find(Variable.class).stream().anyMatch(this::isSize);
  }

  private void markSizes(List<Variable> variables) {
    variables.forEach(variable -> sizes[variable.id] = true);
  }

  private static boolean mayCountVertices(Variable variable) {
    return variable.range.high().compareTo(MOST_VERTICES) <= 0;
  }

  private void findPair(Variable second) {
    for (Variable first : second.row.values.subList(0, second.row.values.indexOf(second))) {
      List<Variable> pair = List.of(first, second);
      Scope scope = second.scope;
      if (graphs.stream().anyMatch(graph -> !Collections.disjoint(graph.variables, pair))) {
        continue;
      }
      if (Bounds.order(pair) > 0) {
        lefts.add(first);
        rights.add(second);
      } else if (scope.kind == Scope.Kind.REPEAT
          && first.id + 1 == second.id
          && first.kind == Variable.Kind.INTEGER
          && first.range.equals(second.range)
          && Bounds.order(pair) == 0) {
        Fact graph = new Fact(pair);
        graph.first = Bounds.vertexBound(pair, scope, false);
        graph.last = Bounds.vertexBound(pair, scope, true);
        if (graph.first instanceof Expr.Constant
            && graph.last != null
            && !(graph.last instanceof Expr.Constant)
            && mayCountVertices(first)) {
          graphs.add(graph);
        }
      }
    }
  }

  /** If k <= n and k comes first, a large k forces a large input. So k is a size too. */
  private void findWhatForces(Variable size) {
    for (Rule rule : isSize(size) ? size.rules : List.<Rule>of()) {
      if (rule.relation == Rule.Relation.EQUAL || rule.boundsFromBelow(size)) {
        markSizes(rule.variables.stream().filter(other -> other.id < size.id).toList());
      }
    }
  }

  private void findBounds(Variable variable) {
    for (Rule rule : variable.rules) {
      if (rule.boundsFromAbove(variable) && !rule.local && !isSize(variable)) {
        List<Variable> above = rule.boundOn(variable).find(Variable.class);
        for (Expr.Index index : rule.find(Expr.Index.class)) {
          parents.add(variable);
          above.addAll(index.scope().count.find(Variable.class));
        }
        for (Variable other : above) {
          sizesAbove(variable).addAll(isSize(other) ? Set.of(other) : sizesAbove(other));
        }
      }
    }
  }
}
