package gallop.spec;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * How far each variable of a spec reaches in a run: tiny at first, then each value alone at its
 * full range, then mixtures of slowly growing sizes with tiny or extreme values. It depends on the
 * run and the ceilings alone.
 */
public final class Growth {
  public static final long TINY = 3;
  private static final long TINY_RUNS = 3;

  private final List<Spec.Quantity> quantities;
  private final int depth;
  private final long sizes;
  private final long values;

  public Growth(Spec spec) {
    quantities = spec.quantities();
    depth = spec.depth();
    sizes = quantities.stream().filter(Spec.Quantity::isSize).count();
    values = quantities.stream().filter(Spec.Quantity::grows).count() - sizes;
  }

  public List<Long> reach(long run, int seed, long[] ceilings) {
    SplittableRandom random = new SplittableRandom(31L * seed + 7);
    // A share of 3 / s of the runs has a size over s, so the mean stays small.
    double top = TINY + Math.sqrt((double) run) + Math.pow((double) run / 400, 3);
    double size = TINY / (1 - random.nextDouble());
    size = size <= top ? size : TINY + random.nextDouble() * (top - TINY);
    // Either one size is large, or all are, as far as their product allows.
    long favoured = random.nextBoolean() ? random.nextLong(Math.max(1, sizes)) : -1;
    long even = (long) Math.max(Math.min(size, TINY + 1), Math.pow(size, 1.0 / depth));
    long common = valueReach(random);
    long alone = run - TINY_RUNS;
    boolean early = alone < values;

    List<Long> reach = new ArrayList<>();
    for (int i = 0, sizesSeen = 0, valuesSeen = 0; i < quantities.size(); i++) {
      long own = random.nextInt(4) == 0 ? valueReach(random) : common;
      // Below a ceiling, runs are slow only near it, so few go there.
      double fraction = random.nextDouble();
      if (!quantities.get(i).grows()) {
        reach.add(Long.MAX_VALUE);
      } else if (quantities.get(i).isSize()) {
        long wanted =
            early ? TINY : favoured < 0 ? even : sizesSeen++ == favoured ? (long) size : TINY;
        reach.add(
            wanted <= ceilings[i] ? wanted : Math.round((double) ceilings[i] * (1 - fraction / 2)));
      } else {
        long wanted = !early ? own : valuesSeen++ == alone ? Long.MAX_VALUE : TINY;
        reach.add(
            wanted <= ceilings[i]
                ? wanted
                : Math.round(Math.pow((double) ceilings[i], Math.sqrt(fraction))));
      }
    }
    return reach;
  }

  /** Tiny values make ties, and extreme ones overflow. */
  private static long valueReach(SplittableRandom random) {
    int kind = random.nextInt(6);
    return kind < 2
        ? random.nextInt(1, 10)
        : kind == 2 ? 1L << random.nextInt(4, 17) : Long.MAX_VALUE;
  }
}
