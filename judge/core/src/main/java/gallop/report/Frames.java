package gallop.report;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** Cuts a stack trace down to the frames that a contestant has written. */
final class Frames {
  // The JDK's frames start with their module and a slash. The others are the harness's own.
  private static final Pattern FOREIGN =
      Pattern.compile(
          "\tat ((java|jdk)\\.[\\w.@]+/|gallop\\.(run|watch)\\.).*|\t\\.\\.\\. \\d+ more");
  // A trace as deep as this may have been cut off.
  private static final int DEEP = 100;

  private Frames() {}

  /** The text with no frame of the JDK, and with a repeated frame once, followed by its count. */
  static String shortened(String text) {
    StringBuilder kept = new StringBuilder();
    Map<String, Integer> frames = new LinkedHashMap<>();
    for (String line : text.lines().filter(FOREIGN.asMatchPredicate().negate()).toList()) {
      if (line.startsWith("\tat ")) {
        frames.merge(line.strip(), 1, Integer::sum);
      } else {
        kept.append(counted(frames)).append(line).append('\n');
        frames.clear();
      }
    }
    return kept.append(counted(frames)).toString();
  }

  private static String counted(Map<String, Integer> frames) {
    boolean deep = frames.values().stream().mapToInt(Integer::intValue).sum() >= DEEP;
    StringBuilder lines = new StringBuilder();
    frames.forEach(
        (frame, count) -> {
          String times = ", " + count + (deep ? " times or more" : " times");
          lines.append("  ").append(frame).append(count > 1 ? times : "").append('\n');
        });
    return lines.toString();
  }
}
