package gallop.submit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeParameterTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import gallop.compile.Kit;
import gallop.compile.MarkedSource;
import gallop.compile.Source;
import gallop.compile.SourcePath;
import gallop.compile.Unit;
import gallop.problem.SetupException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;

/** Writes the library classes that a file uses, and those that they use, below its marker line. */
public final class Bundler {
  private static final Pattern REST_OF_LINE = Pattern.compile("[ \\t]*(//.*)?\\r?\\n");
  private static final String BOM = "\uFEFF";

  private final MarkedSource source;
  private final Syntax own;
  private final String newline;
  private final Charset charset;
  // Those of other files, which win over the kit's of their names.
  private final Set<String> usersClasses = new HashSet<>();
  private final Set<String> topLevelNames = new HashSet<>();
  private final Set<String> declared = new HashSet<>();
  private final Map<String, LibraryClass> used = new TreeMap<>();

  /**
   * The whole file after bundling.
   *
   * @param classes the library classes in it
   * @param note what was passed over
   */
  public record Result(Source source, Set<String> classes, Optional<String> note) {}

  /** The file holds work of the user's that bundling would destroy. */
  public static final class EditedException extends SetupException {
    private static final long serialVersionUID = 1;

    EditedException(String place) {
      super(
          place,
          "there are edits below this marker line, which bundling would lose;"
              + " move the classes that you changed or added above it, or delete all below it");
    }
  }

  Bundler(Source whole) throws IOException {
    // Latin-1 carries any bytes there and back, so text that is not UTF-8 stays as it is too.
    charset = whole.charset().orElse(ISO_8859_1);
    String text = new String(whole.bytes(), charset);
    Path file = whole.file();
    source = MarkedSource.split(text);
    own = new Syntax(file, source.own());
    newline = text.contains("\r\n") ? "\r\n" : "\n";
    if (!own.errors().isEmpty()) {
      throw new SetupException(
          file + ":" + own.errors().get(0).getLineNumber(),
          "has a syntax error; mend it ('test' shows it), then bundle");
    } else if (isEditedBelow()) {
      throw new EditedException(file + ":" + (source.own().lines().count() + 1));
    }
  }

  /** Whether there is anything below the marker that a bundler did not write. */
  private boolean isEditedBelow() throws IOException {
    if (source.marker().isEmpty() || source.isIntact()) {
      return false;
    }
    // Whole classes may have been taken out, to be changed above the marker.
    String rest = MarkedSource.normal(source.below()).replaceAll("(?m)^static (?=final class)", "");
    for (String type : rest.split("(?<=\n}\n)", -1)) {
      if (!type.isBlank() && !LibraryClass.isAsReleased(type)) {
        return true;
      }
    }
    return false;
  }

  /** Writes whole classes of the kit. The file need not compile, as a template may not. */
  public static Result bundle(Source source) throws IOException {
    Bundler bundler = new Bundler(source);
    bundler.usersFiles(source, new SourcePath());
    return bundler.withKit(source);
  }

  /** The file with the kit's classes and no others, if that is all that it needs to compile. */
  public static Optional<Result> withKitAlone(Source source, String note) throws IOException {
    Result result = new Bundler(source).withKit(source);
    Syntax whole = new Syntax(source.file(), result.source().decoded());
    whole.resolve();
    return Optional.of(new Result(result.source(), result.classes(), Optional.of(note)))
        .filter(any -> whole.errors().isEmpty());
  }

  /** Finds the user's files that it may need, and leaves their names to them. */
  List<Unit> usersFiles(Source whole, SourcePath path) throws IOException {
    List<Unit> files =
        path.reach(new Source(whole.file(), source.own().getBytes(charset))).stream()
            .skip(1)
            .filter(unit -> !unit.isKits())
            .toList();
    files.forEach(unit -> usersClasses.addAll(unit.classes()));
    return files;
  }

  Result withKit(Source before) throws IOException {
    collect();
    String text = text();
    if (!used.isEmpty() && !Arrays.equals(before.bytes(), text.getBytes(charset))) {
      refuseClash(before.file(), text);
    }
    return new Result(
        new Source(before.file(), text.getBytes(charset)), used.keySet(), Optional.empty());
  }

  /** A copy whose original is gone may be the last one, so it must not be taken out. */
  void requireOriginals(Path file) throws IOException {
    for (ClassTree copy : new Syntax(file, source.below()).topLevelClasses()) {
      String name = copy.getSimpleName().toString();
      if (!Kit.has(name)
          && !usersClasses.contains(name)
          && !declared.contains(name)
          && own.names().stream().anyMatch(use -> use.getName().contentEquals(name))) {
        throw new SetupException(
            file, "no library has " + name + " now; move that class above the marker line");
      }
    }
  }

  /** The file with these classes below its marker, and those of their imports that it lacks. */
  Source with(Path file, List<String> needed, String classes, boolean trimmed) {
    SortedSet<String> imports = new TreeSet<>(needed);
    imports.removeIf(this::isImported);
    String text = classes.isEmpty() ? source.own() : text(imports, classes, trimmed);
    return new Source(file, text.getBytes(charset));
  }

  private boolean isImported(String wanted) {
    String name = wanted.replace("static ", "");
    return own.imports().contains(name)
        || own.imports().contains(name.substring(0, name.lastIndexOf('.')) + ".*");
  }

