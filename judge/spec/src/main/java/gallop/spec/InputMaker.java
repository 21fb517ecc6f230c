package gallop.spec;

import gallop.draws.Draws;
import gallop.problem.Content;
import java.math.BigDecimal;
import java.util.List;
import java.util.SplittableRandom;

/**
 * One attempt at an input. The recipe's script or the {@link Picker} proposes each value, and the
 * nearest one that keeps the rules is taken. The tape records the values that were taken, so
 * editing one draw changes no other value.
 */
final class InputMaker extends Walk {
  /** Ends an attempt whose input would be longer than {@link #LARGEST_INPUT}. */
  static final class TooLargeException extends BrokenException {
    private static final long serialVersionUID = 1;

    TooLargeException(SpecLine line) {
      super(line, "");
    }
  }

  static final int LARGEST_INPUT = 64 << 20;

  private static final int MOST_TRIES = 30;
  private static final int FARTHEST_NEIGHBOUR = 1000;
  private static final int SPARE_STEPS = 2_000_000;
  private static final int STEPS_PER_VALUE = 100;
  private static final int MOST_ZEROS = 64;
  private static final int BYTES_PER_VALUE = 100;
  private static final int BYTES_PER_EDGE = 180;

  // Null unless the draws are wanted.
  Outline outline;
  boolean stoppedGrowing;
  final long[] peaks = new long[state.ranges.length];

  private final Layout layout;
  private final Roles roles;
  private final Recipe recipe;
  private final Picker picker;
  private final Narrowing narrowing = new Narrowing(state);
  private final long budget;
  private final int attempt;
  private final StringBuilder text = new StringBuilder();
  private final Range[] beforeRow = state.ranges.clone();
  private long stepsAllowed = SPARE_STEPS;

  /** It chooses no size that would take the input past the budget, in bytes. */
  InputMaker(
      Layout layout,
      Roles roles,
      Shape shape,
      Recipe recipe,
      long[] constants,
      long budget,
      int attempt) {
    super(layout);
    this.layout = layout;
    this.roles = roles;
    this.recipe = recipe;
    this.budget = budget;
    this.attempt = attempt;
    Dice dice = new Dice(new SplittableRandom(((long) attempt << Integer.SIZE) + recipe.seed()));
    picker = new Picker(roles, shape, recipe.reach(), constants, state, dice);
  }

  Content make() {
    refuseTooLarge(layout.input.line);
    run(layout.input);
    return Content.of(text.toString());
  }

  @Override
  void fill(Node.Row row) {
    System.arraycopy(state.ranges, 0, beforeRow, 0, beforeRow.length);
    int written = text.length();
    int drawn = outline == null ? 0 : outline.length();
    for (int tries = 0; ; tries++) {
      SpecLine broken = null;
      for (int i = 0; i < row.values.size() && broken == null; i++) {
        broken = draw(row.values.get(i), tries);
      }
      if (broken == null && !readsAsTheLastLine(written)) {
        stepsAllowed += STEPS_PER_VALUE;
        return;
      } else if (tries == MOST_TRIES
          || state.steps > stepsAllowed
          || recipe.mode() == Draws.Mode.REPLAY) {
        throw deadEnd(broken == null ? state.frame.scope.line : broken);
      }
      System.arraycopy(beforeRow, 0, state.ranges, 0, beforeRow.length);
      text.setLength(written);
      if (outline != null) {
        outline.cut(drawn);
      }
    }
  }

  private static BrokenException deadEnd(SpecLine line) {
    return new BrokenException(line, "");
  }

  private boolean readsAsTheLastLine(int from) {
    List<String> lastLine = state.frame.scope.lastLine;
    if (lastLine.isEmpty() || state.frame.position > 0) {
      return false;
    }
    String end = String.join(" ", lastLine) + " ";
    String row = text.substring(from);
    return row.startsWith(end) || (!row.isEmpty() && end.startsWith(row));
  }

