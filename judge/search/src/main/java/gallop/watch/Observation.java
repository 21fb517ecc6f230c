package gallop.watch;

import gallop.verdict.Note;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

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

  /** The few lines that are worth adding to a verdict. */
  public List<Note> mentions(boolean outputIsRight) {
    List<Note> notes = new ArrayList<>();
    hotLine.ifPresent(line -> notes.add(Note.of(line.toString())));
    for (Finding wrap : wraps().stream().limit(MOST_MENTIONED).toList()) {
      notes.add(
          outputIsRight
              ? Note.of("the output is right, though at " + wrap)
              : Note.warning(wrap.toString()));
    }
    return notes;
  }
}
