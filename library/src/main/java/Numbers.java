/** Divisors and remainders. */
final class Numbers {
  private Numbers() {}

  /**
   * Never negative, and 0 for two zeros. Throws ArithmeticException if it is 2^63. Takes O(log(a
   * b)).
   */
  public static long gcd(long a, long b) {
    long larger = a;
    for (long rest = b; rest != 0; ) {
      long next = larger % rest;
      larger = rest;
      rest = next;
    }
    return larger < 0 ? Math.negateExact(larger) : larger;
  }

  /** Never negative. Throws ArithmeticException if it does not fit a long. Takes O(log(a b)). */
  public static long lcm(long a, long b) {
    long product = a == 0 || b == 0 ? 0 : Math.multiplyExact(a / gcd(a, b), b);
    return product < 0 ? Math.negateExact(product) : product;
  }

  /**
   * Finds the x that leave each remainder by its modulus; the moduli may share factors. Returns
   * {the least such x from 0 on, the step to the next}, or null if there is none. That step is the
   * lcm of the moduli, and if it does not fit a long, ArithmeticException is thrown. Takes O(log
   * modulus) for each modulus.
   */
  public static long[] chineseRemainder(long[] remainders, long[] moduli) {
    Require.that(remainders.length == moduli.length, "each remainder must have one modulus");
    long x = 0;
    long step = 1;
    for (int i = 0; i < moduli.length; i++) {
      Require.that(moduli[i] > 0, "a modulus must be 1 or more", moduli[i]);
      long gap = Math.floorMod(remainders[i], moduli[i]) - x;
      long shared = gcd(step, moduli[i]);
      if (gap % shared != 0) {
        return null;
      }
      long period = moduli[i] / shared;
      x += step * Modular.multiply(gap / shared, Modular.inverse(step / shared, period), period);
      step = Math.multiplyExact(step, period);
    }
    return new long[] {x, step};
  }

  /**
   * Returns the sum of floor((a * i + b) / m) for i in [0, n). Both n and m must be below 2^31; a
   * and b may be any long. The sum is right if it fits a long, and else modulo 2^64. Takes O(log
   * m).
   */
  public static long floorSum(long n, long m, long a, long b) {
    Require.that(n >= 0 && n <= Integer.MAX_VALUE, "n must be from 0 to 2^31 - 1", n);
    Require.that(m > 0 && m <= Integer.MAX_VALUE, "m must be from 1 to 2^31 - 1", m);
    long sum = 0;
    if (a < 0 || a >= m || b < 0 || b >= m) {
      sum = n * (n - 1) / 2 * Math.floorDiv(a, m) + n * Math.floorDiv(b, m);
      return sum + floorSum(n, m, Math.floorMod(a, m), Math.floorMod(b, m));
    }
    // The sum counts the lattice points under a line. Seen from its far end with the axes swapped,
    // they lie under a steeper one, whose whole part is again quick to count. Ints divide faster.
    int divisor = (int) m;
    int slope = (int) a;
    for (long height = a * n + b; height >= divisor; ) {
      long count = height / divisor;
      int offset = (int) (height - count * divisor);
      int wholeSlope = divisor / slope;
      int wholeOffset = offset / slope;
      sum += ((count * (count - 1)) >> 1) * wholeSlope + count * wholeOffset;
      int nextSlope = divisor - wholeSlope * slope;
      height = nextSlope * count + offset - (long) wholeOffset * slope;
      divisor = slope;
      slope = nextSlope;
    }
    return sum;
  }
}
