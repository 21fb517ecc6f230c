package gallop.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gallop.testing.Call;
import gallop.testing.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A file holds a copy of the user's class, and then the copy or the original changes. */
class StaleBundleTest {
  private static final String ADDER =
      "class Adder { static long add(long a, long b) { return %s; } }\n";

  @TempDir Path temp;
  private Folder sum;

  @BeforeEach
  void bundle() throws IOException {
    sum = Folder.sum(temp).settings("library = lib");
    original("(int) a + b").solution("out.println(Adder.add(in.nextLong(), in.nextLong()));");
    sum.call("bundle").exits(0);
  }

  private Folder original(String result) throws IOException {
    return sum.with("lib/Adder.java", ADDER.formatted(result));
  }

  private Call submit() {
    return sum.call("check", "--output", sum.file("out"));
  }

  @Test
  void theCurrentCodeIsHandedOverAndTheOldCopyIsNotFit() throws IOException {
    original("(int) a  +  b /* Only the layout differs. */").call("check").exits(0);
    original("b + a").call("check").exits(1).says("copy of Adder.java below this line is out of");
    submit().exits(0);
    assertTrue(sum.read("out").contains("return b + a;"));
    sum.call("bundle").exits(0);
    sum.call("check").exits(0);
  }

  @Test
  void aCopyServesForAnOriginalThatIsGoneButNotForABrokenOne() throws IOException {
    original("oops");
    submit().exits(1).says("Adder.java:1: error");
    String bundled = sum.without("lib/Adder.java").read("Main.java");
    submit().exits(0);
    sum.call("bundle").refuses("no library has Adder");
    assertEquals(bundled, sum.read("Main.java"));
  }

  @Test
  void anEditedCopyStandsUntilItsOriginalChangesToo() throws IOException {
    sum.with("Main.java", sum.read("Main.java").replace("(int) a + b", "b + a"));
    submit().exits(0);
    assertTrue(sum.read("out").contains("return b + a;"));
    original("a + b").without("out");
    submit().refuses("edits below");
    assertFalse(Files.exists(sum.file("out")));
  }
}
