package gallop.watch;

import gallop.verdict.Cause;
import gallop.verdict.Difference;
import gallop.verdict.Outcome;
import gallop.verdict.Place;
import gallop.verdict.Verdict;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Something that happened on a line of the solution.
 *
 * @param number names the line among those of all its files, and tells whether a wrap is excused
 * @param code the text of that line
 */
public record Finding(Path file, int line, int number, String what, String code) {

  /** Whether the number is that of a wrap which seems meant, or whose line says so. */
  public static boolean isExcused(int number) {
    return number >= Checks.EXCUSED;
  }

  public Place place() {
    return new Place(file.getFileName().toString(), line);
  }

  /** The same as a verdict. */
  public Outcome asOverflow(Optional<Difference> difference) {
    return new Outcome(
        Verdict.OVERFLOW, toString(), Cause.Plain.NONE, List.of(place()), difference);
  }

  @Override
  public String toString() {
    return place() + ": " + what + ", in: " + code;
  }
}
