package gallop.problem;

import java.math.BigDecimal;
import java.util.Optional;

/**
 * How an output is held against an answer.
 *
 * @param tolerance the absolute or relative error allowed in a real number, if any is
 */
public record Comparison(Mode mode, Optional<BigDecimal> tolerance, boolean ignoreCase) {
  /** The values of the {@code compare} setting. */
  public enum Mode {
    LINES,
    TOKENS,
    EXACT
  }
}
