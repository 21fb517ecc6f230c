package gallop.submit;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import gallop.compile.Compilation;
import gallop.compile.Javac;
import gallop.compile.Source;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;

/** The syntax tree of one file, from javac's parser, and the few questions that we ask of it. */
final class Syntax {
  private final CompilationUnitTree unit;
  private final SourcePositions positions;
  private final JavacTask task;
  private final DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
  private boolean resolved;

  Syntax(Path file, String text) throws IOException {
    JavaFileObject source = new Source(file, new byte[0]).forJavac(text);
    task = Javac.task(source, Javac.onlyTheJdk(), diagnostics);
    unit = task.parse().iterator().next();
    positions = Trees.instance(task).getSourcePositions();
  }

  /** Has javac find what each name means. It adds implicit members to the tree as it goes. */
  JavacTask resolve() throws IOException {
    try {
      if (!resolved) {
        resolved = true;
        task.analyze();
      }
    } catch (IllegalStateException e) {
      // javac gave up. The names stay unknown, and compiling the file will say why.
    }
    return task;
  }

  CompilationUnitTree unit() {
    return unit;
  }

  List<Diagnostic<? extends JavaFileObject>> errors() {
    return Javac.errors(diagnostics);
  }

  /** In a compact source file of Java 25, all code lies in one class that is not written down. */
  static boolean isCompact(Compilation program) {
    CompilationUnitTree file = program.trees().keySet().iterator().next();
    SourcePositions positions = Trees.instance(program.task()).getSourcePositions();
    return file.getTypeDecls().stream().anyMatch(type -> positions.getEndPosition(file, type) < 0);
  }

  /** Negative for what is not written down, such as the class of a compact source file. */
  int end(Tree tree) {
    return (int) positions.getEndPosition(unit, tree);
  }

  long line(Tree tree) {
    return unit.getLineMap().getLineNumber(Math.max(0, positions.getStartPosition(unit, tree)));
  }

  /** The path to every node of a kind, in the order of the text. */
  List<TreePath> find(Class<? extends Tree> kind) {
    return find(new TreePath(unit), kind);
  }

  List<TreePath> find(TreePath below, Class<? extends Tree> kind) {
    List<TreePath> found = new ArrayList<>();
    new TreePathScanner<Void, Void>() {
      @Override
      public Void scan(Tree tree, Void unused) {
        if (kind.isInstance(tree)) {
          found.add(new TreePath(getCurrentPath(), tree));
        }
        return super.scan(tree, null);
      }
    }.scan(below, null);
    return found;
  }

  List<ClassTree> topLevelClasses() {
    return unit.getTypeDecls().stream()
        .filter(ClassTree.class::isInstance)
        .map(ClassTree.class::cast)
        .toList();
  }

  /** Each top-level class as javac prints it, which leaves out comments and layout. */
  Map<String, String> classesByName() {
    Map<String, String> classes = new TreeMap<>();
    topLevelClasses()
        .forEach(type -> classes.put(type.getSimpleName().toString(), type.toString()));
    return classes;
  }

  List<String> imports() {
    return unit.getImports().stream().map(Syntax::imported).toList();
  }

  static String imported(ImportTree tree) {
    return tree.getQualifiedIdentifier().toString();
  }

  static String simpleName(String qualified) {
    return qualified.substring(qualified.lastIndexOf('.') + 1);
  }
}
