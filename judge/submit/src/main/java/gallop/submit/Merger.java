package gallop.submit;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import gallop.compile.Compilation;
import gallop.compile.CompileException;
import gallop.compile.Kit;
import gallop.compile.Source;
import gallop.compile.Unit;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import org.apache.commons.lang3.CharUtils;

/** Edits a program's files so that they can stand in one, with only what the program uses. */
final class Merger {
  final Usage usage;
  final Naming naming;
  final EditedFile start;

  private final Compilation program;
  private final Trees trees;
  private final Map<CompilationUnitTree, EditedFile> files = new LinkedHashMap<>();
  private final Set<String> namesInLibrary = new HashSet<>();
  private boolean respeltOwnCode;

  /** The user's own code is to stay as it is, with its imports and its class's name. */
  static Merger forBundle(Compilation program, boolean trims) {
    return new Merger(program, program.entry().getSimpleName().toString(), trims, true);
  }

  static Merger forSubmission(Compilation program, String mainClass) {
    return new Merger(program, mainClass, true, false);
  }

  private Merger(Compilation program, String entryName, boolean trims, boolean inPlace) {
    this.program = program;
    trees = Trees.instance(program.task());
    program
        .trees()
        .forEach(
            (tree, unit) ->
                files.put(tree, new EditedFile(unit, tree, trees.getSourcePositions())));
    start = files.values().iterator().next();
    usage = new Usage(program, path -> inPlace && isOwn(path), trims);
    naming = new Naming(program, usage, entryName);
    if (inPlace) {
      for (ImportTree line : ownImports()) {
        String name = Syntax.imported(line);
        naming.imports.put(Syntax.simpleName(name), (line.isStatic() ? "static " : "") + name);
      }
    }
    naming.mainRenamedTo.ifPresent(
        other -> files.values().forEach(one -> one.rename(entryName, other)));
    // The user's own code comes first, so that its names keep their imports.
    usage.names.stream().sorted(Comparator.comparing(use -> !isOwn(use))).forEach(this::respell);
    usage.declarations().forEach(this::declare);
    files.forEach(
        (tree, file) -> {
          Optional.ofNullable(tree.getPackage()).ifPresent(file::removeLine);
          tree.getImports().stream().filter(any -> file.end(any) > 0).forEach(file::removeLine);
          // A comment that is not ASCII would become a row of escapes that nobody can read.
          file.removeComments(0, comment -> comment.chars().anyMatch(c -> c >= 0x80));
          if (trims) {
            file.removeComments(
                file.equals(start) ? file.marker : 0, comment -> comment.startsWith("/**"));
          }
        });
    naming.wrappers.forEach(
        (type, wrapper) -> {
          TreePath path = usage.declarations().get(type);
          fileOf(path)
              .nest(
                  path.getLeaf(),
                  (Syntax.isCompact(program) ? "static " : "") + "final class " + wrapper);
        });
  }

  private List<? extends ImportTree> ownImports() {
    return files.keySet().iterator().next().getImports();
  }

  private boolean isOwn(TreePath path) {
    return fileOf(path).equals(start) && start.start(path.getLeaf()) < start.marker;
  }

  private EditedFile fileOf(TreePath path) {
    return files.get(path.getCompilationUnit());
  }

  private void respell(TreePath use) {
    EditedFile file = fileOf(use);
    Tree name = use.getLeaf();
    Element element = trees.getElement(use);
    if (element == null || !file.spells(name, element.getSimpleName())) {
      return;
    }
    Optional<String> whole = naming.respell(use);
    if (!isOwn(use)) {
      namesInLibrary.add(name.toString());
    }
    if (whole.isPresent() && !whole.get().equals(name.toString())) {
      file.replace(file.start(name), file.end(name), whole.get());
      respeltOwnCode |= isOwn(use);
    }
  }

  private void declare(Element element, TreePath path) {
    EditedFile file = fileOf(path);
    Tree tree = path.getLeaf();
    if (file.end(tree) < 0 || !usage.isKept(element.getEnclosingElement())) {
      return;
    } else if (!usage.isKept(element)) {
      file.remove(tree);
      return;
    }
    Element named =
        element.getKind() == ElementKind.CONSTRUCTOR ? element.getEnclosingElement() : element;
    if (named.equals(program.entry())) {
      Tree modifiers =
          tree instanceof MethodTree method
              ? method.getModifiers()
              : ((ClassTree) tree).getModifiers();
      file.replace(
          Math.max(file.start(tree), file.end(modifiers)),
          file.end(tree),
          "(?<![\\w$])(" + Pattern.quote(named.getSimpleName().toString()) + ")(?![\\w$])",
          naming.declaredAs(named));
    }
    if (Naming.isTopLevel(element)) {
      setModifiers(element, (ClassTree) tree, file);
    }
  }

