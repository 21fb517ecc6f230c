package gallop.probe;

import gallop.search.Inputs;
import gallop.spec.Recipe;
import gallop.spec.Shape;
import gallop.spec.Spec;
import gallop.trial.Trial;
import gallop.verdict.Note;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Extreme inputs from a spec: the smallest and the largest, then each shape with small inputs in
 * between. The shapes that have come out slowest are followed up, with one size halved, and mixed.
 */
final class ExtremeShapes extends Extremes {
  // The time may not last for all shapes, so those come first that most often show a fault.
  private static final List<Shape.Trait> LIKELIEST =
      List.of(
          Shape.Trait.AT_UPPER_BOUNDS,
          Shape.Trait.PATH,
          Shape.Trait.FIRST_LETTER_ONLY,
          Shape.Trait.WIDEST_RANGES,
          Shape.Trait.SORTED,
          Shape.Trait.AT_EITHER_BOUND,
          Shape.Trait.AT_LOWER_BOUNDS,
          Shape.Trait.LAST_LETTER_ONLY,
          Shape.Trait.MOST_TESTS,
          Shape.Trait.SINGLE_VALUES_HALFWAY,
          Shape.Trait.REVERSED,
          Shape.Trait.STAR,
          Shape.Trait.ALL_ZERO,
          Shape.Trait.EVERY_MAGNITUDE,
          Shape.Trait.ONE_LETTER_BUT_FOR_THE_LAST,
          Shape.Trait.SQUARE,
          Shape.Trait.DENSE,
          Shape.Trait.SINGLE_VALUES_LOWEST);
  private static final Shape HIGHEST =
      new Shape(
          EnumSet.of(
              Shape.Trait.LARGEST, Shape.Trait.AT_UPPER_BOUNDS, Shape.Trait.FIRST_LETTER_ONLY),
          "");
  private static final Shape MOST_TESTS = new Shape(EnumSet.of(Shape.Trait.MOST_TESTS), "");
  private static final Shape LOWEST =
      new Shape(
          EnumSet.of(
              Shape.Trait.LARGEST, Shape.Trait.AT_LOWER_BOUNDS, Shape.Trait.SINGLE_VALUES_LOWEST),
          "");
  private static final int BLENDED = 4;
  private static final int SMALL_INPUTS = 6;
  private static final int LEAST_HALVED = 100;

  private static final double STANDS_OUT = 1.5;

  private final Spec spec;
  private final int seed;

  private final List<Long> furthest;
  private final List<Integer> longSizes;
  private final List<Shape> shapes;
  private final Deque<Plan> queue = new ArrayDeque<>();
  private final Set<Plan> largest = new HashSet<>();
  private int turns;
  private final int needed;
  private boolean madeLargest;

  /** Each size stays below its bound divided by the divisor. */
  ExtremeShapes(Inputs inputs, long seed, int divisor, Consumer<Note> notes) {
    super(inputs, notes);
    spec = inputs.spec().orElseThrow();
    this.seed = (int) Math.floorMod(seed, 1L << 31);
    List<Spec.Quantity> all = spec.quantities();
    furthest =
        all.stream()
            .map(one -> one.isSize() && divisor > 1 ? one.limit() / divisor : Long.MAX_VALUE)
            .toList();
    longSizes =
        IntStream.range(0, all.size())
            .filter(id -> all.get(id).isSize() && all.get(id).limit() >= LEAST_HALVED)
            .boxed()
            .toList();
    shapes =
        spec.largestShapes().stream().sorted(Comparator.comparingInt(ExtremeShapes::rank)).toList();
    Shape blend = shapes.get(0);
    for (Shape shape : shapes) {
      blend =
          rank(shape) < BLENDED && shape.onlyKind().isEmpty()
              ? blend.with(shape).orElse(blend)
              : blend;
    }
    add("smallest", Shape.SMALLEST, this.seed, furthest);
    addOnce(planLargest(shapes.get(0), furthest));
    addOnce(planLargest(blend, furthest));
    planBounds();
    needed = queue.size();
    halves(planLargest(blend, furthest)).forEach(this::addOnce);
    Deque<Shape> large = new ArrayDeque<>(shapes);
    SplittableRandom random = new SplittableRandom(seed);
    for (int small = 1; small <= SMALL_INPUTS || !large.isEmpty(); small++) {
      if (small <= SMALL_INPUTS) {
        add(
            "small " + small,
            Shape.draw(random),
            random.nextInt() >>> 1,
            spec.reach(small, Long.MAX_VALUE));
      }
      for (int i = 0; i < 2 && !large.isEmpty(); i++) {
        addOnce(planLargest(large.remove(), furthest));
      }
    }
  }

  private void add(String name, Shape shape, int ownSeed, List<Long> reach) {
    queue.add(new Plan(name, Recipe.plain(0, ownSeed).withShape(shape).withReach(reach)));
  }

