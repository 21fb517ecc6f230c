package gallop.spec;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Turns facts into rules on sizes, such as a tree's m = n - 1, and works out each range. */
final class Bounds {
  private static final int MOST_PASSES = 40;
  private static final Range WIDE = Range.LONGS.times(Range.of(1L << 30));
  private static final Range LONGEST = Range.ONE.hull(Range.of(InputMaker.LARGEST_INPUT));

  private final Layout layout;
  private final Binder binder;

  Bounds(Layout layout, Binder binder) {
    this.layout = layout;
    this.binder = binder;
  }

  void workOut() {
    layout.variables.forEach(Bounds::noticeOrder);
    for (Scope scope : layout.scopes) {
      scope.facts.forEach(this::derive);
    }
    for (Variable variable : layout.variables) {
      variable.range = ofKind(variable);
    }
    // In 1 <= a <= n, n is taken to be at least 1 only if nothing else bounds it.
    Range[] assumed = propagate(false);
    if (startCountsAtOne(assumed)) {
      assumed = propagate(false);
    }
    Range[] certain = propagate(true);
    for (Variable variable : layout.variables) {
      Range own = certain[variable.id];
      Range fallback = assumed[variable.id];
      variable.range =
          new Range(
              fits(own.low()) ? own.low() : fallback.low(),
              fits(own.high()) ? own.high() : fallback.high());
      refuseUnbounded(variable);
    }
    for (Scope scope : layout.scopes) {
      if (!(scope.count instanceof Expr.Constant)) {
        binder.add(new Rule(Expr.of(0), Rule.Relation.AT_MOST, scope.count, scope.line), null);
      }
    }
    Range[] ranges = propagate(true);
    layout.variables.forEach(variable -> variable.range = ranges[variable.id]);
  }

  /** Bounds each count that has no lower bound, and tells whether there was one. */
  private boolean startCountsAtOne(Range[] ranges) {
    List<Variable> counts =
        layout.scopes.stream()
            .flatMap(scope -> scope.count.find(Variable.class).stream())
            .filter(count -> !fits(ranges[count.id].low()))
            .distinct()
            .toList();
    for (Variable count : counts) {
      SpecLine line = count.line.with("1 <= " + count);
      binder.add(new Rule(Expr.of(1), Rule.Relation.AT_MOST, count, line), count);
    }
    return !counts.isEmpty();
  }

  /**
   * Takes a[i] < a[i+1] for the fact 'sorted', so that the array is planned as a whole. If its
   * elements were drawn one by one, they would soon reach the upper bound.
   */
  private static void noticeOrder(Variable array) {
    Expr previous = new Expr.Element(array, new Expr.Index(array.scope).plus(-1));
    for (Rule rule : array.checks) {
      if (previous.equals(rule.boundOn(array))
          && rule.boundsFromAbove(array) != rule.boundsFromBelow(array)) {
        Fact fact = Fact.about(List.of(array));
        fact.add(
            rule.line,
            rule.boundsFromBelow(array) ? Fact.Property.SORTED : Fact.Property.SORTED_DOWN);
        if (rule.relation == Rule.Relation.LESS) {
          fact.add(rule.line, Fact.Property.DISTINCT);
        }
      }
    }
  }

  private void derive(Fact fact) {
    Variable one = fact.variables.get(0);
    Expr count = fact.scope.count;
    boolean everyRound = one.scope == fact.scope;
    refuseMisfit(fact, everyRound);
    if (fact.is(Fact.Property.PERMUTATION) || fact.is(Fact.Property.PARENTS)) {
      boolean parents = fact.is(Fact.Property.PARENTS);
      boolean fromZero = Expr.of(0).equals(bound(one, fact.scope, false));
      fact.first = parents ? fact.scope.firstIndex.plus(-1) : Expr.of(fromZero ? 0 : 1);
      fact.last = Expr.of(count, Expr.Operator.PLUS, fact.first).plus(parents ? 0 : -1);
      binder.add(new Rule(fact.first, Rule.Relation.AT_MOST, one, fact.line()), one);
      binder.add(new Rule(one, Rule.Relation.AT_MOST, fact.last, fact.line()), one);
    } else if (fact.isGraph()) {
      deriveGraph(fact, everyRound);
    } else if (fact.is(Fact.Property.HAS_ONE) && everyRound) {
      Expr longest = bound(one, fact.scope, true);
      if (longest != null) {
        atMost(
            Expr.of(one.letters.length - one.usualLetters),
            Expr.of(count, Expr.Operator.TIMES, longest),
            fact.properties.get(Fact.Property.HAS_ONE));
      }
    }
    if (fact.is(Fact.Property.DISTINCT) && everyRound && !fact.is(Fact.Property.PERMUTATION)) {
      Expr room = Expr.of(1);
      for (Variable variable : fact.variables) {
        Expr low = bound(variable, fact.scope, false);
        Expr high = bound(variable, fact.scope, true);
        if (low == null || high == null || variable.kind != Variable.Kind.INTEGER) {
          return;
        }
        room = Expr.of(room, Expr.Operator.TIMES, Expr.of(high, Expr.Operator.MINUS, low).plus(1));
      }
      atMost(count, room, fact.properties.get(Fact.Property.DISTINCT));
    }
  }

