package gallop.report;

import gallop.problem.Content;
import gallop.verdict.Difference;
import java.io.IOException;

/** A marked piece of a line, with its neighbours. Dots stand for what was cut off. */
record Excerpt(String before, String marked, String after) {
  private static final int REACH = 24;
  private static final int LONGEST_MARK = 40;

  static Excerpt of(Content text, Difference.Span span) throws IOException {
    int back = (int) Math.min(span.offset(), REACH);
    int marked = Math.min(span.length(), LONGEST_MARK);
    String before = Content.decode(text.slice(span.offset() - back, back));
    byte[] next = text.slice(span.offset() + marked, REACH);
    String after = Content.decode(next).split("[\\r\\n]", -1)[0];
    boolean cutBefore = span.offset() > back && !before.contains("\n");
    boolean cutAfter = next.length == REACH && after.equals(Content.decode(next));
    return new Excerpt(
        (cutBefore ? "..." : "") + before.substring(before.lastIndexOf('\n') + 1),
        Content.decode(text.slice(span.offset(), marked)),
        after + (cutAfter ? "..." : ""));
  }
}
