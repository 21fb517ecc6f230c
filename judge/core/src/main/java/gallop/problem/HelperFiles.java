package gallop.problem;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;

/** Finds a helper's source by its name, such as Reference.java or checker.cpp, in any case. */
public final class HelperFiles {
  private static final int LARGEST_STUB = 2048;

  private HelperFiles() {}

  /** A stub does not count, so a file can be dropped in beside it. */
  static List<Path> in(Path folder, Role role) {
    return named(folder, role, "").stream().filter(file -> !isStub(file, role)).toList();
  }

  /** Passing over a checker.cpp.txt in silence could turn into a false pass. */
  static void refuseNearMisses(Path folder, Role role) {
    List<Path> near = named(folder, role, "\\.txt");
    if (!near.isEmpty() && in(folder, role).isEmpty()) {
      String meant = FilenameUtils.getBaseName(near.get(0).toString());
      throw new SetupException(
          near.get(0), "would not be read under this name; rename it to " + meant);
    }
  }

  private static List<Path> named(Path folder, Role role, String ending) {
    Pattern name = Pattern.compile("(?i)" + role + "\\.(java|cpp|cc|c|py)" + ending);
    return Stream.of(ArrayUtils.nullToEmpty(folder.toFile().list()))
        .filter(name.asMatchPredicate())
        .sorted()
        .map(folder::resolve)
        .toList();
  }

  /** Whether a generator or a reference is still as 'new' wrote it, white space aside. */
  static boolean isStub(Path file, Role role) {
    try {
      return role.precedesSolution()
          && Files.isRegularFile(file)
          && Files.size(file) < LARGEST_STUB
          && StringUtils.deleteWhitespace(Tidier.read(file))
              .equals(StringUtils.deleteWhitespace(new String(role.stub(), UTF_8)));
    } catch (IOException e) {
      return false; // Compiling it will name the cause.
    }
  }

  /** The file's extension, in lower case. */
  public static String language(Path file) {
    return StringUtils.substringAfterLast(file.toString(), '.').toLowerCase(Locale.ROOT);
  }
}