  private static void refuseMisfit(Fact fact, boolean everyRound) {
    for (Variable variable : fact.variables) {
      String cause = "";
      if (fact.is(Fact.Property.HAS_ONE) && variable.usualLetters == 0) {
        cause =
            " has no usual characters; add a line like " + variable.name + " is string of \".#\"";
      } else if ((fact.isGraph()
              || fact.is(Fact.Property.PERMUTATION)
              || fact.is(Fact.Property.PARENTS))
          && variable.kind != Variable.Kind.INTEGER) {
        cause = " is no integer; drop one of the two facts";
      } else if ((fact.is(Fact.Property.SORTED) || fact.is(Fact.Property.SORTED_DOWN))
          && !variable.isNumber()) {
        cause = " is no number; sort it in a Generator.java";
      } else if (fact.is(Fact.Property.PERMUTATION)
          && (!everyRound || fact.scope.kind == Scope.Kind.UNTIL)) {
        cause = " has no length that is known beforehand; say 'distinct' instead";
      }
      if (!cause.isEmpty()) {
        throw fact.line().error(0, variable.name + cause);
      }
    }
  }

  private void deriveGraph(Fact fact, boolean everyRound) {
    fact.first = vertexBound(fact.variables, fact.scope, false);
    fact.last = vertexBound(fact.variables, fact.scope, true);
    if (fact.first == null || fact.last == null) {
      throw fact.line().error(0, "the vertices are not known; add a line like 1 <= u, v <= n");
    } else if (!everyRound) {
      return;
    }
    Expr edges = fact.scope.count;
    Expr treeEdges = Expr.of(fact.last, Expr.Operator.MINUS, fact.first);
    if (fact.is(Fact.Property.CONNECTED)) {
      atMost(treeEdges, edges, fact.properties.get(Fact.Property.CONNECTED));
    }
    if (fact.isForest()) {
      atMost(edges, treeEdges, fact.properties.get(Fact.Property.ACYCLIC));
    } else if (fact.is(Fact.Property.SIMPLE)) {
      Expr arcs = Expr.of(treeEdges.plus(1), Expr.Operator.TIMES, treeEdges);
      boolean bothWays =
          fact.is(Fact.Property.DIRECTED)
              && !fact.is(Fact.Property.ACYCLIC)
              && order(fact.variables) == 0;
      atMost(
          edges,
          Expr.of(arcs, Expr.Operator.OVER, Expr.of(bothWays ? 1 : 2)),
          fact.properties.get(Fact.Property.SIMPLE));
    }
  }

  /** 1 if a rule puts the second of a pair above the first, -1 if below, and else 0. */
  static int order(List<Variable> pair) {
    Variable first = pair.get(0);
    for (Rule rule : first.rules) {
      if (rule.boundOn(first) == pair.get(1)
          && rule.boundsFromAbove(first) != rule.boundsFromBelow(first)) {
        return rule.boundsFromAbove(first) ? 1 : -1;
      }
    }
    return 0;
  }

  /** Looks at both ends of an edge, because in 1 <= u < v <= n each has only one bound. */
  static Expr vertexBound(List<Variable> ends, Scope group, boolean upper) {
    Expr a = bound(ends.get(0), group, upper);
    Expr b = bound(ends.get(1), group, upper);
    return a == null || a.equals(b)
        ? b
        : b == null ? a : Expr.of(a, upper ? Expr.Operator.MAX : Expr.Operator.MIN, b);
  }

