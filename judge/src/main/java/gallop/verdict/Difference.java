package gallop.verdict;

import gallop.problem.Content;
import java.io.IOException;
import java.util.Arrays;

/** The first place where an output differs from the answer, with its neighbours on the line. */
public record Difference(long line, Excerpt expected, Excerpt found) {
  /** A piece of one line, in three parts around the offset. Dots stand for what was cut off. */
  public record Excerpt(long offset, String before, String marked, String after) {
    private static final int REACH = 24;
    private static final int LONGEST_MARK = 40;

    /** Marks length bytes at the offset. */
    static Excerpt of(Content content, long offset, long length) throws IOException {
      int back = (int) Math.min(offset, REACH);
      byte[] window = content.slice(offset - back, back + LONGEST_MARK + REACH);
      int start = back;
      while (start > 0 && window[start - 1] != '\n') {
        start--;
      }
      int markEnd = back + (int) Math.min(length, LONGEST_MARK);
      int end = markEnd;
      while (end < Math.min(window.length, markEnd + REACH) && !isLineEnd(window[end])) {
        end++;
      }
      boolean cutBefore = start == 0 && offset > back;
      boolean cutAfter = end == markEnd + REACH;
      return new Excerpt(
          offset,
          (cutBefore ? "..." : "") + Content.decode(Arrays.copyOfRange(window, start, back)),
          Content.decode(Arrays.copyOfRange(window, back, markEnd)),
          Content.decode(Arrays.copyOfRange(window, markEnd, end)) + (cutAfter ? "..." : ""));
    }

    private static boolean isLineEnd(byte b) {
      return b == '\n' || b == '\r';
    }
  }
}
