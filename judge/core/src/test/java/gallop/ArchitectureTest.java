package gallop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;

/** Maven keeps the modules apart. This holds what it cannot: the order and the size of the core. */
class ArchitectureTest {
  private static final Path SOURCES = Path.of("src/main/java/gallop");
  private static final List<String> ORDER =
      List.of("problem", "compile", "run", "verdict", "report");
  private static final int MOST_LINES = 8500;

  private static Collection<File> files() {
    return FileUtils.listFiles(SOURCES.toFile(), new String[] {"java"}, true);
  }

  @Test
  void eachPackageUsesOnlyThoseBeforeIt() throws IOException {
    assertEquals(Set.copyOf(ORDER), Set.of(SOURCES.toFile().list()));
    for (File file : files()) {
      int own = ORDER.indexOf(SOURCES.relativize(file.toPath()).getName(0).toString());
      Matcher use =
          Pattern.compile("(?<![\"\\w])gallop\\.([a-z]+)\\.")
              .matcher(Files.readString(file.toPath()));
      while (use.find()) {
        assertTrue(ORDER.indexOf(use.group(1)) <= own, file + " uses " + use.group(1));
      }
    }
  }

  @Test
  void theCoreStaysSmall() throws IOException {
    int lines = 0;
    for (File file : files()) {
      lines += Files.readAllLines(file.toPath()).size();
    }
    assertTrue(lines <= MOST_LINES, "the core has " + lines + " lines");
  }
}