  /** Returns the line for which no value was found, or null. */
  private SpecLine draw(Variable variable, int tries) {
    if (variable.name.isEmpty() && variable.kind == Variable.Kind.WORD) {
      text.append(variable.words.get(0)).append(' '); // It stands for itself, and takes no draw.
      return null;
    }
    state.recallPartners(variable);
    for (int i = 0; i < variable.counts.size(); i++) {
      state.counts.remove(variable.counts.get(i)); // An earlier try may have left it.
    }
    for (int i = 0; i < variable.rules.size(); i++) {
      Rule rule = variable.rules.get(i);
      if (!rule.settled && !narrow(rule, variable)) {
        return rule.line;
      }
    }
    for (int i = 0; i < variable.facts.size(); i++) {
      Fact fact = variable.facts.get(i);
      state.ranges[variable.id] = checkers.get(fact).inOrder(variable.eval(state));
      if (variable.eval(state).isEmpty()) {
        return fact.line();
      }
    }
    long low = variable.toUnits(variable.eval(state).low());
    long high = variable.toUnits(variable.eval(state).high());
    long wanted =
        isScripted(tries)
            ? outline.read(variable, recipe.script())
            : picker.pick(variable, tries, tries + attempt);
    boolean gapless = roles.isGapless(variable);
    wanted = Dice.clamp(gapless ? wanted : onStride(variable, wanted, low), low, high);
    if (roles.isSize(variable) && (wanted > low || state.frame.outer == null)) {
      wanted = withinBudget(variable, wanted);
    }
    SpecLine broken =
        gapless
            ? null
            : settle(variable, wanted, low, high, tries < 2 ? FARTHEST_NEIGHBOUR : MOST_TRIES);
    if (gapless) {
      state.ranges[variable.id] = variable.fromUnits(wanted);
    }
    if (broken == null) {
      narrowing.propagateFrom(variable);
      broken = write(variable, tries);
    }
    return broken;
  }

  /** A rule about elements or an earlier array narrows only the variable at which it is checked. */
  private boolean narrow(Rule rule, Variable variable) {
    if (rule.checkedAt == variable) {
      return rule.eachOf == null
          ? narrowing.narrow(rule, variable)
          : state.forEach(rule, one -> narrowing.narrow(one, variable));
    }
    boolean applies =
        rule.local ? roles.sums.contains(rule) : narrowing.surelyApplies(rule, variable);
    return !applies || narrowing.narrow(rule, variable);
  }

  private boolean isScripted(int tries) {
    if (outline == null || tries > 0) {
      return false;
    } else if (recipe.mode() == Draws.Mode.REPLAY
        && outline.length() > recipe.script().length() + MOST_ZEROS) {
      throw deadEnd(layout.input.line);
    }
    return recipe.mode() == Draws.Mode.REPLAY || outline.length() < recipe.script().length();
  }

  /** Moves the value so that n % k = r holds. For a large k, no near neighbour would do. */
  private long onStride(Variable variable, long wanted, long low) {
    for (int i = 0; i < variable.checks.size(); i++) {
      Rule rule = variable.checks.get(i);
      if (rule.relation == Rule.Relation.EQUAL
          && rule.left instanceof Expr.Operation remainder
          && remainder.operator() == Expr.Operator.MODULO
          && remainder.left() == variable
          && state.value(remainder.right()) > 0) {
        long stride = state.value(remainder.right());
        long below = wanted - Math.floorMod(wanted - state.value(rule.right), stride);
        return below >= low ? below : below + stride;
      }
    }
    return wanted;
  }

  private long withinBudget(Variable size, long wanted) {
    Range allowed = size.eval(state);
    state.ranges[size.id] = size.fromUnits(wanted);
    if (leastBytes() <= budget) {
      return wanted;
    }
    stoppedGrowing = true;
    state.ranges[size.id] = new Range(allowed.low(), size.eval(state).high());
    if (narrowing.bisect(size, () -> leastBytes() <= budget)) {
      return size.toUnits(size.eval(state).high());
    }
    refuseTooLarge(size.line);
    return size.toUnits(allowed.low());
  }

  private void refuseTooLarge(SpecLine line) {
    if (leastBytes() > LARGEST_INPUT) {
      throw new TooLargeException(line);
    }
  }

  /** The input's length if all sizes to come are their least, and all numbers their longest. */
  private double leastBytes() {
    return text.length() + state.ahead(layout.input, this::bytes, Range::max).low().doubleValue();
  }

  private Range bytes(Node.Row row) {
    Range bytes = Range.ZERO;
    for (Variable variable : row.values) {
      Range width = Range.of(variable.width());
      bytes =
          bytes.plus(
              variable.isText()
                  ? variable.definition().eval(state).times(width).plus(Range.ONE)
                  : width);
    }
    return bytes;
  }

  /** Takes the nearest value that breaks nothing and returns null, or else a broken line. */
  private SpecLine settle(Variable variable, long wanted, long low, long high, long farthest) {
    SpecLine broken = null;
    for (long step = 0; step <= 2 * farthest; step++) {
      long distance = (step + 1) / 2;
      long value = Dice.add(wanted, step % 2 == 0 ? distance : -distance);
      if (value >= low && value <= high) {
        state.steps +=
            variable.primeLine != null && value > Integer.MAX_VALUE ? STEPS_PER_VALUE / 10 : 1;
        state.ranges[variable.id] = variable.fromUnits(value);
        if (variable.kind == Variable.Kind.WORD) {
          state.texts[variable.id] = variable.words.get((int) value);
        }
        Breach breach = check(variable);
        breach = breach != null || variable.isText() ? breach : checkFacts(variable);
        if (breach == null) {
          return null;
        }
        broken = breach.line();
      } else if (Dice.add(wanted, -distance) < low && Dice.add(wanted, distance) > high) {
        break;
      }
    }
    return broken;
  }

