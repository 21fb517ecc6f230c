package gallop.spec;

import java.util.ArrayList;
import java.util.List;

/** A part of the layout that is repeated. Each repetition is called a round. */
final class Scope implements Node {
  enum Kind {
    INPUT,
    REPEAT,
    ARRAY,
    UNTIL,
    BRANCH
  }

  final int id;
  final Kind kind;
  final Scope parent;
  final SpecLine line;
  // The id of the first variable within it.
  final int firstId;
  final List<Node> body = new ArrayList<>();
  final List<Fact> facts = new ArrayList<>();
  // The rules on sums, which can be checked only at the end of a round.
  final List<Rule> closingRules = new ArrayList<>();
  Expr count = Expr.of(1);
  Expr firstIndex = Expr.of(1);
  // The tokens that end an until. It is empty for 'until end'.
  List<String> lastLine = List.of();

  Scope(int id, Kind kind, Scope parent, SpecLine line, int firstId) {
    this.id = id;
    this.kind = kind;
    this.parent = parent;
    this.line = line;
    this.firstId = firstId;
  }

  /** Every scope encloses itself. */
  boolean encloses(Scope other) {
    Scope scope = other;
    while (scope != null && scope != this) {
      scope = scope.parent;
    }
    return scope != null;
  }

  /** The innermost repeat or array, or else the whole input. */
  Scope group() {
    return kind == Kind.BRANCH ? parent : this;
  }

  /** The value that a branch starts with. */
  Variable keyword() {
    return ((Row) body.get(0)).values.get(0);
  }
}
