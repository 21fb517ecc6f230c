package gallop.problem;

import java.util.Optional;

/** How an output is compared with an answer. */
public record Comparison(Mode mode, Optional<Tolerance> tolerance, boolean ignoreCase) {
  /** The values of the {@code compare} setting. */
  public enum Mode {
    /** All white space counts but that at the end of a line or of the text. */
    LINES,
    TOKENS,
    EXACT,
    /** The same tokens on each line that has any. */
    TOKEN_LINES,
    /** All white space counts. */
    SPACES,
    /** All white space counts, but the last line break may be missing. */
    STRICT,
    /** As LINES, but a space, a tab and a line break can stand for each other. */
    GAPS;

    /** Whether tidying a case file could change what the problem asks for. */
    public boolean countsEveryByte() {
      return this == EXACT || this == SPACES;
    }

    @Override
    public String toString() {
      return Values.spelling(this);
    }
  }
}
