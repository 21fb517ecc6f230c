package gallop.compile;

import gallop.problem.Problem;
import gallop.problem.Role;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Where the classes are found that a file uses and does not hold. */
public final class SourcePath {
  /** Has javac take the first unit, and what it needs of the others. */
  public interface Step<T> {
    T apply(List<Unit> units) throws CompileException, IOException;
  }

  private final Optional<Problem> problem;
  private final Optional<Source> solution;
  private final Set<Path> foldersRead = new LinkedHashSet<>();
  private final Map<Path, Shelf> folders = new HashMap<>();
  // Null until a file does not compile alone.
  private Shelf library;

  public SourcePath(Problem problem, Source solution) {
    this.problem = Optional.of(problem);
    this.solution = Optional.of(solution);
  }

  /** Only the user's library, for a file that belongs to no problem yet. */
  public SourcePath() {
    problem = Optional.empty();
    solution = Optional.empty();
  }

  /**
   * Tries the file alone, as a judge would; then with all that Java's rules let it see; and last
   * without the files that are named like a class of the JDK, which may be other problems'.
   */
  public <T> T compile(Source source, Step<T> step) throws CompileException, IOException {
    Unit alone = Unit.alone(source);
    CompileException failure;
    try {
      return step.apply(List.of(alone));
    } catch (CompileException e) {
      failure = e;
    }
    if (source.isAsPasted() || failure.errors() == 0) {
      throw failure;
    }
    Set<String> missing = failure.missingNames();
    List<Unit> tried = List.of(alone);
    for (boolean hidesJdk : List.of(true, false)) {
      List<Unit> units = new Reach(this, source, missing, hidesJdk).units();
      if (units.size() > 1 && units.size() != tried.size()) {
        tried = units;
        try {
          return step.apply(units);
        } catch (CompileException e) {
          failure = hidesJdk || e.errors() <= failure.errors() ? e : failure;
        }
      }
    }
    throw failure.with(hints(source, failure.missingNames()));
  }

  /** The files that the source may need, itself first. */
  public List<Unit> reach(Source source) throws IOException {
    return new Reach(this, source, Set.of(), true).units();
  }

  /** The folders in which the problem's programs look for classes. */
  public static Set<Path> foldersOf(Problem problem, Source solution) throws IOException {
    SourcePath path = new SourcePath(problem, solution);
    path.reach(solution);
    for (Role role : Role.values()) {
      if (role != Role.SOLUTION && Files.isRegularFile(problem.javaFile(role))) {
        path.reach(Source.read(problem.javaFile(role)));
      }
    }
    return path.foldersRead;
  }

  /** Says why a file that has a missing name was of no use. */
  private List<String> hints(Source source, Set<String> missing) {
    String own = new Skim(source.decoded()).packageName;
    List<String> hints = new ArrayList<>();
    for (String name : missing) {
      shelves(source, own, own).stream()
          .flatMap(shelf -> shelf.named(name).stream())
          .filter(entry -> !entry.declares(own, name))
          .findFirst()
          .ifPresent(entry -> hints.add(entry.source.file() + " " + obstacle(entry.skim(), name)));
    }
    return hints;
  }

  private static String obstacle(Skim file, String name) {
    if (!file.topLevel.contains(name)) {
      return "cannot be read, or declares no class " + name + ".";
    }
    return file.packageName.isEmpty()
        ? "has no package line, so Java hides it from a class in a package; give it one."
        : "is in a package; write import " + file.packageName + "." + name + ";";
  }

  /** Where a class of a package may be: under the file's root, the solution's, or in a library. */
  List<Shelf> shelves(Source from, String ownPackage, String wanted) {
    List<Shelf> shelves = new ArrayList<>();
    if (problem.isPresent()) {
      Path folder = from.folder();
      Path root = from.root();
      for (Path place :
          new LinkedHashSet<>(
              List.of(
                  wanted.equals(ownPackage) ? folder : below(root, wanted),
                  below(solution.orElseThrow().root(), wanted)))) {
        shelves.add(
            folders.computeIfAbsent(place, key -> new Shelf(List.of(key), false, foldersRead)));
      }
    }
    if (library == null) {
      library = new Shelf(libraryFolders(), true, foldersRead);
    }
    shelves.add(library);
    return shelves;
  }

  private static Path below(Path root, String packageName) {
    return root.resolve(packageName.replace('.', '/'));
  }

  private List<Path> libraryFolders() {
    Path usual = Path.of(System.getProperty("gallop.config", ""), "library");
    return Stream.concat(
            problem.stream()
                .flatMap(own -> own.settings().library().stream().map(name -> folder(own, name))),
            Stream.of(usual).filter(Path::isAbsolute))
        .toList();
  }

  private static Path folder(Problem problem, String name) {
    String home =
        StringUtils.defaultIfEmpty(System.getenv("HOME"), System.getProperty("user.home"));
    Path folder =
        problem
            .folder()
            .resolve(name.startsWith("~/") ? home + name.substring(1) : name)
            .normalize();
    if (!Files.isDirectory(folder)) {
      throw problem
          .settingsFile()
          .error(
              "library",
              "the library "
                  + folder
                  + " is not a folder; name it from the problem's folder, not from tests/");
    }
    return folder;
  }
}
