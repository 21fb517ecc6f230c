package gallop.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;

class TerminalTest {
  @Test
  void aRewordingsProgressLineIsWipedByTheOriginal() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    Terminal terminal = new Terminal(new PrintStream(bytes), true, false);
    terminal.rewording(text -> text).progress("busy");
    terminal.clearProgress();
    assertEquals("\r\033[Kbusy\r\033[K", bytes.toString(StandardCharsets.UTF_8));
  }

  private static String shown(boolean live, boolean colour) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Terminal terminal = new Terminal(new PrintStream(out, true, UTF_8), live, colour);
    terminal.progress("busy");
    terminal.line(Terminal.Style.GOOD, "\u9A6C\033\u202E\u009B\r");
    return out.toString(UTF_8);
  }

  @Test
  void onlyATerminalGetsProgressOrColourAndNeverTheUsersCodes() {
    String text = "\u9A6C\\x1b\\u202e\\u009b\\r";
    assertEquals(text + "\n", shown(false, false));
    assertEquals("\r\033[Kbusy\r\033[K" + text + "\n", shown(true, false));
    assertEquals("\r\033[Kbusy\r\033[K\033[32m" + text + "\033[0m\n", shown(true, true));
  }
}
