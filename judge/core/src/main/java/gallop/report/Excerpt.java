package gallop.report;

import gallop.problem.Content;
import gallop.verdict.Difference;
import java.io.IOException;
import org.apache.commons.lang3.StringUtils;

/** A marked piece of a line, with as much of the line as fits. Dots stand for what was cut off. */
record Excerpt(String before, String marked, String after) {
  private static final int REACH = 1024;

  static Excerpt of(Content text, Difference.Span span, int width) throws IOException {
    int back = (int) Math.min(span.offset(), REACH);
    int length = Math.min(span.length(), width / 3);
    String earlier = Content.decode(text.slice(span.offset() - back, back));
    String before = earlier.substring(earlier.lastIndexOf('\n') + 1);
    String marked = Content.decode(text.slice(span.offset(), length));
    String later = Content.decode(text.slice(span.offset() + length, REACH));
    String after = marked.endsWith("\n") ? "" : later.split("[\\r\\n]", -1)[0];
    int room = Math.max(width / 2, width - marked.length());
    int roomBefore = Math.max(room / 2, room - after.length());
    if (before.length() > roomBefore) {
      before = "..." + StringUtils.right(before, roomBefore - "...".length());
    }
    return new Excerpt(
        before, marked, StringUtils.abbreviate(after, Math.max(room / 2, room - before.length())));
  }
}
