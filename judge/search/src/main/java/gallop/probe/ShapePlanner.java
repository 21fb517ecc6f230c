package gallop.probe;

import gallop.spec.Input;
import gallop.spec.Recipe;
import gallop.spec.Shape;
import gallop.spec.Spec;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Plans inputs from a spec: the smallest and the largest, then each shape with small inputs in
 * between, and mixtures that follow up the shapes which have come out slowest.
 */
final class ShapePlanner implements Planner {
  // The time may not last for all shapes, so those come first that most often show a fault.
  private static final List<Shape.Trait> LIKELIEST =
      List.of(
          Shape.Trait.AT_UPPER_BOUNDS,
          Shape.Trait.PATH,
          Shape.Trait.FIRST_LETTER_ONLY,
          Shape.Trait.WIDEST_RANGES,
          Shape.Trait.AT_LOWER_BOUNDS,
          Shape.Trait.LAST_LETTER_ONLY,
          Shape.Trait.MOST_TESTS,
          Shape.Trait.SINGLE_VALUES_HALFWAY,
          Shape.Trait.SORTED,
          Shape.Trait.REVERSED,
          Shape.Trait.STAR,
          Shape.Trait.ALL_ZERO,
          Shape.Trait.EVERY_MAGNITUDE,
          Shape.Trait.ONE_LETTER_BUT_FOR_THE_LAST,
          Shape.Trait.SQUARE,
          Shape.Trait.AT_EITHER_BOUND,
          Shape.Trait.DENSE,
          Shape.Trait.SINGLE_VALUES_LOWEST);
  private static final Shape HIGHEST =
      new Shape(EnumSet.of(Shape.Trait.LARGEST, Shape.Trait.AT_UPPER_BOUNDS), "");
  private static final Shape LOWEST =
      new Shape(
          EnumSet.of(
              Shape.Trait.LARGEST, Shape.Trait.AT_LOWER_BOUNDS, Shape.Trait.SINGLE_VALUES_LOWEST),
          "");
  private static final int BLENDED = 4;
  private static final int SMALL_INPUTS = 6;

  private static final double STANDS_OUT = 1.5;

  private final Spec spec;
  private final int seed;
  private final Consumer<String> notes;
  private final List<Long> unlimited;
  private final List<Shape> shapes;
  private final Deque<Plan> queue = new ArrayDeque<>();
  private final Set<Shape> planned = new HashSet<>();
  private int turns;
  private volatile boolean madeLargest;

  ShapePlanner(Spec spec, long seed, Plan screening, Consumer<String> notes) {
    this.spec = spec;
    this.notes = notes;
    this.seed = (int) Math.floorMod(seed, 1L << 31);
    unlimited = reach(spec, Long.MAX_VALUE, Long.MAX_VALUE);
    // Constraints that allow no input are refused now.
    spec.make(Shape.SMALLEST, 0);
    shapes =
        spec.largestShapes().stream().sorted(Comparator.comparingInt(ShapePlanner::rank)).toList();
    Shape blend = shapes.get(0);
    for (Shape shape : shapes) {
      blend =
          rank(shape) < BLENDED && shape.onlyKind().isEmpty()
              ? blend.with(shape).orElse(blend)
              : blend;
    }
    Deque<Shape> large = new ArrayDeque<>(List.of(shapes.get(0), blend));
    large.addAll(shapes);
    queue.add(new ShapePlan("smallest", Shape.SMALLEST, this.seed, unlimited, false));
    SplittableRandom random = new SplittableRandom(seed);
    for (int small = 1; small <= SMALL_INPUTS || !large.isEmpty(); small++) {
      for (int i = 0; i < 2 && !large.isEmpty(); i++) {
        plan(large.remove()).ifPresent(queue::add);
      }
      if (small == 2) {
        queue.add(screening);
      }
      if (small <= SMALL_INPUTS) {
        queue.add(
            new ShapePlan(
                "small " + small,
                Shape.draw(random),
                random.nextInt() >>> 1,
                reach(spec, small, Long.MAX_VALUE),
                false));
      }
    }
    planBounds();
  }

  /** Each variable at each bound, while the others stay small. A lone size needs no such input. */
  private void planBounds() {
    List<Spec.Quantity> all = spec.quantities();
    boolean severalSizes = all.stream().filter(Spec.Quantity::isSize).count() > 1;
    for (int id = 0; id < all.size(); id++) {
      Spec.Quantity one = all.get(id);
      List<Long> reach = new ArrayList<>(reach(spec, 1, 0));
      reach.set(id, Long.MAX_VALUE);
      if (one.isSize() ? severalSizes : one.grows()) {
        queue.add(new ShapePlan(one.name() + " at its upper bound", HIGHEST, seed, reach, true));
      }
      if (one.grows() && !one.isSize()) {
        queue.add(new ShapePlan(one.name() + " at its lower bound", LOWEST, seed, reach, true));
      }
    }
  }

