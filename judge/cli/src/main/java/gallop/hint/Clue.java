package gallop.hint;

import gallop.verdict.Place;
import java.util.List;
import java.util.Optional;

/**
 * The evidence for a hint.
 *
 * @param places the lines of the solution of which one is to blame, if that is known
 * @param detail a word for the hint to quote
 */
record Clue(List<Place> places, String detail) {
  static Optional<Clue> when(boolean found, List<Place> places, String detail) {
    return found ? Optional.of(new Clue(places, detail)) : Optional.empty();
  }

  static Optional<Clue> when(boolean found) {
    return when(found, List.of(), "");
  }
}
