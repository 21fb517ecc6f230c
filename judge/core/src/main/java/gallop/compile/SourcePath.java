package gallop.compile;

import gallop.problem.Problem;
import gallop.problem.Role;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Finds the classes that a file uses and does not hold: beside it, in a library, or in the kit. */
public final class SourcePath {
  /** Runs javac on the first unit. It loads those of the others that it needs. */
  public interface Step<T> {
    T apply(List<Unit> units) throws IOException;
  }

  private static final Pattern MISSING_NAME = Pattern.compile("symbol: +\\w+ (\\w+)");

  private final Problem problem;
  private final Source solution;
  private final Set<Path> foldersRead = new LinkedHashSet<>();
  private final Map<Path, ClassIndex> folders = new HashMap<>();
  // Null until a file does not compile alone.
  private ClassIndex library;

  public SourcePath(Problem problem, Source solution) {
    this.problem = problem;
    this.solution = solution;
  }

  /** Tries the file alone, as a judge would, and then with its dependencies. */
  public <T> T compile(Source source, Step<T> step) throws IOException {
    Unit unit = Unit.alone(source);
    try {
      return step.apply(List.of(unit));
    } catch (CompileException alone) {
      if (source.isAsPasted()) {
        throw alone;
      }
      List<Unit> units = dependencies(source);
      if (units.size() == 1) {
        throw withHints(alone, source);
      }
      try {
        return step.apply(units);
      } catch (CompileException e) {
        throw withHints(e, source);
      }
    }
  }

  /** The files that the source may need, itself first. */
  public List<Unit> dependencies(Source source) throws IOException {
    String own = new SourceOutline(source.decoded()).packageName;
    return new Dependencies(source, wanted -> indexes(source, own, wanted)).units();
  }

  /** The same for a file with no problem around it. It sees only these libraries and the kit. */
  public static List<Unit> dependencies(Source source, List<Path> libraries) throws IOException {
    ClassIndex index = new ClassIndex(libraries, true, new HashSet<>());
    return new Dependencies(source, wanted -> List.of(index)).units();
  }

  /** The folders in which the problem's programs look for classes. */
  public static Set<Path> foldersOf(Problem problem, Source solution) throws IOException {
    SourcePath path = new SourcePath(problem, solution);
    path.dependencies(solution);
    for (Role role : Role.values()) {
      Optional<Path> file = problem.javaFile(role);
      if (file.isPresent()) {
        path.dependencies(Source.read(file.get()));
      }
    }
    return path.foldersRead;
  }

  /** Where a file is named for a class that javac has not found, this adds why it was no use. */
  private CompileException withHints(CompileException failure, Source source) {
    String own = new SourceOutline(source.decoded()).packageName;
    Set<String> lines = new LinkedHashSet<>(List.of(failure.getMessage()));
    for (Matcher missing = MISSING_NAME.matcher(failure.getMessage()); missing.find(); ) {
      String name = missing.group(1);
      indexes(source, own, own).stream()
          .flatMap(index -> index.named(name).stream())
          .filter(entry -> !entry.declares(own, name))
          .findFirst()
          .ifPresent(
              entry -> lines.add(entry.source.file() + " " + obstacle(entry.outline(), name)));
    }
    return new CompileException(String.join("\n", lines), failure.line());
  }

  private static String obstacle(SourceOutline file, String name) {
    if (!file.topLevel.contains(name)) {
      return "cannot be read, or declares no class " + name + ".";
    }
    return file.packageName.isEmpty()
        ? "has no package line, so Java hides it from a class in a package; give it one."
        : "is in a package; write import " + file.packageName + "." + name + ";";
  }

  /** Where a class of a package may be: under the file's root, the solution's, or in a library. */
  private List<ClassIndex> indexes(Source from, String ownPackage, String wanted) {
    List<ClassIndex> indexes = new ArrayList<>();
    Path nearest = wanted.equals(ownPackage) ? from.folder() : below(from.root(), wanted);
    for (Path folder : List.of(nearest, below(solution.root(), wanted))) {
      indexes.add(
          folders.computeIfAbsent(folder, key -> new ClassIndex(List.of(key), false, foldersRead)));
    }
    if (library == null) {
      List<Path> roots = new ArrayList<>();
      problem.settings().library().forEach(name -> roots.add(libraryFolder(name)));
      roots.addAll(usersLibrary());
      library = new ClassIndex(roots, true, foldersRead);
    }
    indexes.add(library);
    return indexes;
  }

  private static Path below(Path root, String packageName) {
    return root.resolve(packageName.replace('.', '/'));
  }

  /** The library in the user's own folder, if the launcher has named that folder. */
  public static List<Path> usersLibrary() {
    Path folder = Path.of(System.getProperty("gallop.config", ""), "library");
    return folder.isAbsolute() ? List.of(folder) : List.of();
  }

  private Path libraryFolder(String name) {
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
