package gallop.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class WindowsArgumentsTest {
  @Test
  void quotesHoldAWordTogether() {
    assertEquals(
        List.of("test", "和 & é\\A.java", "--where=n <= 8", "", "say \"hi\""),
        WindowsArguments.split(
            " test  \"和 & é\\A.java\" --where=\"n <= 8\" \"\" \"say \\\"hi\\\"\""));
  }

  @Test
  void aFolderAsPowerShellCompletesItIsUnderstood() {
    assertEquals(".\\my folder", WindowsArguments.withoutStrayQuote(".\\my folder\""));
    assertEquals("s = \"ab\"", WindowsArguments.withoutStrayQuote("s = \"ab\""));
    assertEquals("", WindowsArguments.withoutStrayQuote(""));
  }
}