  /** Each variable at each bound, while the others stay small. A lone size needs no such input. */
  private void planBounds() {
    List<Spec.Quantity> all = spec.quantities();
    boolean severalSizes = all.stream().filter(Spec.Quantity::isSize).count() > 1;
    for (int id = 0; id < all.size(); id++) {
      Spec.Quantity one = all.get(id);
      List<Long> reach = new ArrayList<>(spec.reach(1, 0));
      reach.set(id, furthest.get(id));
      if (one.isSize() ? severalSizes : one.grows()) {
        // A count of tests comes first. Under a sum, it would be only as large as fills that.
        Shape shape = id == 0 ? HIGHEST.with(MOST_TESTS).orElseThrow() : HIGHEST;
        add(one.name() + " at its upper bound", shape, seed, reach);
      }
      if (one.grows() && !one.isSize()) {
        add(one.name() + " at its lower bound", LOWEST, seed, reach);
      }
    }
  }

  private static int rank(Shape shape) {
    int first =
        IntStream.range(0, LIKELIEST.size())
            .filter(i -> shape.traits().contains(LIKELIEST.get(i)))
            .findFirst()
            .orElse(LIKELIEST.size());
    return !shape.onlyKind().isEmpty()
        ? Math.min(first + 1, BLENDED + 2)
        : shape.traits().size() == 1 ? -1 : first;
  }

  private Plan planLargest(Shape shape, List<Long> reach) {
    StringBuilder name = new StringBuilder(shape.toString());
    IntStream.range(0, reach.size())
        .filter(id -> reach.get(id) < furthest.get(id))
        .forEach(id -> name.append(", " + spec.quantities().get(id).name() + " halved"));
    return new Plan(name.toString(), Recipe.plain(0, seed).withShape(shape).withReach(reach));
  }

  private void addOnce(Plan plan) {
    if (largest.add(plan)) {
      queue.add(plan);
    }
  }

  /**
   * Each size alone at its half. A search for a pattern is quick if that is as long as the text.
   */
  private Stream<Plan> halves(Plan full) {
    if (longSizes.size() < 2 || !full.recipe().reach().equals(furthest)) {
      return Stream.empty();
    }
    List<Plan> halves = new ArrayList<>();
    for (int id : longSizes) {
      List<Long> reach = new ArrayList<>(furthest);
      reach.set(id, Math.min(furthest.get(id), spec.quantities().get(id).limit()) / 2);
      halves.add(planLargest(full.recipe().shape().orElseThrow(), reach));
    }
    return halves.stream();
  }

  private Stream<Plan> mixtures(Plan plan) {
    return shapes.stream()
        .flatMap(other -> plan.recipe().shape().orElseThrow().with(other).stream())
        .map(both -> planLargest(both, plan.recipe().reach()));
  }

  @Override
  Optional<Plan> nextPlan() {
    boolean isFree = ++turns > needed && turns % 3 == 0;
    List<Tried> slowestFirst =
        tried.stream()
            .filter(one -> largest.contains(one.plan()))
            .sorted(Comparator.comparingLong(one -> -one.cpuMs()))
            .toList();
    boolean standsOut =
        slowestFirst.size() > 2
            && slowestFirst.get(0).cpuMs()
                > STANDS_OUT * slowestFirst.get(slowestFirst.size() / 2).cpuMs();
    if (queue.isEmpty() || (standsOut && isFree)) {
      List<Plan> slow = slowestFirst.stream().map(Tried::plan).toList();
      // Where all take as long, their order is chance, so each has its turn before any is mixed.
      Stream<Plan> followUps =
          standsOut
              ? slow.stream().flatMap(plan -> Stream.concat(halves(plan), mixtures(plan)))
              : Stream.concat(
                  slow.stream().flatMap(this::halves), slow.stream().flatMap(this::mixtures));
      Optional<Plan> next = followUps.filter(plan -> !largest.contains(plan)).findFirst();
      if (next.isPresent()) {
        largest.add(next.get());
        return next;
      }
    }
    return Optional.ofNullable(queue.poll());
  }

  @Override
  int needed() {
    return needed;
  }

  @Override
  public void learn(Trial trial) {
    super.learn(trial);
    Plan plan = plan(trial.run());
    boolean wasMade = trial.input().content().size() > 0;
    madeLargest |= wasMade && largest.contains(plan);
    if (!wasMade && largest.contains(plan)) {
      notes.accept(Note.of(plan.name() + " was left out: " + trial.message()));
    } else if (trial.input().stoppedGrowing()) {
      notes.accept(Note.warning(Spec.STOPPED_GROWING));
    }
  }

  @Override
  Optional<String> gap() {
    return Optional.of(
            "no largest input was found that keeps the spec; write tests/Generator.java, and ask it for large ones after --")
        .filter(gap -> !madeLargest);
  }
}
