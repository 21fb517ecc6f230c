package gallop.verdict;

import java.util.Optional;
import java.util.regex.Pattern;

/** A verdict with its reason, and for a mismatch the place where it is. */
public record Judgement(Verdict verdict, String message, Optional<Difference> difference) {
  public static final Judgement ACCEPTED = new Judgement(Verdict.AC, "");

  public Judgement(Verdict verdict, String message) {
    this(verdict, message, Optional.empty());
  }

  /** The line of the solution that the message names, if it is about a crash or a wrap. */
  public Optional<Integer> line() {
    return Pattern.compile("(?:^|\\sat )[^/\\\\:]+\\.\\w+:(\\d{1,5})\\b")
        .matcher(message)
        .results()
        .filter(
            any -> verdict == Verdict.RE || verdict == Verdict.MLE || verdict == Verdict.OVERFLOW)
        .findFirst()
        .map(place -> Integer.valueOf(place.group(1)));
  }

  Judgement withHint(Optional<String> hint) {
    return hint.map(text -> new Judgement(verdict, message + "; " + text, difference)).orElse(this);
  }
}
