package gallop.verdict;

import gallop.compile.Kit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Boils a Java stack trace down to the exception and its line in the user's file. */
final class StackTrace {
  private static final int LONGEST_HEADLINE = 200;
  private static final Pattern HEADLINE =
      Pattern.compile("^(?:Exception in thread \".*?\" |Caused by: )?(?:[a-z]\\w*+\\.)*+([A-Z].*)");
  // The JDK's frames start with their module and a slash, so they do not match.
  private static final Pattern FRAME =
      Pattern.compile("\tat ([^/(]+)\\.([^.(]+)\\((.+):(\\d{1,9})\\)");

  private StackTrace() {}

  /** The root cause of the first trace in the text as an RE, if there is a trace. */
  static Optional<Outcome> crashIn(String text) {
    List<String> lines = text.lines().toList();
    int headline = -1;
    for (int i = 0; i + 1 < lines.size(); i++) {
      boolean opens = headline < 0 && lines.get(i + 1).startsWith("\tat ");
      if (opens || (headline >= 0 && lines.get(i).startsWith("Caused by: "))) {
        headline = i;
      }
    }
    return headline < 0
        ? Optional.empty()
        : Optional.of(crash(lines.get(headline), places(lines.subList(headline, lines.size()))));
  }

  /** The RE that a trace with this first line stands for. */
  static Outcome crash(String headline, List<Place> places) {
    Matcher name = HEADLINE.matcher(headline);
    String exception = name.find() ? name.group(1) : headline;
    String message = StringUtils.abbreviate(exception, LONGEST_HEADLINE);
    if (!places.isEmpty()) {
      message += " at " + StringUtils.join(places, ", called from ");
    }
    Cause cause = new Cause.Thrown(StringUtils.substringBefore(exception, ":"));
    return new Outcome(Verdict.RE, message, cause, places, Optional.empty());
  }

  /** The method of the user's that has the most frames. */
  static Optional<String> recursingMethod(String text) {
    return FRAME
        .matcher(text)
        .results()
        .collect(
            Collectors.groupingBy(frame -> frame.group(2), TreeMap::new, Collectors.counting()))
        .entrySet()
        .stream()
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey);
  }

  /** The innermost line of the user's, and where that is in a helper class, its caller too. */
  private static List<Place> places(List<String> lines) {
    List<Matcher> frames =
        lines.stream()
            .map(FRAME::matcher)
            .filter(Matcher::matches)
            .filter(
                frame ->
                    !frame.group(1).startsWith("gallop.") || frame.group(1).startsWith(Kit.PACKAGE))
            .toList();
    if (frames.isEmpty()) {
      return List.of();
    }
    Matcher innermost = frames.get(0);
    String outerFile = file(frames.get(frames.size() - 1));
    boolean inMainClass =
        file(innermost).equals(outerFile)
            && outerFile.equals(innermost.group(1).replaceAll(".*\\.", "") + ".java");
    Stream<Matcher> caller =
        frames.stream()
            .filter(frame -> !inMainClass && file(frame).equals(outerFile))
            .filter(frame -> !frame.group(1).equals(innermost.group(1)))
            .limit(1);
    return Stream.concat(Stream.of(innermost), caller)
        .map(frame -> new Place(file(frame), Integer.parseInt(frame.group(4))))
        .toList();
  }

  private static String file(Matcher frame) {
    return frame.group(3);
  }
}
