package gallop.verdict;

/** The first place where an output differs from the answer. */
public record Difference(long line, Span expected, Span found) {
  /** Some bytes of a text, counted from 0. */
  public record Span(long offset, int length) {}
}
