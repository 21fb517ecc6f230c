package gallop.spec;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.commons.lang3.ArrayUtils;

/**
 * Proposes the values of one attempt at an input. It need not get them right: {@link InputMaker}
 * moves each to the nearest that keeps the rules, and asks again with more slack where none does.
 */
final class Picker {
  private final Roles roles;
  private final Shape shape;
  private final List<Long> reach;
  private final long[] constants;
  private final State state;
  private final Dice dice;
  private final Sizes sizes;
  private final Shape.Trait[] styles;
  // By variable: all its values in this group, planned ahead where they depend on each other.
  private final long[][] plans;

  /**
   * @param reach that of a {@link Recipe}; with none, values go up to their bounds
   * @param constants if there are any, most values are near one of them or near a bound
   */
  Picker(Roles roles, Shape shape, List<Long> reach, long[] constants, State state, Dice dice) {
    this.roles = roles;
    this.shape = shape;
    this.reach = reach;
    this.constants = constants;
    this.state = state;
    this.dice = dice;
    sizes = new Sizes(roles, shape, state, new Narrowing(state));
    plans = new long[state.ranges.length][];
    styles = new Shape.Trait[plans.length];
    Shape.Trait style = shape.among(Shape.VALUES);
    // In a small input, some variables get a style of their own.
    boolean mixed = style != null && !reach.isEmpty() && !shape.has(Shape.Trait.LARGEST);
    Arrays.setAll(
        styles,
        id ->
            mixed && dice.random.nextInt(3) == 0
                ? Shape.VALUES.get(dice.random.nextInt(Shape.VALUES.size()))
                : style);
  }

  /** Call it when a scope with at least one round starts. */
  void plan(State.Frame frame, int slack) {
    int count = (int) Math.min(frame.count, InputMaker.LARGEST_INPUT);
    for (Fact fact : frame.scope.facts) {
      if (fact.is(Fact.Property.PARENTS)) {
        planParents(fact, count);
      } else if (!fact.isGraph() && !fact.is(Fact.Property.HAS_ONE)) {
        planValues(fact, count, slack);
      }
    }
    for (Fact graph : roles.graphs) {
      if (graph.scope == frame.scope && (graph.isGraph() || shape.among(Shape.TREES) != null)) {
        long first = state.value(graph.first);
        long last = Math.max(first, state.value(graph.last));
        long[][] ends = GraphPlan.of(graph, shape, dice, first, last, count);
        plans[graph.variables.get(0).id] = ends[0];
        plans[graph.variables.get(1).id] = ends[1];
      }
    }
  }

  /** Grows a tree from the root, and gives the other vertices their labels in any order. */
  private void planParents(Fact fact, int count) {
    long root = state.value(fact.first);
    long[] labels = LongStream.rangeClosed(root, root + count).toArray();
    if (!shape.has(Shape.Trait.IN_ORDER)) {
      dice.shuffle(labels, 1);
    }
    long[] parents = new long[count];
    for (int child = 1; child <= count; child++) {
      parents[(int) (labels[child] - root - 1)] =
          labels[(int) GraphPlan.parent(shape.among(Shape.TREES), child, dice)];
    }
    plans[fact.variables.get(0).id] = parents;
  }

  /** A tuple is planned as one number, whose digits are its members. */
  private void planValues(Fact fact, int count, int slack) {
    List<Variable> members = fact.variables;
    boolean distinct = fact.is(Fact.Property.DISTINCT);
    members.forEach(member -> plans[member.id] = null);
    long[][] windows = new long[members.size()][];
    double room = 0;
    for (int wider = slack;
        room < (distinct ? count : 1) && wider < slack + 2 * Long.SIZE;
        wider += 2) {
      room = 1;
      for (int i = 0; i < windows.length; i++) {
        windows[i] = window(members.get(i), wider);
        room *= (double) Dice.add(Dice.add(windows[i][1], -windows[i][0]), 1);
      }
    }
    if ((distinct && room < count)
        || (room >= 0x1p62 && windows.length > 1)
        || members.stream().anyMatch(Variable::isText)) {
      members.forEach(member -> styles[member.id] = null); // Uniform values seldom collide.
      return;
    }
    // The style may be why attempts fail, and primes are too sparse for one that crowds values.
    Shape.Trait style =
        slack > 1 || (distinct && count > 1 && members.get(0).primeLine != null)
            ? null
            : styles[members.get(0).id];
    long[] values =
        windows.length == 1
            ? dice.rising(style, windows[0][0], windows[0][1], count, distinct)
            : dice.rising(style, 0, (long) room - 1, count, true);
    if (fact.is(Fact.Property.SORTED_DOWN)
        || (style == Shape.Trait.REVERSED && !fact.is(Fact.Property.SORTED))) {
      ArrayUtils.reverse(values);
    } else if (style != Shape.Trait.SORTED && !fact.is(Fact.Property.SORTED)) {
      dice.shuffle(values, 0);
    }
    for (int i = windows.length - 1; i > 0; i--) {
      long low = windows[i][0];
      long width = windows[i][1] - low + 1;
      plans[members.get(i).id] = Arrays.stream(values).map(value -> low + value % width).toArray();
      long above = i == 1 ? windows[0][0] : 0;
      Arrays.setAll(values, at -> above + values[at] / width);
    }
    plans[members.get(0).id] = values;
  }

