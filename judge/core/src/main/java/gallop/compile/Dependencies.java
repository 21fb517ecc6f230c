package gallop.compile;

import gallop.compile.ClassIndex.Entry;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * The files that a program could need: those whose classes it names, and so on from there. They are
 * known before javac starts, so they can be the cache's key. The kit comes after the JDK and the
 * user's classes, so that a class which a later release adds changes no program's meaning.
 */
final class Dependencies {
  private final Function<String, List<ClassIndex>> indexesOfPackage;
  private final Entry start;
  private final List<Entry> files = new ArrayList<>();
  // The classes for which each file was taken, and the kit's classes that it uses.
  private final Map<Entry, Set<String>> classes = new HashMap<>();
  private final Map<Entry, Set<String>> kitImports = new HashMap<>();
  private final Map<String, Entry> kit = new HashMap<>();
  private final Map<String, List<ClassIndex>> indexes = new HashMap<>();

  Dependencies(Source source, Function<String, List<ClassIndex>> indexesOfPackage) {
    this.indexesOfPackage = indexesOfPackage;
    // Leave out the bundled copies, as the rest of the library would not accept their types.
    MarkedSource marked = MarkedSource.split(source.decoded());
    start = new Entry(source, marked.isIntact() ? marked.own() : source.decoded());
    files.add(start);
  }

  List<Unit> units() throws IOException {
    for (int next = 0; next < files.size(); next++) {
      Entry file = files.get(next);
      for (String name : file.outline().names) {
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
    if (file != start && file.outline().headerEnd == 0) {
      // A file with neither package nor imports may be written to be pasted below a solution's.
      added += "import java.io.*;import java.util.*;";
    }
    return new Unit(
        file.source,
        new StringBuilder(file.text).insert(file.outline().headerEnd, added).toString(),
        file.outline().packageName,
        classes.getOrDefault(file, Set.of()),
        added);
  }

  private void follow(Entry file, String name) throws IOException {
    String simple = StringUtils.substringBefore(name, '.');
    if (!file.outline().topLevel.contains(simple) && !file.outline().imported.contains(simple)) {
      followSimple(file, simple);
    }
    for (int dot = name.indexOf('.'); dot >= 0; dot = name.indexOf('.', dot + 1)) {
      take(name.substring(0, dot), StringUtils.substringBefore(name.substring(dot + 1), '.'));
    }
  }

  private void followSimple(Entry file, String name) throws IOException {
    SourceOutline outline = file.outline();
    if (outline.packageName.equals(Kit.PACKAGE)) {
      takeFromKit(name);
      return;
    } else if (find(outline.packageName, name).filter(Entry::isProgram).isPresent()
        && isFromJdk(outline, name)) {
      return; // The solution of a problem called Queue must not hide java.util.Queue.
    }
    boolean found = take(outline.packageName, name);
    for (String prefix : outline.wildcardImports) {
      found = found || take(prefix, name) || isNestedIn(prefix, name);
    }
    if (!found && !outline.declared.contains(name) && Kit.has(name) && !isFromJdk(outline, name)) {
      takeFromKit(name);
      kitImports.computeIfAbsent(file, key -> new TreeSet<>()).add(name);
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
    for (ClassIndex index : indexes.computeIfAbsent(packageName, indexesOfPackage)) {
      Optional<Entry> found = index.find(packageName, name);
      if (found.isPresent()) {
        // The program's own file is indexed too, with the bundled copies that we leave out.
        return found.filter(file -> !file.source.isSameFile(start.source));
      }
    }
    return Optional.empty();
  }

  private boolean isNestedIn(String type, String name) {
    return find(
            StringUtils.substringBeforeLast(type, "."), StringUtils.substringAfterLast(type, '.'))
        .filter(outer -> outer.outline().declared.contains(name))
        .isPresent();
  }

  private static boolean isFromJdk(SourceOutline file, String name) {
    return Character.isUpperCase(name.charAt(0))
        && Stream.concat(Stream.of("java.lang"), file.wildcardImports.stream())
            .map(prefix -> prefix.replace('.', '/') + "/" + name + ".class")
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
