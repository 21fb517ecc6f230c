package gallop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;

/** Data flows one way, so each package may use only those before it. */
class ArchitectureTest {
  private static final Path SOURCES = Path.of("src/main/java/gallop");
  private static final Map<String, Set<String>> MAY_USE =
      Map.ofEntries(
          Map.entry("problem", Set.of()),
          Map.entry("compile", Set.of("problem")),
          Map.entry("run", Set.of("compile", "problem")),
          Map.entry("verdict", Set.of("run", "compile", "problem")),
          Map.entry("watch", Set.of("verdict", "run", "compile", "problem")),
          Map.entry("input", Set.of("run", "problem")),
          Map.entry("warm", Set.of("input", "verdict", "run", "compile", "problem")),
          Map.entry("stress", Set.of("warm", "input", "verdict", "run", "compile", "problem")),
          Map.entry(
              "probe", Set.of("warm", "input", "watch", "verdict", "run", "compile", "problem")),
          Map.entry("submit", Set.of("compile", "problem")),
          Map.entry("intake", Set.of("problem")));

  @Test
  void packagesKeepTheirDirection() throws IOException {
    Set<String> others = new TreeSet<>(List.of(SOURCES.toFile().list()));
    others.removeAll(MAY_USE.keySet());
    assertEquals(Set.of("cli", "report"), others);
    for (File file : FileUtils.listFiles(SOURCES.toFile(), new String[] {"java"}, true)) {
      String own = SOURCES.relativize(file.toPath()).getName(0).toString();
      Matcher use =
          Pattern.compile("(?<![\"\\w])gallop\\.([a-z]+)\\.")
              .matcher(Files.readString(file.toPath()));
      while (use.find()) {
        assertTrue(
            use.group(1).equals(own) || mayUse(own, use.group(1)), file + " uses " + use.group(1));
      }
    }
  }

  private static boolean mayUse(String own, String other) {
    return own.equals("cli")
        || (own.equals("report") ? MAY_USE.containsKey(other) : MAY_USE.get(own).contains(other));
  }
}