  /** The part of the variable's range, in units, that is within its reach. */
  private long[] window(Variable variable, int slack) {
    long least = variable.toUnits(variable.eval(state).low());
    long most = variable.toUnits(variable.eval(state).high());
    long given =
        shape.has(Shape.Trait.SMALLEST)
            ? 0
            : reach.isEmpty() ? Long.MAX_VALUE : reach.get(variable.id);
    if (given == Long.MAX_VALUE) {
      return new long[] {least, most};
    }
    // A reach grows with the slack, but only slowly for a size.
    double more =
        slack == 0
            ? 0
            : Math.scalb(1.0, roles.isSize(variable) ? Math.min(slack / 8, 10) : slack / 2);
    long far = (long) ((double) given * Math.pow(10, variable.decimals) + more);
    // It counts from the value nearest to zero.
    long origin = Dice.clamp(0, least, most);
    return new long[] {
      Math.max(least, Dice.add(origin, -far)), Math.min(most, Dice.add(origin, far))
    };
  }

  /**
   * A value in units.
   *
   * @param tries how often this row has failed
   * @param slack how often this row and the whole input have failed, added up
   */
  long pick(Variable variable, int tries, int slack) {
    State.Frame frame = variable.scope.kind == Scope.Kind.BRANCH ? state.frame.outer : state.frame;
    if (plans[variable.id] != null && tries == 0) {
      return plans[variable.id][(int) frame.done];
    }
    long[] window = window(variable, slack);
    long low = window[0];
    long high = window[1];
    if (low == high) {
      return low;
    } else if (constants.length > 0 && slack == 0 && dice.random.nextInt(4) > 0) {
      return dice.near(constants, low, high);
    } else if (roles.isSize(variable)) {
      return shape.has(Shape.Trait.LARGEST)
          ? below(Dice.clamp(sizes.largest(variable), low, high), low, slack)
          : dice.random.nextInt(3) == 0 ? high : dice.between(low, high);
    } else if (tries > 1 || slack > tries + 2) {
      return dice.between(low, high);
    }
    return value(variable, low, high, frame, slack);
  }

  /** An attempt may have failed for being too large, so each further one goes lower. */
  private long below(long high, long low, int slack) {
    double kept = Math.pow(0.7, Math.max(0, slack - 4) % 64);
    return slack == 0
        ? high
        : Math.max(low, Math.min(high - dice.random.nextInt(2), (long) ((double) high * kept)));
  }

  private long value(Variable variable, long low, long high, State.Frame frame, int slack) {
    Shape.Trait style = styles[variable.id];
    if (shape.has(Shape.Trait.WIDEST_RANGES)
        && roles.lefts.contains(variable) != roles.rights.contains(variable)) {
      return roles.lefts.contains(variable) ? low : high;
    } else if (shape.has(Shape.Trait.NARROWEST_RANGES) && roles.rights.contains(variable)) {
      return low;
    } else if (roles.parents.contains(variable) && shape.among(Shape.TREES) != null) {
      return low + GraphPlan.parent(shape.among(Shape.TREES), Dice.add(high - low, 1), dice);
    } else if (shape.has(Shape.Trait.LARGEST) && frame.outer == null) {
      return shape.has(Shape.Trait.SINGLE_VALUES_HALFWAY)
          ? low / 2 + high / 2
          : shape.has(Shape.Trait.SINGLE_VALUES_LOWEST) ? low : below(high, low, slack);
    } else if (style == null && frame.count > 1 && !variable.row.sums.isEmpty()) {
      // Stay near an even share, or the first terms of a sum would leave nothing for the rest.
      long share = sizes.share(variable);
      return dice.between(low, Dice.clamp(Dice.add(share, share - low), low, high));
    }
    return dice.styled(style, low, high, frame.done, frame.count);
  }

