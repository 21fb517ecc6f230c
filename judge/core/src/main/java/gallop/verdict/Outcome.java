package gallop.verdict;

import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A verdict with its reason, and for a mismatch the place where it is. */
public record Outcome(Verdict verdict, String message, Optional<Difference> difference) {
  public static final Outcome ACCEPTED = new Outcome(Verdict.AC, "");

  public Outcome(Verdict verdict, String message) {
    this(verdict, message, Optional.empty());
  }

  /** The first place that the message names, such as Main.java:7, if it is of a crash or a wrap. */
  public Optional<String> place() {
    return places().findFirst().map(place -> place.group(1) + ":" + place.group(2));
  }

  /** The line of the first such place that is in this file. */
  public Optional<Integer> lineIn(Path file) {
    return places()
        .filter(place -> place.group(1).equals(file.getFileName().toString()))
        .findFirst()
        .map(place -> Integer.valueOf(place.group(2)));
  }

  private Stream<MatchResult> places() {
    return Pattern.compile("(?:^|\\sat |called from )((?:(?! at )[^/\\\\:])+\\.\\w+):(\\d{1,5})\\b")
        .matcher(message)
        .results()
        .filter(
            any -> verdict == Verdict.RE || verdict == Verdict.MLE || verdict == Verdict.OVERFLOW);
  }

  Outcome withHint(Optional<String> hint) {
    return hint.map(text -> new Outcome(verdict, message + "; " + text, difference)).orElse(this);
  }
}
