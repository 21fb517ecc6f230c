package gallop.run;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class CommandLinesTest {
  @Test
  void quotesHoldAWordTogether() {
    assertEquals(
        List.of("test", "和 & é\\A.java", "--where=n <= 8", "", "say \"hi\""),
        CommandLines.split(" test  \"和 & é\\A.java\" --where=\"n <= 8\" \"\" \"say \\\"hi\\\"\""));
  }

  @Test
  void aJoinedWordCannotLeaveItsQuotes() {
    assertEquals(
        "\"a & b\" \"\" \"C:\\feedback\\\\\" \"\"\" & echo\"",
        CommandLines.join(List.of("a & b", "", "C:\\feedback\\", "\" & echo")));
  }

  @Test
  void aFolderAsPowerShellCompletesItIsUnderstood() {
    assertEquals(".\\my folder", CommandLines.withoutStrayQuote(".\\my folder\""));
    assertEquals("s = \"ab\"", CommandLines.withoutStrayQuote("s = \"ab\""));
    assertEquals("", CommandLines.withoutStrayQuote(""));
  }

  @Test
  void onlyTheProgramGetsBackslashes() {
    assertEquals(".\\bin\\check /q a/b", CommandLines.withBackslashes("./bin/check /q a/b"));
  }
}
