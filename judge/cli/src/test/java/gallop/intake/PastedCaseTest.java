package gallop.intake;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;

class PastedCaseTest {
  @Test
  void aConsoleMayPassCtrlZOnAndHaveItsOwnCodePage() throws IOException {
    Charset page = Charset.forName("GBK");
    byte[] keys = "马 5\r\n\032\r\n9\r\n\032\r\n".getBytes(page);
    PastedCase pasted =
        PastedCase.fromTerminal(new ByteArrayInputStream(keys), "Ctrl-Z", 99, page, prompt -> {});
    assertEquals("马 5\r\n", pasted.input().head());
    assertEquals("9\r\n", pasted.answer().orElseThrow().head());
  }
}
