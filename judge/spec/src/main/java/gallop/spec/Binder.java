package gallop.spec;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/**
 * Makes rules of the constraints. A name may stand in several places of the layout, and a
 * constraint becomes a rule wherever its names stand together.
 */
final class Binder {
  private static final int MOST_RULES = 1000;

  final List<Rule> rules = new ArrayList<>();
  private final Layout layout;
  private final NameTable nameTable;

  Binder(Layout layout) {
    this.layout = layout;
    nameTable = new NameTable(layout);
  }

  void bind(List<Constraint> constraints) {
    List<Constraint> rest = new ArrayList<>(constraints);
    rest.removeIf(
        one ->
            nameTable.namesALength(one, one.left(), one.right())
                || nameTable.namesALength(one, one.right(), one.left()));
    for (Scope scope : layout.scopes) {
      scope.count = count(scope.count, scope);
      scope.firstIndex = count(scope.firstIndex, scope);
    }
    // Sums come last, as they look at what the other rules have defined.
    rest.stream().filter(one -> !hasSum(one)).forEach(this::bindEverywhere);
    rest.stream().filter(one -> hasSum(one) && !one.implied()).forEach(this::bindSum);
  }

  private static boolean hasSum(Constraint constraint) {
    return constraint.written().stream().anyMatch(Binder::isSum);
  }

  private static boolean isSum(Expr.Written written) {
    return written.form() == Expr.Written.Form.SUM
        || written.form() == Expr.Written.Form.SUM_OF_GROUP
        || (written.form() == Expr.Written.Form.COUNT && written.name().isEmpty());
  }

  private Expr count(Expr written, Scope scope) {
    int before = scope.firstId - 1;
    for (Expr.Written name : nameTable.ofValues(written.find(Expr.Written.class))) {
      Variable place = nameTable.nearest(name, before, scope.parent, scope.line);
      if (place == null
          || !NameTable.isKnown(name, place, scope.parent)
          || place.kind == Variable.Kind.REAL) {
        throw scope.line.error(
            name.column(),
            name.name()
                + " is not one known integer here; a count must come before what it counts");
      }
    }
    return new Resolver(nameTable, before, scope.parent, scope.line, 0).resolve(written);
  }

  private void bindEverywhere(Constraint constraint) {
    SpecLine line = constraint.line();
    List<Expr.Written> names = nameTable.ofValues(constraint.written());
    if (names.isEmpty()) {
      bindNameless(constraint);
      return;
    }
    // A rule is checked once its last value is read. So try each place as the last one.
    Set<Variable> lasts = new TreeSet<>(Comparator.comparingInt(variable -> variable.id));
    names.forEach(name -> lasts.addAll(nameTable.places(name, line)));
    Set<Variable> covered = new HashSet<>();
    Map<Variable, List<Variable>> apart = new LinkedHashMap<>();
    for (Variable last : lasts) {
      List<Variable> chosen =
          names.stream().map(name -> nameTable.nearest(name, last.id, last.scope, line)).toList();
      if (chosen.contains(null) || (constraint.implied() && layout.places(last.name).size() == 1)) {
        continue;
      }
      List<Variable> finished = new ArrayList<>();
      for (int i = 0; i < names.size(); i++) {
        if (!NameTable.isKnown(names.get(i), chosen.get(i), last.scope)
            && !finished.contains(chosen.get(i))) {
          finished.add(chosen.get(i));
        }
      }
      if (finished.isEmpty()) {
        covered.addAll(chosen);
        addAt(last, constraint);
      } else if (!constraint.implied()) {
        apart.put(last, finished);
      }
    }
    apart.forEach(
        (last, finished) -> {
          if (!covered.containsAll(finished)) {
            bindAcross(constraint, last, finished);
          }
        });
  }

  /** A constraint that names no value may still bound i, the number of an until's rounds. */
  private void bindNameless(Constraint constraint) {
    SpecLine line = constraint.line();
    List<Scope> untils =
        layout.scopes.stream().filter(one -> one.kind == Scope.Kind.UNTIL).toList();
    boolean hasIndex = constraint.written().stream().anyMatch(nameTable::isIndex);
    if (!hasIndex) {
      Rule rule = new Resolver(nameTable, 0, layout.input, line, 0).rule(constraint);
      if (!rule.holds(new State(layout))) {
        throw line.error(0, "the numbers alone break the constraint; check them");
      }
    } else if (constraint.implied()
        || (constraint.left().equals(Expr.of(1))
            && constraint.relation() == Rule.Relation.AT_MOST)) {
      return; // 1 <= i only says what i is.
    } else if (untils.size() == 1) {
      Resolver resolver = new Resolver(nameTable, 0, layout.input, line, 0);
      resolver.index = untils.get(0).count;
      add(resolver.rule(constraint), (Variable) resolver.index);
    } else {
      throw line.error(0, "i numbers no element or round here; bound the count instead");
    }
  }

