package gallop.compile;

import gallop.problem.SetupException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Some Java files, among which a class is found by its name, whatever its file is called. */
final class ClassIndex {
  private static final int MOST_ENTRIES = 20_000;

  /** A file. Its outline is made when it is first needed. */
  static final class Entry {
    final Source source;
    final String text;
    private SourceOutline outline;

    Entry(Source source, String text) {
      this.source = source;
      this.text = text;
    }

    SourceOutline outline() {
      if (outline == null) {
        outline = new SourceOutline(text);
      }
      return outline;
    }

    boolean isProgram() {
      return text.contains("void main");
    }

    boolean declares(String packageName, String name) {
      return outline().packageName.equals(packageName) && outline().topLevel.contains(name);
    }
  }

  // For each simple name, the files that may declare it. A file of that name comes first.
  private final Map<String, List<Entry>> byClass = new HashMap<>();

  /** Reads the folders, and if deep those below them. Each is added to foldersRead. */
  ClassIndex(List<Path> roots, boolean deep, Set<Path> foldersRead) {
    List<Entry> entries = new ArrayList<>();
    for (Path root : roots) {
      javaFiles(root, deep, foldersRead).forEach(file -> entries.add(read(file)));
    }
    for (Entry entry : entries) {
      add(FilenameUtils.getBaseName(entry.source.file().toString()), entry);
    }
    // A file with a main method is most likely another solution, whose other classes are its own.
    for (Entry entry : entries) {
      if (!entry.isProgram()) {
        entry.outline().topLevel.forEach(name -> add(name, entry));
      }
    }
  }

  private void add(String name, Entry entry) {
    byClass.computeIfAbsent(name, key -> new ArrayList<>()).add(entry);
  }

  /** The nearest first. Hidden folders are left out, and so are links that lead back. */
  private static List<Path> javaFiles(Path root, boolean deep, Set<Path> foldersRead) {
    List<Path> files = new ArrayList<>();
    List<Path> folders = new ArrayList<>(List.of(root));
    for (int next = 0, entries = 0; next < folders.size(); next++) {
      Path folder = folders.get(next);
      String[] names = folder.toAbsolutePath().toFile().list();
      if (names == null) {
        continue;
      }
      foldersRead.add(folder);
      entries += names.length;
      if (deep && entries > MOST_ENTRIES) {
        throw new SetupException(
            root,
            "holds over 20,000 files, too many for a library; name the folder of its sources");
      }
      for (String name : Stream.of(names).filter(any -> !any.startsWith(".")).sorted().toList()) {
        Path path = folder.resolve(name);
        if (name.endsWith(".java")) {
          files.add(path);
        } else if (deep && path.toFile().isDirectory() && !leadsBack(path.toFile())) {
          folders.add(path);
        }
      }
    }
    return files;
  }

  private static boolean leadsBack(File folder) {
    try {
      Path target = folder.getCanonicalFile().toPath();
      return folder
          .getAbsoluteFile()
          .getParentFile()
          .getCanonicalFile()
          .toPath()
          .startsWith(target);
    } catch (IOException e) {
      return true;
    }
  }

  /** A file that cannot be read declares nothing. If its class is needed, a hint names it. */
  private static Entry read(Path file) {
    try {
      Source source = Source.read(file).tidied();
      return new Entry(source, source.isMadeByCheck() ? "" : source.decoded());
    } catch (IOException | SetupException e) {
      return new Entry(new Source(file, new byte[0]), "");
    }
  }

  List<Entry> named(String name) {
    return byClass.getOrDefault(name, List.of());
  }

  Optional<Entry> find(String packageName, String name) {
    return named(name).stream().filter(entry -> entry.declares(packageName, name)).findFirst();
  }
}