  private void setModifiers(Element type, ClassTree tree, EditedFile file) {
    boolean isPublic = type.getModifiers().contains(Modifier.PUBLIC);
    if (!type.equals(program.entry())) {
      int from = file.start(tree);
      file.replace(from, file.end(tree.getModifiers()) + 1, "\\b(public\\b ?)", "");
      if (Syntax.isCompact(program) && !naming.wrappers.containsKey(type)) {
        file.insert(from, "static ");
      }
    } else if (!isPublic) {
      file.insert(file.start(tree), "public ");
    }
  }

  /** Refuses a merged file in which a name or an override is not what it is in the sources. */
  void requireSameMeaning(Source merged) throws IOException {
    Compilation made;
    try {
      made = Compilation.analyze(List.of(Unit.alone(merged)), program.release());
    } catch (CompileException e) {
      return; // Judging the file will show its errors.
    }
    try (made) {
      new Bindings(program, usage, naming::declaredAs)
          .requireSameIn(new Bindings(made, new Usage(made, any -> true, false), Naming::asItIs));
    }
  }

  /** The imports, the static ones first, each without the word import. */
  List<String> imports() {
    return naming.imports.values().stream()
        .filter(name -> !name.matches("java\\.lang\\.\\w+") && !name.startsWith(Kit.PACKAGE))
        .sorted(
            Comparator.comparing((String name) -> !name.startsWith("static "))
                .thenComparing(name -> name))
        .toList();
  }

  /** The imports that the library's code needs. */
  List<String> importsOfLibrary() {
    return imports().stream()
        .filter(name -> namesInLibrary.contains(Syntax.simpleName(name)))
        .toList();
  }

  /** Whether the solution's code can stay as it is, which it cannot if it imports a library. */
  boolean leavesOwnCodeAlone() {
    return !respeltOwnCode
        && naming.wrappers.keySet().stream().map(usage.declarations()::get).noneMatch(this::isOwn)
        && ownImports().stream()
            .map(Syntax::imported)
            .allMatch(
                name -> name.matches("(javax?|jdk|sun)\\..*") || name.startsWith(Kit.PACKAGE));
  }

  /** The user's other files, with a blank line between each two. */
  List<EditedFile.Line> usersLines() {
    List<List<EditedFile.Line>> parts = new ArrayList<>();
    others().stream()
        .filter(file -> !file.unit.isKits())
        .forEach(file -> parts.add(file.lines(0, file.marker)));
    return join(parts);
  }

  /** The same for the kit's classes, bundled or not. */
  List<EditedFile.Line> kitsLines() {
    List<List<EditedFile.Line>> parts = new ArrayList<>(List.of(start.linesBelow()));
    others()
        .forEach(
            file -> parts.add(file.unit.isKits() ? file.lines(0, file.marker) : file.linesBelow()));
    return join(parts);
  }

  /** The other files of which something is kept, sorted by name. */
  List<EditedFile> others() {
    return usage.declarations().entrySet().stream()
        .filter(declared -> usage.isKept(declared.getKey()))
        .map(declared -> fileOf(declared.getValue()))
        .distinct()
        .filter(file -> !file.equals(start))
        .sorted(Comparator.comparing(file -> file.unit.source().file().getFileName()))
        .toList();
  }

  static List<EditedFile.Line> join(List<List<EditedFile.Line>> parts) {
    List<EditedFile.Line> lines = new ArrayList<>();
    for (List<EditedFile.Line> part : parts) {
      if (!lines.isEmpty() && !part.isEmpty()) {
        lines.add(new EditedFile.Line("", part.get(0).file(), part.get(0).number()));
      }
      lines.addAll(part);
    }
    return lines;
  }

  /** The lines as ASCII. Java reads a Unicode escape as its character, wherever it stands. */
  static String text(List<EditedFile.Line> lines) {
    StringBuilder text = new StringBuilder();
    for (EditedFile.Line line : lines) {
      for (char c : line.text().toCharArray()) {
        text.append(c < 0x80 ? String.valueOf(c) : CharUtils.unicodeEscaped(c));
      }
      text.append('\n');
    }
    return text.toString();
  }
}