  /**
   * Binds names of different groups. Either each element of an array is compared with one later
   * value, or two arrays of one length are compared element by element.
   */
  private void bindAcross(Constraint constraint, Variable last, List<Variable> finished) {
    if (finished.size() == 1 && last.scope.encloses(finished.get(0).scope)) {
      addAt(last, constraint).eachOf = finished.get(0);
      finished.get(0).remembered = true;
      last.checksEarlierArray = true;
      return;
    }
    for (Variable other : finished) {
      if (!haveOneLength(other.scope, last.scope)) {
        throw constraint
            .line()
            .error(
                0,
                "%s and %s never stand together, and are no arrays of one length; compare each with a bound"
                    .formatted(other.name, last.name));
      }
      other.remembered = true;
      last.remembered = true;
      last.partners.add(other);
    }
    addAt(last, constraint);
  }

  private static boolean haveOneLength(Scope a, Scope b) {
    return a == b
        || (a.parent != null
            && b.parent != null
            && a.kind != Scope.Kind.BRANCH
            && b.kind != Scope.Kind.BRANCH
            && a.count.equals(b.count)
            && haveOneLength(a.parent, b.parent));
  }

  private Rule addAt(Variable last, Constraint constraint) {
    refuseUnclearIndices(constraint, last);
    // a[i] != a[i+1] is checked at the later element, so it is read as a[i-1] != a[i].
    int shift = 0;
    for (Expr.Written written : constraint.written()) {
      if (written.form() == Expr.Written.Form.ELEMENT
          && written.parts().get(0) instanceof Expr.Operation index
          && index.operator() == Expr.Operator.PLUS
          && index.left() instanceof Expr.Written letter
          && nameTable.isIndex(letter)
          && index.right() instanceof Expr.Constant offset) {
        shift = Math.max(shift, offset.value().low().intValue());
      }
    }
    Rule rule =
        new Resolver(nameTable, last.id, last.scope, constraint.line(), shift).rule(constraint);
    // A rule on each round is checked in that round, when later elements are not known yet.
    boolean eachRound =
        nameTable.ofValues(constraint.written()).stream()
                .anyMatch(
                    name -> name.parts().isEmpty() && layout.places(name.name()).contains(last))
            || rule.find(Expr.Index.class).contains(new Expr.Index(last.scope));
    for (Expr.Element element : rule.find(Expr.Element.class)) {
      if (eachRound
          && element.array().scope == last.scope
          && mayLieAhead(element.index(), last.scope)) {
        throw rule.line.error(
            0, "an element may come later; use a[i-k] or a[i+1], or write a Generator.java");
      }
    }
    add(rule, last);
    return rule;
  }

  /** A rule compares only values of the same round, and its i numbers the innermost round. */
  private void refuseUnclearIndices(Constraint constraint, Variable last) {
    SpecLine line = constraint.line();
    List<String> letters =
        constraint.written().stream()
            .map(name -> name.form() == Expr.Written.Form.COUNT ? "" : name.letters())
            .toList();
    String longest = Collections.max(letters, Comparator.comparingInt(String::length));
    if ((!letters.stream().allMatch(longest::startsWith) && !Resolver.isSymmetry(constraint))
        || (constraint.written().stream().anyMatch(nameTable::isIndex)
            && !"i".startsWith(longest))) {
      throw line.error(
          0,
          "the subscripts may pair other elements; drop them for values that stand together,"
              + " write a is distinct for a_i != a_j, or write a Generator.java");
    } else if (constraint.left() instanceof Expr.Written left
        && nameTable.isIndex(left)
        && layout.scopes.stream().anyMatch(one -> one.count.find(Variable.class).contains(last))) {
      throw line.error(
          0,
          "i may number the rounds or what %s counts; write 0 <= %1$s - i, or drop it"
              .formatted(last));
    }
  }

  /** A mirror image such as a[n+1-i] is allowed, as each pair is checked at its later member. */
  private static boolean mayLieAhead(Expr at, Scope array) {
    if (!(at instanceof Expr.Operation operation)) {
      return !(at instanceof Expr.Index || at.equals(array.firstIndex));
    }
    return switch (operation.operator()) {
      case MINUS, OVER -> at.find(Expr.Index.class).isEmpty();
      case PLUS ->
          !(operation.right() instanceof Expr.Constant) || mayLieAhead(operation.left(), array);
      default -> true;
    };
  }

