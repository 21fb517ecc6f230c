package gallop.submit;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import gallop.compile.Build;
import gallop.compile.Compilation;
import gallop.compile.CompileException;
import gallop.compile.Kit;
import gallop.compile.MarkedSource;
import gallop.compile.ProblemClasses;
import gallop.compile.Source;
import gallop.compile.SourcePath;
import gallop.compile.Unit;
import gallop.problem.Problem;
import gallop.problem.SetupException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Writes the library classes that a file uses below its marker line. The {@link Merger} makes their
 * text. This class sees to it that nothing of the user's is changed or lost.
 */
public final class Bundler {
  private static final Pattern REST_OF_LINE = Pattern.compile("[ \\t]*(//.*)?\\r?\\n");
  private static final Pattern KIT_CLASS = Pattern.compile("(?m)^final class (\\w+)");
  private static final String KIT_IMPORT = "import " + Kit.PACKAGE + "\\.\\w+;";
  private static final int RELEASE = ProblemClasses.NEWEST_RELEASE;

  private final Path file;
  private final MarkedSource marked;
  // The user's own code, which is all above the marker.
  private final Source own;
  private final Syntax syntax;

  /**
   * The whole file after bundling.
   *
   * @param classes the names of the classes below the marker
   * @param note why it holds only the kit's classes, if others were left out
   */
  public record Result(Source source, Set<String> classes, Optional<String> note) {}

  /** The file holds work of the user's that bundling would destroy. */
  public static final class EditedException extends SetupException {
    private static final long serialVersionUID = 1;

    EditedException(String place) {
      super(
          place,
          "there are edits below this marker line, which bundling would lose;"
              + " move the classes that you changed or added above it, and delete the rest");
    }
  }

  public Bundler(Source source) throws IOException {
    file = source.file();
    marked = MarkedSource.split(source.decoded());
    own = Splice.withoutBundle(source);
    try {
      own.requireReadable();
    } catch (CompileException e) {
      throw new SetupException(e.getMessage());
    }
    syntax = new Syntax(file, marked.own());
    if (!syntax.errors().isEmpty()) {
      throw new SetupException(
          file + ":" + syntax.errors().get(0).getLineNumber(),
          "has a syntax error; fix it ('test' shows it), then bundle");
    } else if (!marked.isIntact() && !holdsOnlyKitClasses(marked.below())) {
      throw new EditedException(file + ":" + (marked.own().lines().count() + 1));
    }
  }

  /** Moving a class above the marker breaks the checksum, but the rest may still be the kit's. */
  private static boolean holdsOnlyKitClasses(String bundle) throws IOException {
    String classes = MarkedSource.normal(bundle).replaceAll("(?m)^static (?=final class)", "");
    for (String type : classes.split("(?<=\n}\n)", -1)) {
      Matcher name = KIT_CLASS.matcher(type);
      String original = name.find() && Kit.has(name.group(1)) ? Kit.text(name.group(1)) : "";
      if (!MarkedSource.normal(original).endsWith(MarkedSource.normal(type))) {
        return false;
      }
    }
    return true;
  }

  /** Writes the kit's classes into a template, but for those that the user's library replaces. */
  public Source forTemplate() throws IOException {
    List<Unit> units = SourcePath.dependencies(own.tidied(), SourcePath.usersLibrary());
    return withKit(units.stream().filter(unit -> !isUsersOtherFile(unit)).toList());
  }

  /** Writes the classes that the file uses, from the kit and from the user's other files. */
  public Result bundle(Problem problem, boolean trims) throws IOException {
    SourcePath path = new SourcePath(problem, own);
    List<Unit> units = path.dependencies(own.tidied());
    List<Unit> usersFiles = units.stream().filter(this::isUsersOtherFile).toList();
    requireOriginals(units);
    if (!trims && usersFiles.isEmpty()) {
      return result(withKit(units), Optional.empty());
    }
    try (Compilation program =
        path.compile(own.tidied(), found -> Compilation.analyze(inOwnPackage(found), RELEASE))) {
      return result(withAll(program, trims), Optional.empty());
    } catch (CompileException e) {
      // A file nearby may merely share its name with a class of the kit.
      String note =
          "%s does not compile with %s, so it holds the kit's classes alone"
              .formatted(file, Build.list(usersFiles));
      String refusal =
          "it does not compile, so what it uses is not known; fix it ('test' shows how), then bundle";
      return withKitAlone(note)
          .filter(any -> !trims)
          .orElseThrow(() -> new SetupException(file, refusal));
    }
  }

  /** The file with the kit's classes and no others, if that is all that it needs to compile. */
  public Optional<Result> withKitAlone(String note) throws IOException {
    Source bundled = withKit(SourcePath.dependencies(own.tidied(), List.of()));
    return errorLines(bundled).isEmpty()
        ? Optional.of(result(bundled, Optional.of(note)))
        : Optional.empty();
  }

  private static Result result(Source bundled, Optional<String> note) throws IOException {
    return new Result(bundled, BundledCopies.classesIn(bundled).keySet(), note);
  }

  private boolean isUsersOtherFile(Unit unit) {
    return !unit.isKits() && !unit.source().file().equals(file);
  }

