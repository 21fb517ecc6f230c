package gallop.spec;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Predicate;

/** Where a walk over the layout stands, and what it knows of each value. */
final class State {
  /** A scope that is under way. */
  static final class Frame {
    final Scope scope;
    final Frame outer;
    // The ranges with which each round starts.
    final Range[] start;
    final long firstIndex;
    final long count;
    long done;
    int position;

    Frame(Scope scope, Frame outer, Range[] start, long firstIndex, long count) {
      this.scope = scope;
      this.outer = outer;
      this.start = start;
      this.firstIndex = firstIndex;
      this.count = count;
    }
  }

  /** All values of a name so far. Those of its latest group start at the offset. */
  private static final class History {
    final List<Range> values = new ArrayList<>();
    int offset;
    long firstIndex;
  }

  // By a variable's id: its value if that is known, and else what it can still be.
  Range[] ranges;
  final String[] texts;
  // Those of the strings that are known. A string is known until its round ends.
  final Map<Expr.Count, Range> counts = new HashMap<>();
  Frame frame;
  // While this is set, a sum assumes that each later round will be like the current one.
  boolean evenRounds;

  // How much work has been done, in values tried or looked at.
  long steps;

  private final Layout layout;
  private final Frame[] open;
  private final History[] histories;
  private final IdentityHashMap<Expr.Sum, Range> totals = new IdentityHashMap<>();
  private final Map<Rule, Integer> elementsChecked = new HashMap<>();

  State(Layout layout) {
    this.layout = layout;
    ranges = new Range[layout.variables.size()];
    texts = new String[ranges.length];
    open = new Frame[layout.scopes.size()];
    histories = new History[ranges.length];
    for (Variable variable : layout.variables) {
      ranges[variable.id] = variable.range;
      histories[variable.id] = variable.remembered ? new History() : null;
    }
  }

  Frame enter(Scope scope, long count) {
    frame =
        new Frame(
            scope,
            frame,
            ranges.clone(),
            scope.kind == Scope.Kind.ARRAY ? value(scope.firstIndex) : 1,
            count);
    open[scope.id] = frame;
    for (int id = 0; id < histories.length; id++) {
      if (histories[id] != null && layout.variables.get(id).scope == scope) {
        histories[id].offset = histories[id].values.size();
        histories[id].firstIndex = frame.firstIndex;
      }
    }
    return frame;
  }

  /** Forgets the values of the round that has ended. */
  void endRound() {
    for (int i = 0; i < frame.scope.closingRules.size(); i++) {
      Rule rule = frame.scope.closingRules.get(i);
      totals.remove(rule.find(Expr.Sum.class).get(0));
    }
    if (!counts.isEmpty()) {
      counts.keySet().removeIf(count -> count.text().scope == frame.scope);
    }
    System.arraycopy(frame.start, 0, ranges, 0, ranges.length);
    frame.done++;
  }

  void leave() {
    open[frame.scope.id] = null;
    frame = frame.outer;
  }

  /** What an expression of known values comes to; -1 if it has no value. */
  long value(Expr expr) {
    Range range = expr.eval(this);
    return range == null || !range.isSingle()
        ? -1
        : range.low().max(Range.LONGS.low()).min(Range.LONGS.high()).longValue();
  }

  void setText(Variable variable, String text) {
    texts[variable.id] = text;
    for (int i = 0; i < variable.counts.size(); i++) {
      Expr.Count count = variable.counts.get(i);
      counts.put(count, Range.of(text.codePoints().filter(c -> c == count.letter()).count()));
    }
  }

  /** Sets each earlier array that is compared with this one to its element at the same position. */
  void recallPartners(Variable variable) {
    for (int i = 0; i < variable.partners.size(); i++) {
      Variable partner = variable.partners.get(i);
      ranges[partner.id] = histories[partner.id].values.get(histories[variable.id].values.size());
    }
  }

  /** Whether the test passes with each element of {@link Rule#eachOf} as the value of its name. */
  boolean forEach(Rule rule, Predicate<Rule> test) {
    List<Range> values = histories[rule.eachOf.id].values;
    for (int i = elementsChecked.getOrDefault(rule, 0); i < values.size(); i++) {
      ranges[rule.eachOf.id] = values.get(i);
      steps++;
      if (!test.test(rule)) {
        return false;
      }
    }
    return true;
  }