  /** How far the sizes and the values may go from their simplest. The rest is not held back. */
  static List<Long> reach(Spec spec, long size, long value) {
    return spec.quantities().stream()
        .map(one -> one.isSize() ? size : one.grows() ? value : Long.MAX_VALUE)
        .toList();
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

  private Optional<Plan> plan(Shape shape) {
    return planned.add(shape)
        ? Optional.of(new ShapePlan(shape.toString(), shape, seed, unlimited, false))
        : Optional.empty();
  }

  @Override
  public Optional<Plan> next(List<Tried> tried) {
    List<Tried> slowestFirst =
        tried.stream()
            .filter(one -> shapeOf(one).traits().contains(Shape.Trait.LARGEST))
            .sorted(Comparator.comparingLong(one -> -one.cpuMs()))
            .toList();
    boolean standsOut =
        slowestFirst.size() > 2
            && slowestFirst.get(0).cpuMs()
                > STANDS_OUT * slowestFirst.get(slowestFirst.size() / 2).cpuMs();
    if (queue.isEmpty() || (standsOut && ++turns % 3 == 0)) {
      for (Tried slow : slowestFirst) {
        for (Shape shape : shapes) {
          Optional<Plan> mixture = shapeOf(slow).with(shape).flatMap(this::plan);
          if (mixture.isPresent()) {
            return mixture;
          }
        }
      }
    }
    return Optional.ofNullable(queue.poll());
  }

  private static Shape shapeOf(Tried tried) {
    return tried.plan() instanceof ShapePlan plan && !plan.isNeeded() ? plan.shape : Shape.SMALLEST;
  }

  @Override
  public Optional<Input> generate(Recipe recipe) {
    try {
      return Optional.of(spec.make(recipe));
    } catch (Spec.NoInputException e) {
      return Optional.empty();
    }
  }

  @Override
  public Optional<Spec> spec() {
    return Optional.of(spec);
  }

  @Override
  public Optional<String> gap() {
    return Optional.of(
            "no largest input was found that keeps the spec; write tests/Generator.java, and ask it for large ones after --")
        .filter(gap -> !madeLargest);
  }

  /** A scale applies to the sizes, or where an input has none, to its values. */
  private final class ShapePlan implements Plan {
    private final String name;
    private final Shape shape;
    private final int seed;
    private final List<Long> fullReach;
    private final boolean isBound;
    private List<Long> fullPeaks;

    ShapePlan(String name, Shape shape, int seed, List<Long> fullReach, boolean isBound) {
      this.name = name;
      this.shape = shape;
      this.seed = seed;
      this.fullReach = fullReach;
      this.isBound = isBound;
    }

    @Override
    public String name() {
      return name;
    }

    @Override
    public boolean isNeeded() {
      return isBound;
    }

    @Override
    public Optional<Sample> make(double scale) {
      List<Spec.Quantity> all = spec.quantities();
      boolean hasSizes = all.stream().anyMatch(Spec.Quantity::isSize);
      IntPredicate scales = id -> hasSizes ? all.get(id).isSize() : all.get(id).grows();
      boolean isLargest = scale == 1 && !isBound && shape.traits().contains(Shape.Trait.LARGEST);
      List<Long> reach =
          IntStream.range(0, all.size())
              .mapToObj(
                  id ->
                      scale < 1 && scales.test(id)
                          ? Math.max(0, Math.round((double) fullPeaks.get(id) * scale) - 1)
                          : fullReach.get(id))
              .toList();
      try {
        Spec.Made made = spec.make(shape, seed, reach);
        fullPeaks = scale < 1 ? fullPeaks : made.peaks();
        if (isLargest) {
          madeLargest = true;
        }
        if (made.stoppedGrowing()) {
          notes.accept("warning: " + Spec.STOPPED_GROWING);
        }
        Map<String, Long> sizes = new LinkedHashMap<>();
        IntStream.range(0, all.size())
            .filter(id -> scales.test(id) && fullPeaks.get(id) > 1)
            .forEach(id -> sizes.merge(all.get(id).name(), made.peaks().get(id), Math::max));
        return Optional.of(new Sample(made.input(), sizes));
      } catch (Spec.NoInputException e) {
        if (isLargest) {
          notes.accept(name + " was left out: " + e.getMessage());
        }
        return Optional.empty();
      }
    }
  }
}