  /** Which branch to try first. */
  int branch(List<Scope> branches) {
    for (int i = 0; i < branches.size(); i++) {
      if (branches.get(i).keyword().words.get(0).equals(shape.onlyKind())) {
        return i;
      }
    }
    return dice.random.nextInt(branches.size());
  }

  /** A string, as places in the variable's letters. */
  int[] letters(Variable text, int length, int tries) {
    int all = text.usualLetters;
    // Repeats, which bugs in string code need, are rare among many letters.
    int used =
        shape.has(Shape.Trait.LARGEST) || tries > 1 || !text.patterns.isEmpty()
            ? all
            : (int) Math.min(all, 1L << dice.fixed(2, 1, 6));
    int period = (int) Math.min(all, dice.fixed(3, 2, 3));
    long round = state.frame.done;
    int[] letters = new int[length];
    for (int i = 0; i < length; i++) {
      if (tries == 0 && shape.has(Shape.Trait.LAST_LETTER_ONLY)) {
        letters[i] = all - 1;
      } else if (tries == 0 && shape.has(Shape.Trait.ONE_LETTER_BUT_FOR_THE_LAST)) {
        letters[i] = i == length - 1 ? 1 % all : 0;
      } else if (tries == 0 && shape.has(Shape.Trait.PERIODIC)) {
        letters[i] = (int) ((i + round) % period);
      } else if (tries > 0 || !shape.has(Shape.Trait.FIRST_LETTER_ONLY)) {
        letters[i] = dice.random.nextInt(used);
      }
    }
    if (tries == 0 && shape.has(Shape.Trait.LARGEST) && shape.has(Shape.Trait.SORTED)) {
      Arrays.sort(letters);
    }
    placeMarks(text, letters);
    text.counts.forEach(count -> keepCount(count, letters));
    if (!text.patterns.isEmpty()) {
      int[] token = Arrays.stream(letters).map(letter -> text.letters[letter]).toArray();
      TokenPattern.mend(text.patterns, token, dice);
      Arrays.setAll(letters, at -> ArrayUtils.indexOf(text.letters, token[at]));
    }
    return letters;
  }

  /** Adds or removes a counted character at random places, until the rules allow its count. */
  private void keepCount(Expr.Count count, int[] letters) {
    Variable text = count.text();
    int letter = ArrayUtils.indexOf(text.letters, count.letter());
    long now = Arrays.stream(letters).filter(other -> other == letter).count();
    long wanted = now;
    for (long step = 0; step <= 2L * letters.length; step++) {
      wanted = Dice.clamp(now + (step % 2 == 0 ? step : -step - 1) / 2, 0, letters.length);
      state.counts.put(count, Range.of(wanted));
      if (text.rules.stream().allMatch(rule -> rule.local || rule.isPossible(state))) {
        break;
      }
    }
    // The characters whose counts are settled already must stay as they are.
    int[] free =
        IntStream.range(0, text.usualLetters)
            .filter(other -> !state.counts.containsKey(new Expr.Count(text, text.letters[other])))
            .toArray();
    long[] order = LongStream.range(0, letters.length).toArray();
    dice.shuffle(order, 0);
    for (int i = 0; i < order.length && now != wanted && free.length > 0; i++) {
      int at = (int) order[i];
      if (now < wanted ? ArrayUtils.contains(free, letters[at]) : letters[at] == letter) {
        letters[at] = now < wanted ? letter : free[dice.random.nextInt(free.length)];
        now += Long.signum(wanted - now);
      }
    }
  }

  /**
   * Places the characters that occur only once. A largest input has the first at its start and the
   * others at its end.
   */
  private void placeMarks(Variable text, int[] letters) {
    State.Frame frame = text.scope.kind == Scope.Kind.BRANCH ? state.frame.outer : state.frame;
    for (int mark = 0; text.usualLetters + mark < text.letters.length; mark++) {
      boolean apart = shape.has(Shape.Trait.LARGEST) && shape.traits().size() > 1;
      // One key serves all rounds of a group, and another the next group.
      long key = 4 + mark + 31 * (frame.outer == null ? 0 : frame.outer.done);
      long round = !apart ? dice.fixed(key, 0, frame.count - 1) : mark == 0 ? 0 : frame.count - 1;
      if (letters.length == 1 && frame.count > 1) {
        round = (dice.fixed(key - mark, 0, frame.count - 1) + mark) % frame.count;
      }
      int at = !apart ? dice.random.nextInt(letters.length) : mark == 0 ? 0 : letters.length - 1;
      for (int step = 0; round == frame.done && step < letters.length; step++) {
        int place = Math.floorMod(at - step, letters.length);
        if (letters[place] < text.usualLetters) {
          letters[place] = text.usualLetters + mark;
          break;
        }
      }
    }
  }
}
