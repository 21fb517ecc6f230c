package gallop.verdict;

import java.util.Optional;

/** A verdict with its reason, and for a mismatch the place where it is. */
public record Judgement(Verdict verdict, String message, Optional<Difference> difference) {
  public static final Judgement ACCEPTED = new Judgement(Verdict.AC, "");

  public Judgement(Verdict verdict, String message) {
    this(verdict, message, Optional.empty());
  }

  Judgement withHint(Optional<String> hint) {
    return hint.map(text -> new Judgement(verdict, message + "; " + text, difference)).orElse(this);
  }
}
