package gallop.verdict;

import java.math.BigDecimal;
import java.util.regex.Pattern;

/** Compares real numbers, in exact arithmetic so that the boundary is where the setting says. */
final class Tolerance {
  // Narrower than Java's own syntax, which would let NaN, 0.5f and 0x1p-1 through.
  private static final Pattern REAL =
      Pattern.compile("[+-]?(\\d++\\.?\\d*+|\\.\\d++)([eE][+-]?0*\\d{1,3})?");
  private static final Pattern INTEGER = Pattern.compile("[+-]?\\d++");

  private Tolerance() {}

  /** Whether two tokens that differ as text are close enough as numbers. Two integers never are. */
  static boolean allows(BigDecimal tolerance, String expected, String found) {
    if (!REAL.matcher(expected).matches()
        || !REAL.matcher(found).matches()
        || (INTEGER.matcher(expected).matches() && INTEGER.matcher(found).matches())) {
      return false;
    }
    BigDecimal answer = new BigDecimal(expected);
    BigDecimal error = answer.subtract(new BigDecimal(found)).abs();
    return error.compareTo(tolerance.multiply(answer.abs().max(BigDecimal.ONE))) <= 0;
  }
}
