package gallop.search;

import gallop.verdict.Cause;
import gallop.verdict.Outcome;
import gallop.verdict.Place;
import gallop.verdict.Verdict;
import java.util.Optional;

/** What makes two failures the same one. Shrinking keeps all three. */
public record Fault(Verdict verdict, Cause cause, Optional<Place> place) {
  public static Fault of(Outcome outcome) {
    // A stack or a heap runs out at whichever line happens to be next.
    boolean anywhere = outcome.cause().isThrown("StackOverflowError", "OutOfMemoryError");
    Optional<Place> place = anywhere ? Optional.empty() : outcome.places().stream().findFirst();
    return new Fault(outcome.verdict(), outcome.cause(), place);
  }
}