  /** A class of the user's stands in for the library's of that name, and it may not fit. */
  private void refuseClash(Path file, String text) throws IOException {
    Set<String> shared = new TreeSet<>(own.isCompact() ? declared : topLevelNames);
    shared.retainAll(
        used.values().stream().flatMap(type -> type.names().stream()).collect(Collectors.toSet()));
    shared.removeIf(
        name ->
            own.imports().stream().anyMatch(i -> i.startsWith("java.") && i.endsWith("." + name)));
    if (shared.isEmpty()) {
      return;
    }
    Syntax whole = new Syntax(file, text);
    whole.resolve();
    int libraryStart = MarkedSource.split(text).own().length();
    if (whole.errors().stream().anyMatch(error -> error.getPosition() >= libraryStart)) {
      throw new SetupException(
          file,
          "your class "
              + String.join(" or ", shared)
              + " clashes with the one that the library's code needs, so nothing was changed; rename yours");
    }
  }

  private void collect() throws IOException {
    own.topLevelClasses().forEach(type -> topLevelNames.add(type.getSimpleName().toString()));
    own.imports().forEach(name -> topLevelNames.add(Syntax.simpleName(name)));
    // A nested class hides the library's from the user's code, but not from the library.

    own.find(ClassTree.class)
        .forEach(path -> declared.add(((ClassTree) path.getLeaf()).getSimpleName().toString()));
    Set<String> lookalikes = lookalikes();
    for (IdentifierTree tree : own.names()) {
      String name = tree.getName().toString();
      if (!declared.contains(name) && !lookalikes.contains(name)) {
        use(name);
      }
    }
  }

  /**
   * The names of library classes that the file uses only for its variables and type parameters. A
   * class that joins the library must not turn up in a file with an array called Graph.
   */
  private Set<String> lookalikes() throws IOException {
    Set<String> names = new HashSet<>();
    for (TreePath path : own.find(Tree.class)) {
      if (path.getLeaf() instanceof VariableTree variable) {
        names.add(variable.getName().toString());
      } else if (path.getLeaf() instanceof TypeParameterTree parameter) {
        names.add(parameter.getName().toString());
      }
    }
    names.removeIf(name -> name.isEmpty() || !Kit.has(name));
    if (names.isEmpty()) {
      return names;
    }
    // Resolving changes a tree, so it is done on a second one.
    Syntax resolved = new Syntax(Path.of("Main.java"), source.own());
    Trees trees = Trees.instance(resolved.resolve());
    for (TreePath path : resolved.find(IdentifierTree.class)) {
      Element meant = trees.getElement(path);
      if (meant == null || meant instanceof TypeElement || meant instanceof PackageElement) {
        names.remove(path.getLeaf().toString());
      }
    }
    return names;
  }

  private void use(String name) throws IOException {
    if (!used.containsKey(name)
        && !topLevelNames.contains(name)
        && Kit.has(name)
        && !usersClasses.contains(name)) {
      LibraryClass found = new LibraryClass(name);
      used.put(name, found);
      for (String next : found.names()) {
        use(next);
      }
    }
  }

  private String text() {
    if (used.isEmpty()) {
      return source.own();
    }
    // Where the user has taken a name that the library needs, the library spells its own out.
    Map<String, String> qualified = new HashMap<>();
    for (String name : topLevelNames) {
      if (Class.forName(Object.class.getModule(), "java.lang." + name) != null) {
        qualified.put(name, "java.lang." + name);
      }
    }
    SortedSet<String> imports = new TreeSet<>();
    for (String needed : used.values().stream().flatMap(type -> type.imports().stream()).toList()) {
      String name = Syntax.simpleName(needed);
      if (own.imports().contains(needed)) {
        continue;
      }
      if (topLevelNames.contains(name)) {
        qualified.put(name, needed);
      } else if (!isImported(needed)) {
        imports.add(needed);
      }
    }
    String classes =
        used.values().stream().map(type -> type.body(qualified)).collect(Collectors.joining("\n"));
    if (own.isCompact()) {
      // There the classes are members, and a member that is not static needs an instance.
      classes = classes.replaceAll("(?m)^final class ", "static $0");
    }
    return text(imports, classes, false);
  }

  private String text(SortedSet<String> imports, String classes, boolean trimmed) {
    String gap = source.marker().isPresent() ? "" : source.own().endsWith("\n") ? "\n" : "\n\n";
    return withImports(imports)
        + (gap + MarkedSource.section(classes, trimmed)).replace("\n", newline);
  }

  private String withImports(SortedSet<String> imports) {
    SortedMap<Integer, String> additions = new TreeMap<>(Comparator.reverseOrder());
    for (String name : imports) {
      additions.merge(placeFor(name), "import " + name + ";" + newline, String::concat);
    }
    StringBuilder text = new StringBuilder(source.own());
    additions.forEach(
        (place, lines) -> text.insert(place, own.imports().isEmpty() ? lines + newline : lines));
    return text.toString();
  }

  /** In alphabetical order among the user's imports, where there are any. */
  private int placeFor(String name) {
    Tree last = own.unit().getPackage();
    for (ImportTree existing : own.unit().getImports()) {
      if (!existing.isStatic() && Syntax.imported(existing).compareTo(name) > 0) {
        return own.start(existing);
      }
      last = existing;
    }
    if (last == null) {
      return source.own().startsWith(BOM) ? 1 : 0;
    }
    Matcher rest = REST_OF_LINE.matcher(source.own()).region(own.end(last), source.own().length());
    return rest.lookingAt() ? rest.end() : own.end(last);
  }
}
