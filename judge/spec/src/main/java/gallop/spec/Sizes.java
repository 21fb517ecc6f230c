package gallop.spec;

/** Proposes the sizes of a largest input. */
record Sizes(Roles roles, Shape shape, State state, Narrowing narrowing) {
  long largest(Variable size) {
    long high = size.eval(state).high().longValue();
    for (Rule rule : size.rules) {
      if (roles.isBudget(rule) && shape.has(Shape.Trait.MOST_TESTS)) {
        high = Math.min(high, share(size));
      } else if (roles.isBudget(rule) && countsOnlyTests(size)) {
        high = Math.min(high, fewestToFill(rule, size));
      }
    }
    for (Fact graph : roles.graphs) {
      if (size == graph.scope.count
          && (shape.has(Shape.Trait.SPARSE) || shape.among(Shape.TREES) != null)) {
        high =
            Math.min(
                high, graph.last.eval(state).minus(graph.first.eval(state)).high().longValue());
      } else if (shape.has(Shape.Trait.DENSE) && graph.last.find(Variable.class).contains(size)) {
        high =
            Math.min(
                high, 2 + (long) Math.sqrt(2 * state.rounds(graph.scope).high().doubleValue()));
      }
    }
    Expr area = shape.has(Shape.Trait.SQUARE) ? area(size, roles) : null;
    return area == null
        ? high
        : Math.min(high, (long) Math.sqrt(area.eval(state).high().doubleValue()));
  }

  /** Whether it has no rule but its own bounds, as is usual for the number of tests. */
  private static boolean countsOnlyTests(Variable count) {
    return count.rules.stream().allMatch(rule -> rule.settled || !rule.variables.contains(count));
  }

  /** The 10^6 of n * m <= 10^6, if this size is the first of the two; else null. */
  static Expr area(Variable size, Roles roles) {
    for (Rule rule : size.rules) {
      Expr product = rule.left instanceof Expr.Sum sum ? sum.parts().get(0) : rule.left;
      if (product instanceof Expr.Operation operation
          && operation.operator() == Expr.Operator.TIMES
          && operation.parts().contains(size)
          && rule.right instanceof Expr.Constant
          && rule.variables.stream().anyMatch(other -> other.id > size.id && roles.isSize(other))) {
        return rule.right;
      }
    }
    return null;
  }

  /** The most that a term of sums can be if every round to come is to have as much, in units. */
  long share(Variable term) {
    Range now = term.eval(state);
    state.evenRounds = true;
    for (Rule rule : term.rules) {
      if (rule.left instanceof Expr.Sum && rule.variables.contains(term)) {
        narrowing.bisect(
            term, () -> rule.left.eval(state).low().compareTo(rule.right.eval(state).high()) <= 0);
      }
    }
    state.evenRounds = false;
    long share = term.toUnits(term.eval(state).high());
    state.ranges[term.id] = now;
    return share;
  }

  private long fewestToFill(Rule budget, Variable count) {
    Range now = count.eval(state);
    Expr most = budget.right.plus(budget.relation == Rule.Relation.LESS ? -1 : 0);
    boolean fills =
        narrowing.narrow(new Rule(most, Rule.Relation.AT_MOST, budget.left, budget.line), count);
    long fewest = (fills ? count.eval(state).low() : now.high()).longValue();
    state.ranges[count.id] = now;
    return fewest;
  }
}
