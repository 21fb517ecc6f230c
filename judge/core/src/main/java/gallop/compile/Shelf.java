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
final class Shelf {
  private static final int MOST_ENTRIES = 20_000;

  /** A file, which is skimmed when it first comes into question. */
  static final class Entry {
    final Source source;
    final String text;
    private Skim skim;

    Entry(Source source, String text) {
      this.source = source;
      this.text = text;
    }

    Skim skim() {
      if (skim == null) {
        skim = new Skim(text);
      }
      return skim;
    }

    boolean declares(String packageName, String name) {
      return skim().packageName.equals(packageName) && skim().topLevel.contains(name);
    }
  }

  // By the simple name of a class that each may declare; a file of that name comes first.
  private final Map<String, List<Entry>> byClass = new HashMap<>();
  // Other problems' solutions, mostly. Their further classes are no part of a library.
  private final List<Entry> programs = new ArrayList<>();

  /** Reads the folders, and if deep those below them, and adds each to the set. */
  Shelf(List<Path> roots, boolean deep, Set<Path> foldersRead) {
    List<Entry> entries = new ArrayList<>();
    for (Path root : roots) {
      for (Path file : javaFiles(root, deep, foldersRead)) {
        Entry entry = read(file);
        entries.add(entry);
        add(FilenameUtils.getBaseName(file.toString()), entry);
      }
    }
    for (Entry entry : entries) {
      if (entry.text.contains("void main")) {
        programs.add(entry);
      } else {
        entry.skim().topLevel.forEach(name -> add(name, entry));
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

  /** A file that cannot be read declares nothing. If it is missed, a hint names it. */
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
    for (Entry entry : named(name)) {
      if (entry.declares(packageName, name)) {
        return Optional.of(entry);
      }
    }
    return Optional.empty();
  }

  Stream<Entry> programsWith(String packageName, String name) {
    return programs.stream()
        .filter(entry -> entry.text.contains(name) && entry.declares(packageName, name));
  }
}
