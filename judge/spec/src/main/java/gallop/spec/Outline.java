package gallop.spec;

import gallop.draws.Tape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The draws of an input that was made from a spec, and which of them belong together. The shrinker
 * can then take an element out of all arrays of that size at once, and renumber the indices that
 * point past it.
 */
public final class Outline {
  /**
   * The rounds of a scope, or the letters of a string.
   *
   * @param starts the first draw of each, and then the end
   * @param counts for each size's draw, how many rounds go if that size is 1 less
   */
  private record Span(
      Scope scope, long firstIndex, List<Integer> starts, Map<Integer, Long> counts) {}

  /** A draw that is an index, such as a vertex, with the draw of the size that bounds it. */
  private record Label(int draw, Variable variable, int count) {}

  private final Roles roles;
  private long[] values = new long[16];
  private long[] maxima = new long[16];
  private int length;
  // The rest is kept only for shrinking.
  private final boolean whole;
  private final Map<Variable, Integer> latest = new HashMap<>();
  private final Map<Scope, Span> running = new HashMap<>();
  private final List<Span> spans = new ArrayList<>();
  private final List<Label> labels = new ArrayList<>();

  Outline(Roles roles, boolean whole) {
    this.roles = roles;
    this.whole = whole;
  }

  int length() {
    return length;
  }

  Tape tape() {
    return new Tape(Arrays.copyOf(values, length), Arrays.copyOf(maxima, length));
  }

  /** Takes back the draws from an index on. Only a replay has spans, and it never calls this. */
  void cut(int from) {
    length = from;
  }

  void add(long value, long max) {
    if (length == values.length) {
      values = Arrays.copyOf(values, 2 * length);
      maxima = Arrays.copyOf(maxima, 2 * length);
    }
    values[length] = value;
    maxima[length++] = max;
  }

  /** A lower draw is a simpler value: one nearer to 0, or to 1 where there is no 0. */
  void add(Variable variable, long units) {
    long low = variable.toUnits(variable.range.low());
    long high = variable.toUnits(variable.range.high());
    if (low < 0) {
      add(units < 0 ? 1 : 0, 1);
    }
    if (whole) {
      latest.put(variable, length);
      for (Variable size : roles.sizesAbove(variable)) {
        labels.add(new Label(length, variable, latest.getOrDefault(size, -1)));
      }
    }
    add(units < 0 ? ~units : units - origin(variable), Math.max(high - origin(variable), ~low));
  }

  private static int origin(Variable variable) {
    return variable.range.low().signum() > 0 ? 1 : 0;
  }

  /** The value that a script has for the next draws. */
  long read(Variable variable, Tape script) {
    boolean signed = variable.range.low().signum() < 0;
    long draw = at(script, length + (signed ? 1 : 0));
    return signed && at(script, length) > 0 ? ~draw : Dice.add(draw, origin(variable));
  }

  int read(int max, Tape script) {
    return (int) Math.min(at(script, length), max);
  }

  private static long at(Tape script, int index) {
    return index < script.length() ? Math.max(0, script.value(index)) : 0;
  }

  /** Call it before each round, and after the last. */
  void startRound(State.Frame frame, State state) {
    if (whole && frame.done == 0) {
      running.put(frame.scope, newSpan(frame.scope, frame.firstIndex, frame.scope.count, state));
    }
    if (whole) {
      running.get(frame.scope).starts.add(length);
    }
  }

  void startLetters(Variable text, int letters, State state) {
    if (whole) {
      IntStream.rangeClosed(length, length + letters)
          .forEach(newSpan(null, 1, text, state).starts::add);
    }
  }

  private Span newSpan(Scope scope, long firstIndex, Expr count, State state) {
    Map<Integer, Long> counts = new HashMap<>();
    long rounds = state.value(count);
    for (Variable size : count.find(Variable.class)) {
      Range value = size.eval(state);
      state.ranges[size.id] = value.minus(Range.ONE);
      long saved = rounds - state.value(count);
      state.ranges[size.id] = value;
      for (Variable source : size.definition().find(Variable.class)) {
        counts.put(latest.getOrDefault(source, -1), saved);
      }
    }
    spans.add(new Span(scope, firstIndex, new ArrayList<>(), counts));
    return spans.get(spans.size() - 1);
  }