  /** A copy whose original is gone may be the last one, so it must not be taken out. */
  private void requireOriginals(List<Unit> units) throws IOException {
    Set<String> available = new HashSet<>(ownClasses());
    units.forEach(unit -> available.addAll(unit.classes()));
    Set<String> copies = new Syntax(file, marked.below()).classesByName().keySet();
    for (TreePath use : syntax.find(IdentifierTree.class)) {
      String name = use.getLeaf().toString();
      if (copies.contains(name) && !available.contains(name) && !Kit.has(name)) {
        throw new SetupException(
            file, "no library has " + name + " now; move that class above the marker line");
      }
    }
  }

  private List<String> ownClasses() {
    return syntax.find(ClassTree.class).stream()
        .map(path -> ((ClassTree) path.getLeaf()).getSimpleName().toString())
        .toList();
  }

  /** Writes whole classes of the kit. The user's code need not compile yet. */
  private Source withKit(List<Unit> units) throws IOException {
    if (units.size() == 1 || syntax.topLevelClasses().isEmpty()) {
      return own;
    }
    Source bundled;
    try (Compilation program = Compilation.analyzeUnfinished(inOwnPackage(units), RELEASE)) {
      bundled = write(Merger.forBundle(program, false), false);
    } catch (CompileException e) {
      throw new SetupException(e.getMessage());
    }
    List<String> shared =
        units.stream()
            .flatMap(unit -> unit.classes().stream())
            .filter(ownClasses()::contains)
            .toList();
    long marker = MarkedSource.split(bundled.decoded()).own().lines().count();
    if (!shared.isEmpty() && errorLines(bundled).stream().anyMatch(line -> line > marker)) {
      throw new SetupException(
          file,
          "your class "
              + String.join(" or ", shared)
              + " clashes with the one that the library's code needs, so nothing was changed; rename yours");
    }
    return bundled;
  }

  private Source withAll(Compilation program, boolean trims) throws IOException {
    Merger merger = Merger.forBundle(program, trims);
    if (!merger.leavesOwnCodeAlone()) {
      throw new SetupException(
          file,
          "bundling cannot add a class of another package, as your own code would have to change; 'check --output' makes such a file");
    }
    Source bundled = write(merger, trims);
    try {
      merger.requireSameMeaning(bundled);
    } catch (CompileException e) {
      throw new SetupException(file, "was not changed, as " + e.getMessage());
    }
    return bundled;
  }

  /**
   * Moves the kit's classes into the file's package, where they will be after bundling. The kit's
   * code then uses the user's version of a class. It cannot move if other packages import it.
   */
  private List<Unit> inOwnPackage(List<Unit> units) {
    String target = units.get(0).packageName();
    List<Unit> users = units.stream().filter(unit -> !unit.isKits()).toList();
    if (!users.stream().allMatch(unit -> unit.packageName().equals(target))) {
      return units;
    }
    Set<String> taken = new HashSet<>(syntax.classesByName().keySet());
    users.forEach(unit -> taken.addAll(unit.classes()));
    StringBuilder header = new StringBuilder(target.isEmpty() ? "" : "package " + target + ";");
    // The kit's Math must stay the JDK's, even if the user has a class of that name.
    taken.stream()
        .filter(name -> Class.forName(Object.class.getModule(), "java.lang." + name) != null)
        .forEach(name -> header.append("import java.lang." + name + ";"));
    List<Unit> moved = new ArrayList<>();
    for (Unit unit : units) {
      String text = unit.text().replace(Kit.PACKAGE_LINE, header).replaceAll(KIT_IMPORT, "");
      if (!unit.isKits() || Collections.disjoint(unit.classes(), taken)) {
        moved.add(new Unit(unit.source(), text, target, unit.classes(), unit.added()));
      }
    }
    return moved;
  }

  private List<Long> errorLines(Source bundled) throws IOException {
    Syntax whole = new Syntax(file, bundled.tidied().decoded());
    whole.resolve();
    return whole.errors().stream().map(error -> error.getLineNumber()).toList();
  }

  /** The user's own code, with the imports that the library needs, the marker and the classes. */
  private Source write(Merger merger, boolean trims) throws IOException {
    String classes = Merger.text(Merger.join(List.of(merger.usersLines(), merger.kitsLines())));
    if (classes.isEmpty()) {
      return own;
    }
    String text = own.decoded();
    String gap = marked.marker().isPresent() ? "" : text.endsWith("\n") ? "\n" : "\n\n";
    String imports =
        merger.importsOfLibrary().stream()
            .filter(name -> !isImported(name))
            .map(name -> "import " + name + ";\n")
            .collect(Collectors.joining());
    if (!imports.isEmpty() && syntax.imports().isEmpty()) {
      imports += "\n";
    }
    String newline = text.contains("\r\n") ? "\r\n" : "\n";
    String section = gap + MarkedSource.section(classes, trims);
    Source bundled = Splice.insert(own, text.length(), section.replace("\n", newline));
    return Splice.insert(bundled, endOfHeader(), imports.replace("\n", newline));
  }

  private boolean isImported(String wanted) {
    String name = wanted.replace("static ", "");
    return syntax.imports().contains(name)
        || syntax.imports().contains(name.substring(0, name.lastIndexOf('.')) + ".*");
  }

  /** The offset after the last import, or else after the package line. */
  private int endOfHeader() {
    List<? extends Tree> imports = syntax.unit().getImports();
    Tree last = imports.isEmpty() ? syntax.unit().getPackage() : imports.get(imports.size() - 1);
    if (last == null) {
      return 0;
    }
    Matcher rest = REST_OF_LINE.matcher(marked.own().substring(syntax.end(last)));
    return syntax.end(last) + (rest.lookingAt() ? rest.end() : 0);
  }
}
