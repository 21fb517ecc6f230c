package gallop.intake;

import gallop.problem.Case;
import gallop.problem.Cases;
import gallop.problem.SetupException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Finds the packages at a path, which may be one package, a part of one, or a folder of many. */
public final class Packages {
  static final String[] KATTIS_FILES = {
    "problem.yaml", "domjudge-problem.ini", ".timelimit", "output_validator", "output_validators"
  };
  static final String[] HYDRO_FILES = {
    "testdata/config.yaml", "testdata/config.yml", "config.yaml", "config.yml"
  };

  private Packages() {}

  /** The source as a folder. A zip, or a file of FPS, is unpacked into the one that is given. */
  public static Path open(Path source, Path unpacked, Consumer<String> notes) throws IOException {
    if (Files.isDirectory(source)) {
      return unwrap(source);
    } else if (!Files.isRegularFile(source)) {
      throw new SetupException(source, "no such file or folder; check the name");
    } else if (FpsFile.isOne(source)) {
      FpsFile.unpack(source, unpacked);
      return unpacked;
    }
    Archive.unpack(source, unpacked, notes);
    for (Path file : entries(unwrap(unpacked))) {
      if (FpsFile.isOne(file)) {
        FpsFile.unpack(file, file.getParent());
        Files.delete(file);
      }
    }
    return unwrap(unpacked);
  }

  /** Archives mostly wrap everything in one folder. */
  private static Path unwrap(Path top) throws IOException {
    List<Path> all = entries(top);
    boolean wrapped = all.size() == 1 && Files.isDirectory(all.get(0));
    return wrapped && !all.get(0).endsWith("data") && !isRoot(top) ? all.get(0) : top;
  }

  /** The packages below a folder, or else the folder itself. */
  public static List<Path> in(Path folder) throws IOException {
    if (isRoot(rootOf(folder.toAbsolutePath().normalize()))) {
      return List.of(folder);
    }
    List<Case> cases = Cases.findInPackage(folder, true).all();
    List<Path> roots = rootsBelow(folder);
    if (roots.isEmpty()) {
      return List.of(folder);
    } else if (cases.stream()
        .filter(next -> next.answer().isPresent())
        .anyMatch(next -> roots.stream().noneMatch(next.input()::startsWith))) {
      throw new SetupException(
          folder, "holds cases beside the package " + roots.get(0) + "; name one");
    }
    return roots;
  }

  private static List<Path> rootsBelow(Path folder) throws IOException {
    List<Path> roots = new ArrayList<>();
    for (Path entry : entries(folder)) {
      if (isRoot(entry)) {
        roots.add(entry);
      } else if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
        roots.addAll(rootsBelow(entry));
      }
    }
    return roots;
  }

  /** The package that a folder is a part of, or else the folder itself. */
  static Path rootOf(Path folder) {
    for (Path part = folder; part.getParent() != null; part = part.getParent()) {
      if (part.endsWith("tests") && isGallops(part)) {
        return part;
      } else if (Stream.of("data", "testdata", "tests").anyMatch(part::endsWith)
          && (has(part.getParent(), KATTIS_FILES) || has(part.getParent(), "problem.xml"))) {
        return part.getParent();
      } else if (isRoot(part)) {
        break;
      }
    }
    return folder;
  }

  private static boolean isRoot(Path folder) {
    return isGallops(folder)
        || isGallops(folder.resolve("tests"))
        || has(folder, KATTIS_FILES)
        || has(folder, HYDRO_FILES)
        || has(folder, "info.toml", "problem.xml", "init.yml");
  }

  static boolean isGallops(Path tests) {
    return has(tests, "problem.properties", "Reference.java", "Checker.java", "Interactor.java");
  }

  static boolean has(Path folder, String... names) {
    return Stream.of(names).anyMatch(name -> Files.exists(folder.resolve(name)));
  }

  private static List<Path> entries(Path folder) throws IOException {
    try (Stream<Path> list = Files.list(folder)) {
      return list.filter(path -> !Cases.isLitter(path.getFileName())).sorted().toList();
    }
  }
}
