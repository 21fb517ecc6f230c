package gallop.problem;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;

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
    return new CaseFinder(folder).find();
  }

  /** Like {@link #find}, but in a Kattis package it looks only where the cases are. */
  public static Cases findInPackage(Path folder) throws IOException {
    Path data = folder.resolve("data");
    if (!Files.isDirectory(data.resolve("sample")) && !Files.isDirectory(data.resolve("secret"))) {
      return find(folder);
    }
    Cases found = find(data);
    return new Cases(
        found.all.stream().filter(c -> !c.name().startsWith("invalid_")).toList(), found.warnings);
  }

  /**
   * Whether a file or folder of this name is hidden, or left behind by an archiver or an editor.
   */
  public static boolean isLitter(String name) {
    return name.startsWith(".") || name.equals("__MACOSX") || name.endsWith("~");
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
