package gallop.report;

import static org.junit.jupiter.api.Assertions.assertEquals;

import gallop.problem.Content;
import gallop.verdict.Difference;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class ExcerptTest {
  private static Excerpt excerpt(String text, int offset, int length) throws IOException {
    return Excerpt.of(Content.of(text), new Difference.Span(offset, length), 48);
  }

  @Test
  void aLongLineOrTokenIsCut() throws IOException {
    String line = "699995 699996 699997 699998 699999 7 700001 700002 700003 700004";
    assertEquals(
        new Excerpt("...99997 699998 699999 ", "7", " 700001 700002 700003..."),
        excerpt(line, line.indexOf(" 7 ") + 1, 1));
    String start = "0\n" + "a".repeat(3000);
    assertEquals(
        new Excerpt("..." + "a".repeat(13), "b".repeat(16), "b".repeat(13) + "..."),
        excerpt(start + "b".repeat(50), 3002, 50));
    assertEquals(new Excerpt("..." + "a".repeat(44), "c", ""), excerpt(start + "c\r\n", 3002, 1));
  }

  @Test
  void itKeepsToItsLine() throws IOException {
    assertEquals(new Excerpt("2 ", "4", " 5"), excerpt("1\n2 4 5\n6", 4, 1));
    assertEquals(new Excerpt("a", "b", "c"), excerpt("abc", 1, 1));
    assertEquals(new Excerpt("a", "\n", ""), excerpt("a\nb", 1, 1));
    assertEquals(new Excerpt("a", "", ""), excerpt("a", 1, 0));
  }
}
