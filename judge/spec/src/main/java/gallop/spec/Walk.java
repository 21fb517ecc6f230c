package gallop.spec;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/**
 * Goes through the layout once, and holds each value to the spec. A subclass supplies the values.
 * Code that runs once per value loops by index, because the harness uses only the JVM's quick
 * compiler, which would allocate an iterator for each loop.
 */
abstract class Walk {
  /** Ends a walk. */
  static class BrokenException extends RuntimeException {
    private static final long serialVersionUID = 1;

    final transient SpecLine line;

    BrokenException(SpecLine line, String message) {
      super(message, null, false, false);
      this.line = line;
    }
  }

  final State state;
  // For each fact, the checker of the repeat or array that is under way.
  final Map<Fact, FactChecker> checkers = new HashMap<>();
  private long roundsLeft = 4L * InputMaker.LARGEST_INPUT;

  Walk(Layout layout) {
    state = new State(layout);
  }

  /** Gives each variable a value in which {@link #check} finds no breach. */
  abstract void fill(Node.Row row);

  abstract Scope choose(Node.Choice choice);

  /** Whether another round follows. It is asked before each round, and once after the last. */
  abstract boolean hasRound(State.Frame frame);

  abstract void endLine();

  void run(Scope scope) {
    long count = scope.kind == Scope.Kind.BRANCH ? 1 : state.value(scope.count);
    if (count < 0 && scope.kind != Scope.Kind.UNTIL) {
      throw broken(new Breach(scope.line, () -> "a count below 0"));
    }
    State.Frame frame = state.enter(scope, count);
    for (int i = 0; i < scope.facts.size(); i++) {
      Fact fact = scope.facts.get(i);
      checkers.put(fact, new FactChecker(fact, state));
    }
    while (hasRound(frame)) {
      if (roundsLeft-- == 0) {
        throw broken(
            new Breach(scope.line, () -> "a count of " + count + ", too many to go through,"));
      }
      for (frame.position = 0; frame.position < scope.body.size(); frame.position++) {
        visit(scope.body.get(frame.position));
      }
      require(check(scope.closingRules));
      state.endRound();
    }
    for (int i = 0; i < scope.facts.size(); i++) {
      Fact fact = scope.facts.get(i);
      require(checkers.get(fact).finish());
    }
    state.leave();
  }

  private void visit(Node node) {
    if (node instanceof Node.Row row) {
      fill(row);
      state.keep(row);
      for (int i = 0; i < row.values.size(); i++) {
        List<Fact> facts = row.values.get(i).facts;
        for (int j = 0; j < facts.size(); j++) {
          checkers.get(facts.get(j)).add();
        }
      }
    } else if (node instanceof Scope scope) {
      run(scope);
    } else if (node instanceof Node.Choice choice) {
      run(choose(choice));
    } else {
      endLine();
    }
  }

  /** The rule that the variable's value breaks, or null. */
  final Breach check(Variable variable) {
    Breach breach = check(variable.checks);
    if (breach == null && variable.primeLine != null && !Variable.isPrime(state.value(variable))) {
      return new Breach(variable.primeLine, () -> describe(List.of(variable)));
    } else if (breach == null
        && variable.isText()
        && !variable.mayHaveLength(state.value(variable))) {
      return new Breach(variable.kindLine, () -> describe(List.of(variable)));
    }
    return breach;
  }

  /** The fact that the variable's value breaks, or null. */
  final Breach checkFacts(Variable variable) {
    String text = state.texts[variable.id];
    if (!variable.patterns.isEmpty() && !TokenPattern.anyMatches(variable.patterns, text)) {
      return new Breach(variable.kindLine, () -> "'" + StringUtils.abbreviate(text, 24) + "'");
    }
    for (int i = 0; i < variable.facts.size(); i++) {
      Fact fact = variable.facts.get(i);
      Breach breach = checkers.get(fact).refusal();
      if (breach != null) {
        return breach;
      }
    }
    return null;
  }

  private Breach check(List<Rule> rules) {
    for (int i = 0; i < rules.size(); i++) {
      Rule rule = rules.get(i);
      if (!(rule.eachOf == null
          ? rule.holds(state)
          : state.forEach(rule, one -> one.holds(state)))) {
        return new Breach(rule.line, () -> describe(List.of(rule.left, rule.right)));
      }
    }
    return null;
  }

  private String describe(List<? extends Expr> sides) {
    Set<String> values = new LinkedHashSet<>();
    for (Expr side : sides) {
      describe(side, values);
    }
    return String.join(" with ", values);
  }

  private void describe(Expr expr, Set<String> values) {
    if (expr instanceof Expr.Operation || expr instanceof Expr.Constant) {
      expr.parts().forEach(part -> describe(part, values));
      return;
    }
    String name =
        expr instanceof Expr.Sum ? "the sum" : expr instanceof Expr.Index ? "i" : expr.toString();
    if (expr instanceof Expr.Element element) {
      name = element.array().name + "[" + state.value(element.index()) + "]";
    } else if (expr instanceof Expr.Cell cell) {
      name = cell.table().name + (cell.mirrored() ? "_{j,i}" : "_{i,i}");
    } else if (expr instanceof Expr.Count) {
      name = "the count";
    }
    values.add(name + " = " + expr.eval(state).low().toPlainString());
  }

  final void require(Breach breach) {
    if (breach != null) {
      throw broken(breach);
    }
  }

  static BrokenException broken(Breach breach) {
    return new BrokenException(breach.line(), breach.culprit().get() + " breaks " + breach.line());
  }
}