  /** The tightest bound that is the same throughout the group, or null. */
  private static Expr bound(Variable variable, Scope group, boolean upper) {
    Expr tightest = null;
    for (Rule rule : variable.checks) {
      Expr bound = rule.boundOn(variable);
      if ((upper ? rule.boundsFromAbove(variable) : rule.boundsFromBelow(variable))
          && !rule.local
          && bound.find(Expr.Index.class).isEmpty()
          && bound.find(Variable.class).stream()
              .allMatch(other -> other.scope != group && other.scope.encloses(group))) {
        bound = rule.relation == Rule.Relation.LESS ? bound.plus(upper ? -1 : 1) : bound;
        tightest =
            tightest == null || tightest.equals(bound)
                ? bound
                : Expr.of(tightest, upper ? Expr.Operator.MIN : Expr.Operator.MAX, bound);
      }
    }
    return tightest;
  }

  private void atMost(Expr left, Expr right, SpecLine line) {
    if (!left.equals(right)) {
      binder.add(new Rule(left, Rule.Relation.AT_MOST, right, line), null);
    }
  }

  private static Range ofKind(Variable variable) {
    if (variable.primeLine != null && variable.kind != Variable.Kind.INTEGER) {
      throw variable.primeLine.error(
          0, variable.name + " is no integer; drop one of the two facts");
    } else if (variable.kind == Variable.Kind.LINE
        && (variable.row.values.get(variable.row.values.size() - 1) != variable
            || variable.scope.kind == Scope.Kind.ARRAY
            || variable.scope.body.get(variable.scope.body.indexOf(variable.row) + 1)
                != Node.LINE_END)) {
      throw variable.line.error(
          variable.column, variable.name + " is a whole line; let nothing follow it");
    }
    return switch (variable.kind) {
      case WORD -> Range.ZERO.hull(Range.of(variable.words.size() - 1L));
      case ROUNDS -> LONGEST;
      case STRING, LINE ->
          variable.patterns.stream()
              .map(TokenPattern::lengths)
              .reduce(Range::hull)
              .orElse(WIDE)
              .max(Range.ONE);
      case INTEGER, REAL -> variable.primeLine == null ? WIDE : WIDE.max(Range.of(2));
    };
  }

  private Range[] propagate(boolean onlyCertain) {
    State state = new State(layout);
    Narrowing narrowing = new Narrowing(state);
    Range[] before = {};
    for (int pass = 0; pass < MOST_PASSES && !Arrays.equals(before, state.ranges); pass++) {
      before = state.ranges.clone();
      for (Rule stated : binder.rules) {
        for (Rule rule : stated.local ? boundsOnTerms(stated, state) : List.of(stated)) {
          for (Variable variable : rule.variables) {
            if ((!onlyCertain || narrowing.surelyApplies(rule, variable))
                && !narrowing.narrow(rule, variable)
                && onlyCertain
                && (rule.settled || narrowing.surelyStands(variable.scope, layout.input))) {
              throw rule.line.error(
                  0,
                  "no "
                      + variable
                      + " keeps both this and the other constraints; check the bounds");
            }
          }
        }
      }
    }
    return state.ranges;
  }

  /** No term is larger than a sum of terms that are not negative. */
  private static List<Rule> boundsOnTerms(Rule rule, State state) {
    Expr side =
        rule.relation == Rule.Relation.EQUAL && rule.right instanceof Expr.Sum
            ? rule.right
            : rule.left;
    if (!(side instanceof Expr.Sum sum) || rule.relation == Rule.Relation.UNEQUAL) {
      return List.of();
    }
    List<Rule> bounds = new ArrayList<>();
    for (Expr term : sum.parts()) {
      Rule bound =
          new Rule(
              term,
              Rule.Relation.AT_MOST,
              side.equals(rule.left) ? rule.right : rule.left,
              rule.line);
      if (bound.local || term.eval(state).low().signum() < 0) {
        return List.of();
      }
      bounds.add(bound);
    }
    return bounds;
  }

  private static boolean fits(BigDecimal bound) {
    return bound.toBigInteger().bitLength() < Long.SIZE;
  }

  private static void refuseUnbounded(Variable variable) {
    Range range = variable.range;
    String cause = "";
    if (!fits(range.low()) || !fits(range.high())) {
      cause =
          " has no %s bound within 64 bits; add a line like 1 <= %s <= 100%s"
              .formatted(
                  fits(range.low()) ? "upper" : "lower",
                  variable,
                  variable.rules.isEmpty() && variable.kindLine == null
                      ? ", say what it is, or start prose with #"
                      : "");
    } else if (!fits(range.abs().high().movePointRight(variable.decimals))
        && variable.decimals > 0) {
      cause = " needs over 18 digits; give it fewer, like " + variable + " is real with 2 decimals";
    }
    if (!cause.isEmpty()) {
      throw variable.line.error(variable.column, variable + cause);
    }
  }
}
