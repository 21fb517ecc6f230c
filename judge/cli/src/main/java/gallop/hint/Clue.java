package gallop.hint;

import gallop.verdict.Place;
import java.util.Optional;

/** The evidence for a hint: the line of the solution, where that is known, and a word to quote. */
record Clue(Optional<Place> place, String detail) {
  static Optional<Clue> when(boolean found, Optional<Place> place, String detail) {
    return found ? Optional.of(new Clue(place, detail)) : Optional.empty();
  }

  static Optional<Clue> when(boolean found) {
    return when(found, Optional.empty(), "");
  }
}
