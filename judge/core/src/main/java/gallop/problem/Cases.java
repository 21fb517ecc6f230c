package gallop.problem;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.StreamSupport;

/**
 * The cases in a folder, in natural order, in Gallop's layout or that of another tool.
 *
 * @param warnings a line for each file that looks like part of a case and was left out
 */
public record Cases(List<Case> all, List<String> warnings) {
  public static final int MOST_FILES = 50_000;

  public static Cases find(Path folder) throws IOException {
    if (!Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
      return new Cases(List.of(), List.of());
    }
    return new CaseFinder(folder, path -> false).find(false);
  }

  /**
   * Like {@link #find}, but passes over the folders with which a Kattis package tests its own
   * validators.
   *
   * @param mixed whether a NAME.in may take an answer with another tool's name, such as NAME.a
   */
  public static Cases findInPackage(Path folder, boolean mixed) throws IOException {
    Predicate<Path> notCases =
        path ->
            slashed(path.toAbsolutePath().normalize())
                .matches(".*/data/(invalid_[^/]*|valid_output)");
    return new CaseFinder(folder, notCases).find(mixed);
  }

  /** A path with slashes, so that a case has one name on every system. */
  public static String slashed(Path path) {
    return path.toString().replace(File.separatorChar, '/');
  }

  /**
   * Whether a file or folder of this name is hidden, or left behind by an archiver or an editor.
   */
  public static boolean isLitter(String name) {
    return name.startsWith(".") || name.equals("__MACOSX") || name.endsWith("~");
  }

  /** Whether any part of a relative path is such a name. */
  public static boolean isLitter(Path relative) {
    return StreamSupport.stream(relative.spliterator(), false)
        .anyMatch(name -> isLitter(name.toString()));
  }

  /** Those whose answers do not come from a reference. */
  public List<Case> answeredSmallestFirst() {
    return all.stream()
        .filter(next -> next.answer().isPresent() && !next.wasSaved())
        .sorted(Comparator.comparingLong(next -> next.input().toFile().length()))
        .toList();
  }

  /** Finds a case by its name, or by its input's path as a shell completes it. */
  public Case named(String name) {
    Path path = Path.of(name).toAbsolutePath().normalize();
    for (Case candidate : all) {
      if (name.equals(candidate.name())
          || name.equals(candidate.name() + ".in")
          || path.equals(candidate.input().toAbsolutePath().normalize())) {
        return candidate;
      }
    }
    List<String> some = all.stream().limit(8).map(Case::name).toList();
    throw new SetupException(
        "--case " + name,
        some.isEmpty()
            ? "there are no cases; make one with 'add'"
            : "no such case; use a name such as " + String.join(", ", some));
  }
}