  /** The variable becomes the rule's {@link Rule#checkedAt}, and may be null. */
  void add(Rule rule, Variable last) {
    if (rules.size() == MOST_RULES) {
      throw rule.line.error(0, "there are over " + MOST_RULES + " comparisons; use arrays");
    }
    rules.add(rule);
    rule.variables.forEach(variable -> variable.rules.add(rule));
    rule.checkedAt = last;
    if (last != null) {
      last.checks.add(rule);
    }
  }

  private void bindSum(Constraint constraint) {
    SpecLine line = constraint.line();
    boolean onLeft = constraint.left() instanceof Expr.Written left && isSum(left);
    Expr side = onLeft ? constraint.left() : constraint.right();
    if (!(side instanceof Expr.Written written && isSum(written))
        || constraint.written().stream().filter(Binder::isSum).count() > 1) {
      throw line.error(0, "a sum stands alone on one side; write it like sum (n + m) <= 2e5");
    }
    Expr bound = onLeft ? constraint.right() : constraint.left();
    Map<Node.Row, Expr> terms = new LinkedHashMap<>();
    Scope home = layout.input;
    Expr term = written.parts().isEmpty() ? Expr.of(1) : written.parts().get(0);
    List<Expr.Written> names = nameTable.ofValues(term.find(Expr.Written.class));
    List<Variable> lasts = new ArrayList<>();
    if (written.form() == Expr.Written.Form.COUNT) {
      // To count a kind of line is to add 1 for each such line, within its repeat.
      lasts.add(keyword(written.letters(), line));
      terms.put(lasts.get(0).row, term);
      home = Objects.requireNonNullElse(lasts.get(0).scope.group().parent, home);
    }
    for (Variable last :
        names.stream().flatMap(name -> nameTable.places(name, line).stream()).toList()) {
      if (names.stream().allMatch(name -> nameTable.isKnownAt(name, last, line))) {
        Resolver resolver = new Resolver(nameTable, last.id, last.scope, line, 0);
        resolver.byDefinition = true;
        terms.put(last.row, resolver.resolve(term));
        lasts.add(last);
        List<Expr> limits = written.parts().stream().skip(1).map(resolver::resolve).toList();
        if (limits.size() > 1
            && !Expr.of(limits.get(1), Expr.Operator.MINUS, limits.get(0))
                .plus(1)
                .equals(last.scope.group().count)) {
          throw line.error(
              0, "the limits are not those of one array; a part of it needs a Generator.java");
        }
        Scope above = last.scope.group().parent;
        home = written.form() == Expr.Written.Form.SUM_OF_GROUP && above != null ? above : home;
      }
    }
    // If the bound varies from test to test, the sum is taken within each test.
    for (Expr.Written name : nameTable.ofValues(bound.find(Expr.Written.class))) {
      Scope scope = nameTable.places(name, line).get(0).scope;
      home = home.encloses(scope) ? scope : home;
    }
    Expr.Sum sum = new Expr.Sum(home, terms);
    if (terms.isEmpty() || lasts.stream().anyMatch(last -> !sum.home().encloses(last.scope))) {
      throw line.error(0, "the names of the sum never stand together; write it like sum n <= 2e5");
    }
    Expr limit = new Resolver(nameTable, Integer.MAX_VALUE, home, line, 0).resolve(bound);
    Rule rule = new Rule(onLeft ? sum : limit, constraint.relation(), onLeft ? limit : sum, line);
    add(rule, null);
    home.closingRules.add(rule);
    terms.keySet().forEach(row -> row.sums.add(sum));
    for (Variable last : lasts) {
      for (Scope scope = last.scope; scope != home; scope = scope.parent) {
        scope.count.find(Variable.class).forEach(count -> count.rules.add(rule));
      }
    }
  }

  private Variable keyword(String word, SpecLine line) {
    List<Variable> keywords =
        layout.scopes.stream()
            .filter(scope -> scope.kind == Scope.Kind.BRANCH)
            .map(Scope::keyword)
            .filter(keyword -> keyword.words.contains(word))
            .toList();
    if (keywords.size() != 1) {
      throw line.error(
          0, "not exactly one kind of line starts with " + word + "; check the layout");
    }
    return keywords.get(0);
  }
}
