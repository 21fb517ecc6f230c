package gallop.spec;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.function.BooleanSupplier;

/** Shrinks the ranges of values that are not yet chosen to what the rules still allow. */
final class Narrowing {
  // Rules such as a < b and b < a would narrow each other one step at a time.
  private static final int MOST_STEPS = 64;

  private final State state;
  private int stepsLeft;

  Narrowing(State state) {
    this.state = state;
  }

  /** Returns false, and leaves the range alone, if no value in it keeps the rule. */
  boolean narrow(Rule rule, Variable variable) {
    Expr bound = rule.relation == Rule.Relation.UNEQUAL ? null : rule.boundOn(variable);
    if (bound == null) {
      return bisect(variable, () -> rule.isPossible(state));
    }
    Range other = bound.eval(state);
    if (other == null) {
      return true;
    }
    Range now = state.ranges[variable.id];
    BigDecimal low = now.low();
    BigDecimal high = now.high();
    int decimals = variable.decimals;
    boolean strict = rule.relation == Rule.Relation.LESS;
    if (rule.boundsFromAbove(variable)) {
      BigDecimal top =
          other.high().setScale(decimals, strict ? RoundingMode.CEILING : RoundingMode.FLOOR);
      high = high.min(strict ? top.subtract(top.ulp()) : top);
    }
    if (rule.boundsFromBelow(variable)) {
      BigDecimal bottom =
          other.low().setScale(decimals, strict ? RoundingMode.FLOOR : RoundingMode.CEILING);
      low = low.max(strict ? bottom.add(bottom.ulp()) : bottom);
    }
    return set(variable, low, high);
  }

  /** Cuts from each end of the range the longest part in which the test finds nothing possible. */
  boolean bisect(Variable variable, BooleanSupplier possible) {
    Range now = state.ranges[variable.id];
    if (!possible.getAsBoolean()) {
      return false;
    }
    BigDecimal high = end(variable, now.low(), now.high(), possible);
    BigDecimal low = end(variable, high, now.low(), possible);
    state.ranges[variable.id] = now;
    return set(variable, low, high);
  }

  private BigDecimal end(
      Variable variable, BigDecimal inner, BigDecimal outer, BooleanSupplier possible) {
    BigDecimal works = inner;
    BigDecimal fails = outer;
    // The outer end nearly always works; and where a sum is used up, only the inner one does.
    BigDecimal nextToInner =
        inner.add(BigDecimal.valueOf(outer.compareTo(inner), variable.decimals));
    for (BigDecimal middle = outer; ; ) {
      state.ranges[variable.id] = Range.of(middle).hull(Range.of(outer));
      if (possible.getAsBoolean()) {
        works = middle;
      } else {
        fails = middle;
      }
      middle =
          middle.compareTo(outer) == 0 && works.compareTo(outer) != 0
              ? nextToInner
              : works
                  .add(fails)
                  .divide(BigDecimal.valueOf(2), variable.decimals, RoundingMode.FLOOR);
      if (middle.compareTo(works) == 0 || middle.compareTo(fails) == 0) {
        return works;
      }
    }
  }

  private boolean set(Variable variable, BigDecimal low, BigDecimal high) {
    Range old = state.ranges[variable.id];
    boolean any = low.compareTo(high) <= 0;
    if (any && (low.compareTo(old.low()) != 0 || high.compareTo(old.high()) != 0)) {
      state.ranges[variable.id] = new Range(low, high);
    }
    return any;
  }

  /** Draws the consequences of a value for those that come after it. */
  void propagateFrom(Variable chosen) {
    stepsLeft = MOST_STEPS;
    propagate(chosen, chosen.id);
  }

  private void propagate(Variable changed, int lastChosen) {
    for (int i = 0; i < changed.rules.size(); i++) {
      Rule rule = changed.rules.get(i);
      if (rule.settled || rule.local) {
        continue;
      }
      for (int j = 0; j < rule.variables.size(); j++) {
        Variable other = rule.variables.get(j);
        Range before = state.ranges[other.id];
        if (other.id > lastChosen
            && other != changed
            && surelyApplies(rule, other)
            && narrow(rule, other)
            && !state.ranges[other.id].equals(before)
            && stepsLeft-- > 0) {
          propagate(other, lastChosen);
        }
      }
    }
  }

  /**
   * Whether the rule may narrow the variable. For example, 1 <= u < v <= n rules out n = 1 only if
   * there is sure to be an edge.
   */
  boolean surelyApplies(Rule rule, Variable to) {
    for (int i = 0; i < rule.variables.size(); i++) {
      Variable other = rule.variables.get(i);
      if (!surelyStands(other.scope, to.scope)) {
        return false;
      }
    }
    return true;
  }

  /** Whether the scope has a round wherever the other has one. */
  boolean surelyStands(Scope scope, Scope given) {
    for (Scope at = scope; !at.encloses(given); at = at.parent) {
      if (at.kind == Scope.Kind.BRANCH || state.rounds(at).low().signum() <= 0) {
        return false;
      }
    }
    return true;
  }
}
