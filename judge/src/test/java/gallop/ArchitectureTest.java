package gallop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;

/** Data flows one way, so each package may use only those before it. */
class ArchitectureTest {
  private static final Path SOURCES = Path.of("src/main/java/gallop");
  private static final Map<String, Set<String>> MAY_USE =
      Map.of(
          "problem", Set.of(),
          "run", Set.of("problem"),
          "verdict", Set.of("run", "problem"),
          "stress", Set.of("verdict", "run", "problem"),
          "submit", Set.of("run", "problem"),
          "intake", Set.of("problem"),
          "report", Set.of("stress", "submit", "intake", "verdict", "run", "problem"),
          "cli", Set.of("report", "stress", "submit", "intake", "verdict", "run", "problem"));

  @Test
  void packagesKeepTheirDirection() throws IOException {
    assertEquals(MAY_USE.keySet(), Set.of(SOURCES.toFile().list()));
    for (File file : FileUtils.listFiles(SOURCES.toFile(), new String[] {"java"}, true)) {
      String own = SOURCES.relativize(file.toPath()).getName(0).toString();
      Matcher use =
          Pattern.compile("(?<![\"\\w])gallop\\.([a-z]+)\\.")
              .matcher(Files.readString(file.toPath()));
      while (use.find()) {
        assertTrue(
            use.group(1).equals(own) || MAY_USE.get(own).contains(use.group(1)),
            file + " uses " + use.group(1));
      }
    }
  }
}