  /** Takes the row's values as final. */
  void keep(Node.Row row) {
    for (int i = 0; i < row.sums.size(); i++) {
      Expr.Sum sum = row.sums.get(i);
      totals.merge(sum, orZero(sum.terms().get(row)), Range::plus);
    }
    for (int i = 0; i < row.values.size(); i++) {
      Variable variable = row.values.get(i);
      if (variable.remembered) {
        histories[variable.id].values.add(ranges[variable.id]);
      }
      for (int j = 0; variable.checksEarlierArray && j < variable.checks.size(); j++) {
        Rule rule = variable.checks.get(j);
        if (rule.eachOf != null) {
          elementsChecked.put(rule, histories[rule.eachOf.id].values.size());
        }
      }
    }
  }

  Range index(Scope scope) {
    Frame running = open[scope.id];
    if (running != null) {
      return Range.of(running.firstIndex + running.done);
    }
    Range first = orZero(scope.firstIndex);
    return first.hull(first.plus(rounds(scope).max(Range.ONE)).minus(Range.ONE));
  }

  Range element(Variable array, Range index) {
    History history = histories[array.id];
    if (!index.isSingle() || frame == null) {
      return array.range;
    }
    long at = index.low().longValue() - history.firstIndex;
    int known = history.values.size() - history.offset;
    if (at >= 0 && at < known) {
      return history.values.get(history.offset + (int) at);
    }
    Frame running = open[array.scope.id];
    return running != null && at == running.done ? ranges[array.id] : null;
  }

  /** Null off the diagonal, or for a mirror image that is still to come. */
  Range cell(Variable table, boolean mirrored) {
    Frame row = open[table.scope.id];
    if (row == null) {
      return null;
    }
    long below = row.outer.done - row.done;
    if (!mirrored) {
      return below == 0 ? ranges[table.id] : null;
    }
    History history = histories[table.id];
    return below > 0
        ? history.values.get((int) (history.offset - below * row.count + row.outer.done))
        : null;
  }

  /** How many rounds a scope may have. */
  Range rounds(Scope scope) {
    Range count = scope.count.eval(this);
    return count == null ? Range.ANY.abs() : count.max(Range.ZERO);
  }

  Range total(Expr.Sum sum) {
    return totals
        .getOrDefault(sum, Range.ZERO)
        .plus(ahead(sum.home(), row -> orZero(sum.terms().get(row)), Range::hull));
  }

  private Range orZero(Expr expr) {
    Range range = expr == null ? null : expr.eval(this);
    return range == null ? Range.ZERO : range;
  }

  /**
   * The total weight of the rows that are still to come in this round of the home scope.
   *
   * @param either joins the totals of two branches
   */
  Range ahead(Scope home, Function<Node.Row, Range> weight, BinaryOperator<Range> either) {
    if (open[home.id] == null) {
      return sum(home.body, 0, weight, either);
    }
    Range total = Range.ZERO;
    Range[] now = ranges;
    for (Frame at = frame; ; at = at.outer) {
      total = total.plus(sum(at.scope.body, at.position + (at == frame ? 0 : 1), weight, either));
      if (at.scope == home) {
        return total;
      }
      ranges = evenRounds ? now : at.start;
      total =
          total.plus(Range.of(at.count - at.done - 1).times(sum(at.scope.body, 0, weight, either)));
      ranges = now;
    }
  }

  private Range sum(
      List<Node> nodes, int from, Function<Node.Row, Range> weight, BinaryOperator<Range> either) {
    Range total = Range.ZERO;
    for (int i = from; i < nodes.size(); i++) {
      if (nodes.get(i) instanceof Node.Row row) {
        total = total.plus(weight.apply(row));
      } else if (nodes.get(i) instanceof Scope scope) {
        total = total.plus(rounds(scope).times(sum(scope.body, 0, weight, either)));
      } else if (nodes.get(i) instanceof Node.Choice choice) {
        Range any = null;
        for (Scope branch : choice.branches()) {
          Range one = sum(branch.body, 0, weight, either);
          any = any == null ? one : either.apply(any, one);
        }
        total = total.plus(any);
      }
    }
    return total;
  }
}
