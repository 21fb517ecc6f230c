package gallop.compile;

import gallop.compile.Shelf.Entry;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * The files that a program could need: those that its names may mean, and so on from there. They
 * are known before javac starts, so they are the cache's key. The kit comes after the JDK and the
 * user's classes, so that a class which a later release adds changes no program's meaning.
 */
final class Reach {
  private final SourcePath path;
  private final Set<String> missing;
  private final boolean hidesJdk;
  private final Entry start;
  private final List<Entry> files = new ArrayList<>();
  // The classes for which each file was taken, and the kit's classes that it uses.
  private final Map<Entry, Set<String>> classes = new HashMap<>();
  private final Map<Entry, Set<String>> kitImports = new HashMap<>();
  private final Map<String, Entry> kit = new HashMap<>();
  private final Map<String, List<Shelf>> shelves = new HashMap<>();

  /**
   * @param missing names that javac has not found, which are looked for in other programs too
   * @param hidesJdk whether a file may take a name that the program also has from the JDK
   */
  Reach(SourcePath path, Source source, Set<String> missing, boolean hidesJdk) {
    this.path = path;
    this.missing = missing;
    this.hidesJdk = hidesJdk;
    // Bundled copies would be other types than those that the rest of the library takes.
    MarkedSource marked = MarkedSource.split(source.decoded());
    start = new Entry(source, marked.isIntact() ? marked.own() : source.decoded());
    files.add(start);
  }

  List<Unit> units() throws IOException {
    for (int next = 0; next < files.size(); next++) {
      Entry file = files.get(next);
      for (String name : file.skim().names) {
        follow(file, name);
      }
    }
    return files.stream().map(this::unit).toList();
  }

  private Unit unit(Entry file) {
    String added =
        kitImports.getOrDefault(file, Set.of()).stream()
            .map(name -> "import " + Kit.PACKAGE + "." + name + ";")
            .collect(Collectors.joining());
    if (file != start && file.skim().headerEnd == 0) {
      // A file with neither package nor imports may be written to be pasted below a solution's.
      added += "import java.io.*;import java.util.*;";
    }
    return new Unit(
        file.source,
        new StringBuilder(file.text).insert(file.skim().headerEnd, added).toString(),
        file.skim().packageName,
        classes.getOrDefault(file, Set.of()),
        added);
  }

  private void follow(Entry file, String name) throws IOException {
    String simple = StringUtils.substringBefore(name, '.');
    if (!file.skim().topLevel.contains(simple) && !file.skim().imported.contains(simple)) {
      followSimple(file, simple);
    }
    for (int dot = name.indexOf('.'); dot >= 0; dot = name.indexOf('.', dot + 1)) {
      take(name.substring(0, dot), StringUtils.substringBefore(name.substring(dot + 1), '.'));
    }
  }

  private void followSimple(Entry file, String name) throws IOException {
    Skim skim = file.skim();
    if (skim.packageName.equals(Kit.PACKAGE)) {
      takeFromKit(name);
      return;
    } else if (!hidesJdk && isFromJdk(skim, name)) {
      return;
    }
    boolean found = take(skim.packageName, name);
    for (String whole : skim.importedWhole) {
      found = found || take(whole, name) || isNestedIn(whole, name);
    }
    if (found || skim.declared.contains(name)) {
      return;
    } else if (Kit.has(name) && !isFromJdk(skim, name)) {
      takeFromKit(name);
      kitImports.computeIfAbsent(file, key -> new TreeSet<>()).add(name);
    } else if (file == start && missing.contains(name)) {
      shelvesOf(skim.packageName).stream()
          .flatMap(shelf -> shelf.programsWith(skim.packageName, name))
          .filter(other -> Collections.disjoint(other.skim().topLevel, skim.topLevel))
          .findFirst()
          .ifPresent(other -> add(other, name));
    }
  }

  private boolean take(String packageName, String name) {
    if (start.declares(packageName, name)) {
      return true;
    }
    Optional<Entry> found = find(packageName, name);
    found.ifPresent(file -> add(file, name));
    return found.isPresent();
  }

  private Optional<Entry> find(String packageName, String name) {
    for (Shelf shelf : shelvesOf(packageName)) {
      Optional<Entry> found = shelf.find(packageName, name);
      if (found.isPresent()) {
        // The file on disk still has the bundled classes that were cut from the start.
        return found.filter(file -> !file.source.isSameFile(start.source));
      }
    }
    return Optional.empty();
  }

  private List<Shelf> shelvesOf(String packageName) {
    return shelves.computeIfAbsent(
        packageName, key -> path.shelves(start.source, start.skim().packageName, key));
  }

  private boolean isNestedIn(String type, String name) {
    return find(
            StringUtils.substringBeforeLast(type, "."), StringUtils.substringAfterLast(type, '.'))
        .filter(outer -> outer.skim().declared.contains(name))
        .isPresent();
  }

  private static boolean isFromJdk(Skim file, String name) {
    return Character.isUpperCase(name.charAt(0))
        && Stream.concat(Stream.of("java.lang"), file.importedWhole.stream())
            .map(whole -> whole.replace('.', '/') + "/" + name + ".class")
            .anyMatch(type -> ClassLoader.getPlatformClassLoader().getResource(type) != null);
  }

  private void takeFromKit(String name) throws IOException {
    if (!kit.containsKey(name) && Kit.has(name)) {
      Source source = Kit.inPackage(name);
      kit.put(name, new Entry(source, source.decoded()));
      add(kit.get(name), name);
    }
  }

  private void add(Entry file, String name) {
    if (!classes.containsKey(file)) {
      files.add(file);
    }
    classes.computeIfAbsent(file, key -> new TreeSet<>()).add(name);
  }
}
