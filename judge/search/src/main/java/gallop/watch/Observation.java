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

  /** How a note starts on a wrap that is no fault. */
  public static final String NO_EFFECT = "this has no effect on the output: ";

  static final String RIGHT = "the output is right, though at ";

  private static final int MOST_MENTIONED = 3;

  /** Those that nothing excuses. */
  public List<Finding> wraps() {
    return all.stream().filter(wrap -> !Finding.isExcused(wrap.number())).toList();
  }

  /** The few lines that are worth adding to a verdict. */
  public List<Note> mentions(Optional<String> excuse) {
    List<Note> notes = new ArrayList<>();
    hotLine.ifPresent(line -> notes.add(Note.of(line.toString())));
    for (Finding wrap : wraps().stream().limit(MOST_MENTIONED).toList()) {
      notes.add(excuse.map(why -> Note.of(why + wrap)).orElse(Note.warning(wrap.toString())));
    }
    return notes;
  }
}
