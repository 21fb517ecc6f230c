package gallop.problem;

import java.math.BigDecimal;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The error allowed in a number, which may keep either the absolute or the relative bound. The
 * arithmetic is exact, so that the boundary is where the setting says.
 *
 * @param coversIntegers false if two integers must be equal all the same
 * @param coversInfinity whether inf and nan may be spelled in any way that C reads them
 */
public record Tolerance(
    BigDecimal absolute, BigDecimal relative, boolean coversIntegers, boolean coversInfinity) {
  // Narrower than Java's own syntax, which would let NaN, 0.5f and 0x1p-1 through.
  private static final Pattern REAL =
      Pattern.compile("[+-]?(\\d++\\.?\\d*+|\\.\\d++)([eE][+-]?0*\\d{1,3})?");
  private static final Pattern INTEGER = Pattern.compile("[+-]?\\d++");
  private static final List<Pattern> NOT_FINITE =
      Stream.of("\\+?inf(inity)?", "-inf(inity)?", "[+-]?nan")
          .map(spellings -> Pattern.compile(spellings, Pattern.CASE_INSENSITIVE))
          .toList();

  /** Whether two tokens that differ as text are close enough as numbers. */
  public boolean allows(String expected, String found) {
    Predicate<Pattern> both = p -> p.matcher(expected).matches() && p.matcher(found).matches();
    if (!both.test(REAL)) {
      return coversInfinity && NOT_FINITE.stream().anyMatch(both);
    } else if (!coversIntegers && both.test(INTEGER)) {
      return false;
    }
    BigDecimal answer = new BigDecimal(expected);
    BigDecimal error = answer.subtract(new BigDecimal(found)).abs();
    return error.compareTo(absolute.max(relative.multiply(answer.abs()))) <= 0;
  }
}
