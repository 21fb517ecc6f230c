package gallop.verdict;

import java.util.Optional;

/** A verdict with its reason, and for a mismatch the place where it is. */
public record Ruling(Verdict verdict, String message, Optional<Difference> difference) {
  static final Ruling ACCEPTED = new Ruling(Verdict.AC, "");

  public Ruling(Verdict verdict, String message) {
    this(verdict, message, Optional.empty());
  }
}
