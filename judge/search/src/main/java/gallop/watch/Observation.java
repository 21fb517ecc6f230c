package gallop.watch;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a watched run has shown.
 *
 * @param all the first wrap on each line, in the order in which they happened
 * @param gap why the arithmetic was not watched to the end, if it was not
 */
public record Observation(List<Finding> all, Optional<Finding> hotLine, Optional<String> gap) {
  public static final Observation NONE =
      new Observation(List.of(), Optional.empty(), Optional.empty());

  private static final int MOST_MENTIONED = 3;

  /** Those that nothing excuses. */
  public List<Finding> wraps() {
    return all.stream().filter(wrap -> !Finding.isExcused(wrap.number())).toList();
  }

  public Optional<Finding> wrapOn(int number) {
    return all.stream().filter(wrap -> wrap.number() == number).findFirst();
  }

  /** The few lines that are worth adding to a failure which they may explain. */
  public List<String> mentions() {
    return Stream.concat(
            hotLine.stream().map(Finding::toString),
            wraps().stream().limit(MOST_MENTIONED).map(wrap -> "warning: " + wrap))
        .toList();
  }
}