  private SpecLine write(Variable variable, int tries) {
    BigDecimal value = variable.eval(state).low();
    peaks[variable.id] = Math.max(peaks[variable.id], Math.abs(value.longValue()));
    if (outline != null) {
      outline.add(variable, variable.toUnits(value));
    }
    switch (variable.kind) {
      case INTEGER -> text.append(value.longValue()).append(' ');
      case REAL -> text.append(value.toPlainString()).append(' ');
      case WORD -> text.append(state.texts[variable.id]).append(' ');
      case STRING, LINE -> {
        return writeString(variable, value.intValue(), tries);
      }
      case ROUNDS -> {}
    }
    return null;
  }

  private SpecLine writeString(Variable variable, int length, int tries) {
    int[] letters = picker.letters(variable, length, tries);
    int start = text.length();
    if (outline != null) {
      outline.startLetters(variable, length, state);
    }
    for (int i = 0; i < length; i++) {
      int most = variable.letters.length - 1;
      int letter = isScripted(tries) ? outline.read(most, recipe.script()) : letters[i];
      // Many readers would lose a space at either end of a line.
      if (variable.letters[letter] == ' ' && (i == 0 || i == length - 1)) {
        letter = letter == 0 ? 1 : 0;
      }
      text.appendCodePoint(variable.letters[letter]);
      if (outline != null) {
        outline.add(letter, most);
      }
    }
    state.steps += length / STEPS_PER_VALUE;
    state.setText(variable, text.substring(start));
    text.append(' ');
    Breach breach = variable.counts.isEmpty() ? null : check(variable);
    breach = breach != null ? breach : checkFacts(variable);
    return breach == null ? null : breach.line();
  }

  @Override
  Scope choose(Node.Choice choice) {
    List<Scope> branches = choice.branches();
    int first =
        isScripted(0)
            ? outline.read(branches.size() - 1, recipe.script())
            : picker.branch(branches);
    for (int i = 0; i < branches.size(); i++) {
      int index = (first + i) % branches.size();
      if (isPossible(branches.get(index).keyword().row) && keepsCounts(branches.get(index))) {
        if (outline != null) {
          outline.add(index, branches.size() - 1);
        }
        return branches.get(index);
      }
    }
    throw deadEnd(branches.get(0).line);
  }

  /** Whether each kind of line can still come as often as it must, after one of this kind. */
  private boolean keepsCounts(Scope branch) {
    if (roles.lineCounts.isEmpty()) {
      return true;
    }
    state.enter(branch, 1);
    boolean possible = roles.lineCounts.stream().allMatch(rule -> rule.isPossible(state));
    state.leave();
    return possible;
  }

  private boolean isPossible(Node.Row row) {
    for (int i = 0; i < row.values.size(); i++) {
      List<Rule> checks = row.values.get(i).checks;
      for (int j = 0; j < checks.size(); j++) {
        Rule rule = checks.get(j);
        if (!rule.local && !rule.settled && !rule.isPossible(state)) {
          return false;
        }
      }
    }
    return true;
  }

  @Override
  boolean hasRound(State.Frame frame) {
    if (outline != null) {
      outline.startRound(frame, state);
    }
    if (frame.done == 0 && frame.count > 0 && frame.scope.kind != Scope.Kind.BRANCH) {
      frame.scope.facts.forEach(fact -> requireMemory(fact, frame.count));
      picker.plan(frame, attempt);
      state.steps += frame.scope.facts.isEmpty() ? 0 : 4 * frame.count;
      stepsAllowed += 4 * frame.count;
    } else if (frame.done == frame.count && !frame.scope.lastLine.isEmpty()) {
      text.append(String.join(" ", frame.scope.lastLine)).append('\n');
    }
    state.steps++;
    return frame.done < frame.count;
  }

  /** Left to itself, the JVM would collect garbage for half a minute before it gives up. */
  private void requireMemory(Fact fact, long rounds) {
    // Checking a fact keeps each distinct value, each edge of a simple graph, or each vertex.
    long kept = fact.is(Fact.Property.DISTINCT) || fact.is(Fact.Property.SIMPLE) ? rounds : 0;
    if (kept == 0 && fact.isGraph()) {
      kept = Math.min(rounds, state.value(fact.last));
    }
    if (kept
        > Runtime.getRuntime().maxMemory() / (fact.isGraph() ? BYTES_PER_EDGE : BYTES_PER_VALUE)) {
      throw new OutOfMemoryError("Java heap space");
    }
  }

  @Override
  void endLine() {
    int last = text.length() - 1;
    text.setLength(last >= 0 && text.charAt(last) == ' ' ? last : last + 1);
    if (text.append('\n').length() > LARGEST_INPUT) {
      throw new TooLargeException(state.frame.scope.line);
    }
  }
}
