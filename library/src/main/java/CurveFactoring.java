/**
 * Lenstra's search for a divisor with elliptic curves. Modulo a prime factor p of n, a curve's
 * points form a group of about p elements. If that number has only small factors, a multiple of any
 * point is zero modulo p, and a gcd with n shows p. If not, another curve has another number.
 */
final class CurveFactoring {
  private static final int CURVES = 100;
  // The first stage multiplies by all prime powers up to 100, which are packed into these.
  private static final long[] MULTIPLIERS = {
    64L * 81 * 25 * 49 * 11 * 13 * 17 * 19 * 23 * 29 * 31,
    37L * 41 * 43 * 47 * 53 * 59 * 61 * 67,
    71L * 73 * 79 * 83 * 89 * 97
  };
  // The second stage tries one more prime, up to STRIDE * STRIDES.
  private static final int STRIDE = 60;
  private static final int STRIDES = 40;

  // A point is {x, z}, which stands for x / z on Montgomery's curve y^2 = x^3 + a x^2 + x. The
  // group's zero has z = 0. The curve is given by (a + 2) / 4 = numerator / denominator.
  private final MontgomeryForm form;
  private final long numerator;
  private final long denominator;
  private final long[] point;

  /** Returns a divisor of the odd n other than 1, which is n itself if the search fails. */
  static long divisor(long n) {
    MontgomeryForm form = new MontgomeryForm(n);
    for (int seed = 6; seed < 6 + CURVES; seed++) {
      CurveFactoring curve = new CurveFactoring(form, seed);
      long divisor = Numbers.gcd(curve.firstStage(), n);
      if (divisor > 1) {
        return divisor;
      }
      divisor = Numbers.gcd(curve.secondStage(), n);
      if (divisor > 1 && divisor < n) {
        return divisor;
      }
    }
    return n;
  }

  /** Suyama's choice, for which the number of points is a multiple of 12. */
  private CurveFactoring(MontgomeryForm form, long seed) {
    this.form = form;
    long u = seed * seed - 5;
    long v = 4 * seed;
    point = new long[] {form.of(u * u * u), form.of(v * v * v)};
    numerator = form.subtract(0, form.of((u - v) * (u - v) * (u - v) * (3 * u + v)));
    denominator = form.of(16 * u * u * u * v);
  }

  private long firstStage() {
    for (long multiplier : MULTIPLIERS) {
      multiply(point, multiplier);
    }
    return point[1];
  }

  /**
   * The point times i * STRIDE + j, or times i * STRIDE - j, is zero exactly if it has the same x
   * times i * STRIDE as times j. Returns the product of all those differences in x.
   */
  private long secondStage() {
    long[][] small = multiples(point, STRIDE / 2);
    multiply(point, STRIDE);
    long[][] large = multiples(point, STRIDES);
    long product = 1;
    for (int j = 1; j < STRIDE / 2; j += 2) {
      if (j % 3 != 0 && j % 5 != 0) {
        product = timesGaps(product, large, small[j]);
      }
    }
    return product;
  }

  private long timesGaps(long before, long[][] points, long[] q) {
    long product = before;
    for (int i = 1; i < points.length; i++) {
      product = form.multiply(product, gap(points[i], q));
    }
    return product;
  }

  private long gap(long[] p, long[] q) {
    return form.subtract(form.multiply(p[0], q[1]), form.multiply(p[1], q[0]));
  }

  /** Element k is the point times k, from 1 on. */
  private long[][] multiples(long[] base, int count) {
    long[][] multiples = new long[count][];
    multiples[1] = copy(base);
    multiples[2] = doubled(base);
    for (int k = 3; k < count; k++) {
      multiples[k] = copy(multiples[k - 1]);
      step(copy(base), multiples[k], multiples[k - 2]);
    }
    return multiples;
  }

  /** Montgomery's ladder: pair[1] is always pair[0] plus the point that it began with. */
  private void multiply(long[] p, long times) {
    long[] start = copy(p);
    long[][] pair = {p, doubled(p)};
    for (long mask = Long.highestOneBit(times) / 2; mask > 0; mask /= 2) {
      int bit = (times & mask) == 0 ? 0 : 1;
      step(pair[bit], pair[1 - bit], start);
    }
  }

  /** Adds p to q, and then doubles p. With no y at hand, a sum needs the points' difference. */
  private void step(long[] p, long[] q, long[] difference) {
    long first = form.multiply(form.subtract(p[0], p[1]), form.add(q[0], q[1]));
    long second = form.multiply(form.add(p[0], p[1]), form.subtract(q[0], q[1]));
    long sum = form.add(first, second);
    long gap = form.subtract(first, second);
    q[0] = form.multiply(difference[1], form.multiply(sum, sum));
    q[1] = form.multiply(difference[0], form.multiply(gap, gap));
    long plus = form.multiply(form.add(p[0], p[1]), form.add(p[0], p[1]));
    long minus = form.multiply(form.subtract(p[0], p[1]), form.subtract(p[0], p[1]));
    long fourXz = form.subtract(plus, minus);
    long scaled = form.multiply(minus, denominator);
    p[0] = form.multiply(plus, scaled);
    p[1] = form.multiply(fourXz, form.add(scaled, form.multiply(fourXz, numerator)));
  }

  private long[] doubled(long[] p) {
    long[] result = copy(p);
    step(result, copy(p), p);
    return result;
  }

  private static long[] copy(long[] p) {
    return new long[] {p[0], p[1]};
  }
}
