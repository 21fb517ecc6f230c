package gallop.spec;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import java.util.stream.Stream;

/**
 * What an input is to look like, as far as the spec allows. What no trait decides is random.
 *
 * @param onlyKind the first token of the one kind of line to take where there is a choice, or empty
 */
public record Shape(Set<Trait> traits, String onlyKind) {
  /** One wish. Its name, in small letters, is what a report calls it. */
  public enum Trait {
    SMALLEST,
    LARGEST,
    // Sizes. Without MOST_TESTS a sum goes to the fewest.
    MOST_TESTS,
    SQUARE,
    SPARSE,
    DENSE,
    // Values.
    SINGLE_VALUES_HALFWAY,
    SINGLE_VALUES_LOWEST,
    ALL_EQUAL,
    ALL_ZERO,
    TWO_VALUES,
    EVERY_MAGNITUDE,
    SORTED,
    REVERSED,
    AT_LOWER_BOUNDS,
    AT_UPPER_BOUNDS,
    AT_EITHER_BOUND,
    NEAR_BOUNDS,
    // Trees, which are also the first edges of other graphs. Without IN_ORDER they are relabelled.
    PATH,
    STAR,
    CATERPILLAR,
    BINARY_TREE,
    RANDOM_TREE,
    IN_ORDER,
    // Strings and grids.
    FIRST_LETTER_ONLY,
    LAST_LETTER_ONLY,
    ONE_LETTER_BUT_FOR_THE_LAST,
    PERIODIC,
    // Pairs such as l <= r.
    WIDEST_RANGES,
    NARROWEST_RANGES
  }

  public static final Shape SMALLEST = new Shape(Set.of(Trait.SMALLEST), "");
  static final Shape RANDOM = new Shape(Set.of(), "");
  static final List<Trait> VALUES = between(Trait.ALL_EQUAL, Trait.NEAR_BOUNDS);
  static final List<Trait> TREES = between(Trait.PATH, Trait.RANDOM_TREE);
  private static final List<Trait> LETTERS = between(Trait.FIRST_LETTER_ONLY, Trait.PERIODIC);
  private static final List<Trait> RANGES = between(Trait.WIDEST_RANGES, Trait.NARROWEST_RANGES);

  private static final List<Trait> SINGLE_VALUES =
      between(Trait.SINGLE_VALUES_HALFWAY, Trait.SINGLE_VALUES_LOWEST);
  private static final List<Trait> GRAPHS =
      Stream.concat(TREES.stream(), Stream.of(Trait.SPARSE, Trait.DENSE)).toList();

  private static List<Trait> between(Trait first, Trait last) {
    return List.copyOf(EnumSet.range(first, last));
  }

  boolean has(Trait trait) {
    return traits.contains(trait);
  }

  /** The one that it has among some traits, or null. */
  Trait among(List<Trait> some) {
    for (Trait trait : some) {
      if (has(trait)) {
        return trait;
      }
    }
    return null;
  }

  /** Both at once, unless they wish for different things in one respect. */
  public Optional<Shape> with(Shape other) {
    Set<Trait> both = EnumSet.copyOf(traits);
    both.addAll(other.traits);
    boolean clash =
        Stream.of(VALUES, SINGLE_VALUES, GRAPHS, LETTERS, RANGES)
            .anyMatch(some -> some.stream().filter(both::contains).count() > 1);
    return clash || (!onlyKind.isEmpty() && !other.onlyKind.isEmpty())
        ? Optional.empty()
        : Optional.of(new Shape(both, onlyKind + other.onlyKind));
  }

  /** Any mixture of traits, but for those that ask for a large input. */
  public static Shape draw(SplittableRandom random) {
    Set<Trait> traits = EnumSet.noneOf(Trait.class);
    for (List<Trait> some :
        List.of(
            VALUES,
            VALUES,
            TREES,
            LETTERS,
            RANGES,
            List.of(Trait.IN_ORDER),
            List.of(Trait.SPARSE, Trait.DENSE))) {
      if (random.nextBoolean()) {
        traits.removeAll(some);
        traits.add(some.get(random.nextInt(some.size())));
      }
    }
    return new Shape(traits, "");
  }

  /** The largest inputs that differ for this layout. The first is the random one. */
  static List<Shape> largest(Layout layout, Roles roles) {
    List<Shape> shapes = new ArrayList<>(List.of(largest("")));
    List<Variable> numbers =
        layout.variables.stream().filter(one -> one.isNumber() && !roles.isSize(one)).toList();
    List<Trait> single = new ArrayList<>();
    if (roles.sums.stream().anyMatch(roles::isBudget)) {
      single.add(Trait.MOST_TESTS);
    }
    if (layout.variables.stream().anyMatch(one -> Sizes.area(one, roles) != null)) {
      single.add(Trait.SQUARE);
    }
    if (numbers.stream()
        .anyMatch(
            one ->
                one.scope != layout.input
                    && roles.graphs.stream()
                        .noneMatch(graph -> graph.isGraph() && graph.variables.contains(one)))) {
      single.addAll(between(Trait.ALL_EQUAL, Trait.AT_EITHER_BOUND));
      if (numbers.stream().noneMatch(one -> one.range.low().signum() < 0)) {
        single.remove(Trait.ALL_ZERO); // That is at the lower bounds.
      }
    }
    if (numbers.size() < layout.variables.size()
        && numbers.stream().anyMatch(one -> one.scope == layout.input)) {
      single.addAll(SINGLE_VALUES);
    }
    if (layout.variables.stream().anyMatch(Variable::isText)) {
      single.addAll(LETTERS);
      single.add(Trait.SORTED);
    }
    single.addAll(roles.lefts.isEmpty() ? List.of() : RANGES);
    if (roles.graphs.stream().anyMatch(graph -> !graph.is(Fact.Property.TREE))) {
      Collections.addAll(single, Trait.SPARSE, Trait.DENSE);
    }
    single.forEach(trait -> shapes.add(largest("", trait)));
    for (Trait tree :
        roles.graphs.isEmpty() && roles.parents.isEmpty() ? List.<Trait>of() : TREES) {
      shapes.add(largest("", tree, Trait.IN_ORDER));
      if (!roles.graphs.isEmpty()
          || roles.parents.stream()
              .flatMap(parent -> parent.facts.stream())
              .anyMatch(fact -> fact.is(Fact.Property.PARENTS))) {
        shapes.add(largest("", tree));
      }
    }
    for (Scope branch : layout.scopes) {
      if (branch.kind == Scope.Kind.BRANCH) {
        String kind = branch.keyword().words.get(0);
        shapes.add(largest(kind));
        if (roles.lefts.stream().anyMatch(left -> left.scope == branch)) {
          shapes.add(largest(kind, Trait.WIDEST_RANGES));
        }
      }
    }
    return shapes.stream().distinct().toList();
  }

  private static Shape largest(String onlyKind, Trait... traits) {
    return new Shape(EnumSet.of(Trait.LARGEST, traits), onlyKind);
  }

  /** Such as "largest, path, in order". */
  @Override
  public String toString() {
    StringJoiner name = new StringJoiner(", ");
    traits.forEach(trait -> name.add(trait.name().toLowerCase(Locale.ROOT).replace('_', ' ')));
    return (onlyKind.isEmpty() ? name : name.add("only lines that start with " + onlyKind))
        .toString();
  }
}