  /** The draws that are sizes and can be lowered, in order. */
  public List<Integer> counts() {
    return Stream.concat(
            spans.stream().flatMap(span -> span.counts.keySet().stream()),
            labels.stream().map(Label::count))
        .filter(draw -> draw >= 0 && values[draw] > 0)
        .distinct()
        .sorted()
        .toList();
  }

  /**
   * The draws with a size lowered by many, and with that many of its elements taken out. The first
   * to go is from, counted from 0.
   */
  public long[] without(int count, long from, long many) {
    long[] draws = Arrays.copyOf(values, length);
    draws[count] -= many;
    BitSet gone = new BitSet();
    NavigableMap<Integer, Label> own = new TreeMap<>();
    labels.stream()
        .filter(label -> label.count == count)
        .forEach(label -> own.put(label.draw, label));
    Map<Long, Long> merged = new HashMap<>();
    for (Span span : spans) {
      if (!contract(
              span, own, draw -> draw >= from && draw < from + many, merged, gone, draws, count)
          && span.counts.getOrDefault(count, 0L) > 0) {
        long each = span.counts.get(count);
        int rounds = span.starts.size() - 1;
        long lost = Math.min(rounds, many * each);
        long first = Dice.clamp(from * each - Math.max(0, span.firstIndex - 1), 0, rounds - lost);
        gone.set(span.starts.get((int) first), span.starts.get((int) (first + lost)));
      }
    }
    // A permutation is renumbered around the values that go, and not around their positions.
    Map<Variable, NavigableSet<Long>> lostValues = new HashMap<>();
    for (Label label : own.values()) {
      if (gone.get(label.draw)
          && label.variable.facts.stream().anyMatch(fact -> fact.is(Fact.Property.PERMUTATION))) {
        lostValues.computeIfAbsent(label.variable, key -> new TreeSet<>()).add(values[label.draw]);
      }
    }
    for (Label label : own.values()) {
      long value = find(merged, values[label.draw]);
      draws[label.draw] =
          lostValues.containsKey(label.variable)
              ? value - lostValues.get(label.variable).headSet(value).size()
              : value < from ? value : Math.max(value - many, Math.max(0, from - 1));
    }
    return IntStream.range(0, length).filter(i -> !gone.get(i)).mapToLong(i -> draws[i]).toArray();
  }

  /**
   * Merges each vertex that is to go into a neighbour, and drops the edge between the two, so a
   * tree stays a tree. Returns false if the span is no graph on the vertices of this count.
   */
  private boolean contract(
      Span span,
      NavigableMap<Integer, Label> own,
      LongPredicate goes,
      Map<Long, Long> merged,
      BitSet gone,
      long[] draws,
      int count) {
    Fact graph =
        roles.graphs.stream()
            .filter(one -> one.scope == span.scope && one.isGraph())
            .findFirst()
            .orElse(null);
    boolean found = false;
    for (int round = 0; graph != null && round + 1 < span.starts.size(); round++) {
      long[] ends =
          own.subMap(span.starts.get(round), span.starts.get(round + 1)).values().stream()
              .filter(label -> graph.variables.contains(label.variable))
              .mapToLong(label -> find(merged, values[label.draw]))
              .toArray();
      found |= ends.length == 2;
      if (ends.length == 2 && ends[0] != ends[1] && (goes.test(ends[0]) || goes.test(ends[1]))) {
        int going = goes.test(ends[1]) ? 1 : 0;
        merged.put(ends[going], ends[1 - going]);
        gone.set(span.starts.get(round), span.starts.get(round + 1));
        span.counts.keySet().stream()
            .filter(other -> other >= 0 && other != count)
            .forEach(other -> draws[other]--);
      }
    }
    return found;
  }

  /** Follows the links from a vertex to their end, and shortens them for the next time. */
  static long find(Map<Long, Long> merged, long vertex) {
    long root = vertex;
    while (merged.containsKey(root)) {
      root = merged.get(root);
    }
    for (long next = vertex; next != root; ) {
      next = merged.put(next, root);
    }
    return root;
  }
}
