package gallop.spec;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;

/** Checks a fact such as 'distinct' on the values of one repeat or array, as they come. */
final class FactChecker {
  private final Fact fact;
  private final State state;
  private final Variable one;
  private final Set<Object> seen = new HashSet<>();
  private final GraphChecker graph;
  private final int[] marksSeen;
  // In an array of parents, an ancestor of each element so far.
  private final Map<Long, Long> ancestors = new HashMap<>();
  private Range previous;

  FactChecker(Fact fact, State state) {
    this.fact = fact;
    this.state = state;
    one = fact.variables.get(0);
    graph =
        fact.isGraph()
            ? new GraphChecker(fact, state.value(fact.first), state.value(fact.last))
            : null;
    marksSeen = new int[fact.is(Fact.Property.HAS_ONE) ? one.letters.length - one.usualLetters : 0];
  }

  /** What the current values would break, or null. */
  Breach refusal() {
    if (fact.is(Fact.Property.DISTINCT) && seen.contains(key())) {
      return fact.breach(Fact.Property.DISTINCT, "a second " + this);
    } else if (fact.is(Fact.Property.PARENTS) && Outline.find(ancestors, end(0)) == index()) {
      return fact.breach(Fact.Property.PARENTS, "the cycle through " + index() + " and " + this);
    } else if (previous != null) {
      int order = one.eval(state).low().compareTo(previous.low());
      Fact.Property broken = order < 0 ? Fact.Property.SORTED : Fact.Property.SORTED_DOWN;
      if (order != 0 && fact.is(broken)) {
        return fact.breach(broken, this + " after " + previous.low().toPlainString());
      }
    }
    for (int mark = 0; mark < marksSeen.length; mark++) {
      if (marksSeen[mark] + count(mark) > 1) {
        return fact.breach(Fact.Property.HAS_ONE, "a second " + mark(mark));
      }
    }
    return graph == null ? null : graph.refusal(end(0), end(1));
  }

  /** The part of the range in which the next value keeps a sorted array in order. */
  Range inOrder(Range range) {
    if (previous != null && fact.is(Fact.Property.SORTED)) {
      return new Range(range.low().max(previous.low()), range.high());
    }
    return previous != null && fact.is(Fact.Property.SORTED_DOWN)
        ? new Range(range.low(), range.high().min(previous.low()))
        : range;
  }

  void add() {
    if (fact.is(Fact.Property.DISTINCT)) {
      seen.add(key());
    }
    for (int mark = 0; mark < marksSeen.length; mark++) {
      marksSeen[mark] += count(mark);
    }
    if (graph != null) {
      graph.add(end(0), end(1));
    } else if (fact.is(Fact.Property.PARENTS)) {
      ancestors.put(index(), end(0));
    }
    previous = one.eval(state);
  }

  /** What the whole group breaks, or null. */
  Breach finish() {
    int missing = ArrayUtils.indexOf(marksSeen, 0);
    if (missing >= 0) {
      return fact.breach(Fact.Property.HAS_ONE, "the lack of " + mark(missing));
    }
    return graph == null ? null : graph.finish();
  }

  private long index() {
    return state.index(fact.scope).low().longValue();
  }

  private long end(int which) {
    return fact.variables.get(which).eval(state).low().longValue();
  }

  private String mark(int mark) {
    return Character.toString(one.letters[one.usualLetters + mark]);
  }

  private int count(int mark) {
    return StringUtils.countMatches(state.texts[one.id], mark(mark));
  }

  private Object key() {
    return fact.variables.size() == 1 && one.kind == Variable.Kind.INTEGER
        ? (Object) end(0)
        : toString();
  }

  /** The current values. */
  @Override
  public String toString() {
    StringJoiner values = new StringJoiner(" ");
    for (Variable variable : fact.variables) {
      values.add(
          variable.isNumber()
              ? variable.eval(state).low().stripTrailingZeros().toPlainString()
              : state.texts[variable.id]);
    }
    return values.toString();
  }
}
