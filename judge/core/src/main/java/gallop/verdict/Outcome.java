package gallop.verdict;

import java.util.List;
import java.util.Optional;

/**
 * A verdict with its reason.
 *
 * @param places the lines to blame for a crash or a wrap, the innermost first
 * @param difference where the output first differs from the answer
 */
public record Outcome(
    Verdict verdict,
    String message,
    Cause cause,
    List<Place> places,
    Optional<Difference> difference) {
  public static final Outcome ACCEPTED = new Outcome(Verdict.AC, "");

  public Outcome(Verdict verdict, String message) {
    this(verdict, message, Cause.Plain.NONE);
  }

  public Outcome(Verdict verdict, String message, Cause cause) {
    this(verdict, message, cause, List.of(), Optional.empty());
  }

  /** The same cause and places, under another verdict or in other words. */
  public Outcome reworded(Verdict otherVerdict, String otherMessage) {
    return new Outcome(otherVerdict, otherMessage, cause, places, difference);
  }
}
