/** Undoes a power under any modulus up to 10^12, by baby steps and giant steps. */
final class DiscreteLogarithm {
  private static final long LARGEST_MODULUS = 1_000_000_000_000L;

  private DiscreteLogarithm() {}

  /**
   * Returns the least k from 0 on for which base^k and the value leave the same remainder, or -1 if
   * there is none. 0^0 is 1. Takes O(sqrt(modulus)).
   */
  public static long of(long base, long value, long modulus) {
    Require.that(modulus <= LARGEST_MODULUS, "the modulus must be at most 10^12", modulus);
    long factor = Modular.reduce(base, modulus);
    long goal = Modular.reduce(value, modulus);
    long power = 1 % modulus;
    // The powers take in more of the modulus's factors for some steps, and only then form a cycle.
    long shared = 1;
    int k = 0;
    while (power != goal && Numbers.gcd(factor, modulus / shared) > 1) {
      shared *= Numbers.gcd(factor, modulus / shared);
      power = Modular.product(power, factor, modulus);
      k++;
    }
    if (power == goal || goal % shared != 0) {
      return power == goal ? k : -1;
    }
    long more = search(power / shared, factor, goal / shared, modulus / shared);
    return more < 0 ? -1 : k + more;
  }

  /**
   * Finds the least k from 1 on with start * base^k = goal, where the base has an inverse. It
   * writes k as i * stride - j, and looks for start * base^(i * stride) among the goal * base^j.
   */
  private static long search(long start, long base, long goal, long modulus) {
    int stride = (int) Math.sqrt(modulus / 2.0) + 1;
    long factor = base % modulus;
    LongMap babySteps = steps(goal, factor, stride, modulus);
    long leap = Modular.power(factor, stride, modulus);
    long giant = start;
    for (long k = stride; k - stride < modulus; k += stride) {
      giant = Modular.product(giant, leap, modulus);
      long j = babySteps.getOrDefault(giant, -1);
      if (j >= 0) {
        return k - j;
      }
    }
    return -1;
  }

  /** Maps start * factor^j to j. Where values repeat, the largest j stays. */
  private static LongMap steps(long start, long factor, int count, long modulus) {
    LongMap steps = new LongMap(count);
    long value = start;
    for (int j = 0; j < count; j++) {
      steps.put(value, j);
      value = Modular.product(value, factor, modulus);
    }
    return steps;
  }
}
