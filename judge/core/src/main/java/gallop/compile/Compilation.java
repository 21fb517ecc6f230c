package gallop.compile;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;

/** One run of javac. It first finds what every name means, and can then generate the classes. */
public final class Compilation implements AutoCloseable {
  // More would push the first off the screen, and are often only its consequences.
  private static final int MOST_ERRORS_SHOWN = 4;

  private final List<Unit> units;
  private final int release;
  private final MemoryFiles files;
  private final DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
  private final JavacTask task;
  private final Map<CompilationUnitTree, Unit> trees = new LinkedHashMap<>();
  private TypeElement entry;

  private Compilation(List<Unit> units, int release) throws IOException {
    this.units = units;
    this.release = release;
    files = new MemoryFiles(Javac.onlyTheJdk(), units);
    task = Javac.task(files.start(), files, diagnostics, "--release", Integer.toString(release));
    task.addTaskListener(
        new TaskListener() {
          @Override
          public void finished(TaskEvent event) {
            if (event.getKind() == TaskEvent.Kind.PARSE) {
              trees.put(event.getCompilationUnit(), files.unitOf(event.getSourceFile()));
            }
          }
        });
  }

  /** Checks the first unit, and those of the others that it turns out to need. */
  public static Compilation analyze(List<Unit> units, int release) throws IOException {
    Compilation compilation = new Compilation(units, release);
    try {
      compilation.analyze();
      return compilation;
    } catch (CompileException e) {
      compilation.close();
      throw e;
    }
  }

  /** The same for a file that may have errors and no main method. Its first class is the entry. */
  public static Compilation analyzeUnfinished(List<Unit> units, int release) throws IOException {
    Compilation compilation = new Compilation(units, release);
    compilation.resolveNames();
    TreePath file = new TreePath(compilation.trees.keySet().iterator().next());
    Tree first =
        file.getCompilationUnit().getTypeDecls().stream()
            .filter(ClassTree.class::isInstance)
            .findFirst()
            .orElseThrow();
    compilation.entry =
        (TypeElement) Trees.instance(compilation.task).getElement(new TreePath(file, first));
    return compilation;
  }

  private void resolveNames() throws IOException {
    try {
      task.analyze();
    } catch (IllegalStateException e) {
      throw gaveUp(e);
    }
  }

  private void analyze() throws IOException {
    resolveNames();
    for (Unit unit : trees.values()) {
      unit.source().requireReadable();
    }
    failOnErrors();
    Source source = units.get(0).source();
    boolean inProject = trees.size() > 1 || source.liesInItsPackage();
    entry = EntryPoint.find(source, task, trees.keySet().iterator().next(), release, inProject);
  }

  Build generate() throws IOException {
    String name = entry.getQualifiedName().toString();
    try {
      task.generate();
    } catch (IllegalStateException e) {
      throw gaveUp(e);
    }
    failOnErrors();
    return new Build(new Classes(name, files.classes), units.get(0), files.origins);
  }

  public int release() {
    return release;
  }

  public JavacTask task() {
    return task;
  }

  /** The files that were needed, the first unit first. */
  public Map<CompilationUnitTree, Unit> trees() {
    return trees;
  }

  /** The class to start. */
  public TypeElement entry() {
    return entry;
  }

  public CompileException fault(TreePath place, String causeAndRemedy) {
    CompilationUnitTree file = place.getCompilationUnit();
    long start = Trees.instance(task).getSourcePositions().getStartPosition(file, place.getLeaf());
    return trees.get(file).source().fault(file.getLineMap().getLineNumber(start), causeAndRemedy);
  }

  /** javac itself has crashed, as it does on an expression that is nested thousands deep. */
  private CompileException gaveUp(IllegalStateException crash) {
    return units
        .get(0)
        .source()
        .fault(1, "javac gave up with " + crash.getCause() + "; simplify the longest expression");
  }

  private void failOnErrors() {
    List<Diagnostic<? extends JavaFileObject>> found = Javac.errors(diagnostics);
    if (found.isEmpty()) {
      return;
    }
    List<String> errors = found.stream().map(this::describe).toList();
    String message =
        String.join("\n", errors.subList(0, Math.min(errors.size(), MOST_ERRORS_SHOWN)));
    if (errors.size() > MOST_ERRORS_SHOWN) {
      message += "\n... and " + (errors.size() - MOST_ERRORS_SHOWN) + " more errors";
    }
    throw new CompileException(message, found.get(0).getLineNumber());
  }

  /** javac quotes the faulty line. This takes the imports that we added out of the quote. */
  private String describe(Diagnostic<? extends JavaFileObject> error) {
    String text = error.toString();
    for (Unit unit : units) {
      String added = unit.added();
      if (!added.isEmpty() && text.contains("\n" + added)) {
        text = text.replace("\n" + added, "\n").replace("\n" + " ".repeat(added.length()), "\n");
      }
      text = text.replace(added, "");
    }
    return text;
  }

  @Override
  public void close() throws IOException {
    files.close();
  }
}
