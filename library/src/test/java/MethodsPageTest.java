import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MethodsPageTest {
  @TempDir Path sources;

  @Test
  void theManualHasThePageOfTheseSources() throws IOException {
    String stored = Files.readString(Path.of("..", MethodsPage.FILE)).replace("\r\n", "\n");
    assertTrue(
        stored.equals(MethodsPage.of(Path.of("src/main/java"))),
        MethodsPage.FILE + " is out of date. Run: " + MethodsPage.COMMAND);
  }

  @Test
  void aMethodHasItsOwnCostOrThatOfItsClass() throws IOException {
    Files.writeString(
        sources.resolve("Bag.java"),
        """
        /** Holds things. Other methods take O(1). */
        final class Bag {
          /** Takes the things. Takes amortised O(n). */
          public Bag(int room, long... things) {}
          public static int size() {}
          void hidden() {}
        }
        """);
    String page = MethodsPage.of(sources);
    assertTrue(
        page.contains(
            """
            | `new Bag(int room, long... things)` | Takes the things. | amortised O(n) |
            | `static int size()` |  | O(1) |
            """),
        page);
    assertFalse(page.contains("hidden"));
  }

  @Test
  void aMethodWithNoCostIsNamed() throws IOException {
    Files.writeString(sources.resolve("Bag.java"), "final class Bag { public void add() {} }");
    assertEquals(
        "Bag.add has no cost. End its comment with a sentence such as: Takes O(n).",
        assertThrows(IllegalStateException.class, () -> MethodsPage.of(sources)).getMessage());
  }
}
