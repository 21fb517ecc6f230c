package gallop.run;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class WindowsTest {
  @Test
  void aJoinedWordCannotLeaveItsQuotes() {
    assertEquals(
        "\"a & b\" \"\" \"C:\\feedback\\\\\" \"\"\" & echo\"",
        Windows.join(List.of("a & b", "", "C:\\feedback\\", "\" & echo")));
  }

  @Test
  void onlyTheProgramGetsBackslashes() {
    assertEquals(".\\bin\\check /q a/b", Windows.withBackslashes("./bin/check /q a/b"));
  }
}
