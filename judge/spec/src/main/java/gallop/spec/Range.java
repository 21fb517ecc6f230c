package gallop.spec;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/**
 * The numbers from low to high. Each operation gives a range that holds all its results, and on
 * single numbers is exact, up to a size that no 64-bit value comes near.
 */
record Range(BigDecimal low, BigDecimal high) {
  private static final int HUGE_DIGITS = 100;
  static final BigDecimal HUGE = BigDecimal.TEN.pow(HUGE_DIGITS);
  static final Range ANY = new Range(HUGE.negate(), HUGE);
  static final Range LONGS = of(Long.MIN_VALUE).hull(of(Long.MAX_VALUE));
  static final Range ZERO = of(0);
  static final Range ONE = of(1);

  static Range of(long value) {
    return of(BigDecimal.valueOf(value));
  }

  static Range of(BigDecimal value) {
    return new Range(value, value);
  }

  private static Range around(BigDecimal a, BigDecimal b, BigDecimal c, BigDecimal d) {
    return new Range(limit(a.min(b).min(c.min(d))), limit(a.max(b).max(c.max(d))));
  }

  private static BigDecimal limit(BigDecimal value) {
    return value.scale() > HUGE_DIGITS
        ? limit(value.setScale(HUGE_DIGITS, RoundingMode.DOWN))
        : value.min(ANY.high).max(ANY.low);
  }

  boolean isSingle() {
    return low.compareTo(high) == 0;
  }

  boolean isEmpty() {
    return low.compareTo(high) > 0;
  }

  Range plus(Range other) {
    return new Range(low.add(other.low), high.add(other.high));
  }

  Range minus(Range other) {
    return new Range(low.subtract(other.high), high.subtract(other.low));
  }

  Range times(Range other) {
    return around(
        low.multiply(other.low),
        low.multiply(other.high),
        high.multiply(other.low),
        high.multiply(other.high));
  }

  /** Rounds down. A division by zero has no single value, so no rule holds for it. */
  Range over(Range other) {
    return other.low.signum() * other.high.signum() <= 0
        ? ANY
        : around(
            low.divide(other.low, 0, RoundingMode.FLOOR),
            low.divide(other.high, 0, RoundingMode.FLOOR),
            high.divide(other.low, 0, RoundingMode.FLOOR),
            high.divide(other.high, 0, RoundingMode.FLOOR));
  }

  Range modulo(Range other) {
    Range quotient = over(other);
    return quotient.isSingle() ? minus(quotient.times(other)) : ZERO.hull(other);
  }

  Range power(Range exponent) {
    boolean whole = isWhole(exponent.low) && isWhole(exponent.high);
    boolean rising = exponent.low.signum() >= 0;
    if (!whole || !(low.signum() > 0 || (rising && (exponent.isSingle() || low.signum() == 0)))) {
      return ANY;
    }
    Range corners =
        around(
            power(low, exponent.low),
            power(low, exponent.high),
            power(high, exponent.low),
            power(high, exponent.high));
    return low.signum() < 0 && high.signum() > 0 ? corners.hull(ZERO) : corners;
  }

  private static BigDecimal power(BigDecimal base, BigDecimal exponent) {
    // Past 400 every whole base but 0, 1 and -1 is out of range, and for those only parity counts.
    int small =
        exponent.abs().compareTo(BigDecimal.valueOf(400)) <= 0
            ? exponent.intValue()
            : exponent.signum() * (exponent.toBigInteger().testBit(0) ? 401 : 400);
    BigDecimal power = limit(base.pow(small, new MathContext(2 * HUGE_DIGITS)));
    return power.scale() < 0 ? power.setScale(0) : power;
  }

  static boolean isWhole(BigDecimal value) {
    return value.scale() <= 0 || value.stripTrailingZeros().scale() <= 0;
  }

  Range abs() {
    Range negated = ZERO.minus(this);
    return max(negated).max(ZERO);
  }

  Range min(Range other) {
    return new Range(low.min(other.low), high.min(other.high));
  }

  Range max(Range other) {
    return new Range(low.max(other.low), high.max(other.high));
  }

  Range hull(Range other) {
    return new Range(low.min(other.low), high.max(other.high));
  }
}
