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
import gallop.compile.ProblemClasses;
import gallop.compile.Source;
import gallop.compile.SourcePath;
import gallop.compile.Unit;
import gallop.problem.Settings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;

/** Edits a program's files so that they can stand in one, with only what the program uses. */
final class Merger {
  final Usage usage;
  final Naming naming;
  final Draft start;

  private final Compilation program;
  private final Trees trees;
  private final Map<CompilationUnitTree, Draft> drafts = new LinkedHashMap<>();
  private final Set<String> namesInLibrary = new HashSet<>();
  private boolean respeltOwnCode;

  /** A library may have newer code than the judge takes, as long as that is not used. */
  static Compilation analyze(Source source, SourcePath path, Settings settings)
      throws CompileException, IOException {
    int newest = ProblemClasses.NEWEST_RELEASE;
    int release = ProblemClasses.release(settings);
    try {
      return path.compile(source.tidied(), units -> Compilation.analyze(units, release));
    } catch (CompileException e) {
      if (release == newest) {
        throw e;
      }
      return path.compile(source.tidied(), units -> Compilation.analyze(units, newest));
    }
  }

  /**
   * @param inPlace whether the code above the marker is to stay as it is, with its imports
   */
  Merger(Compilation program, String entryName, boolean trims, boolean inPlace) {
    this.program = program;
    trees = Trees.instance(program.task());
    program
        .trees()
        .forEach(
            (tree, unit) -> drafts.put(tree, new Draft(unit, tree, trees.getSourcePositions())));
    start = drafts.values().iterator().next();
    Predicate<TreePath> always = path -> !trims || (inPlace && isOwn(path));
    usage = new Usage(program, always);
    naming = new Naming(program, usage, entryName);
    if (inPlace) {
      for (ImportTree line : ownImports()) {
        String name = Syntax.imported(line);
        naming.imports.put(Syntax.simpleName(name), (line.isStatic() ? "static " : "") + name);
      }
    }
    naming.displaced.ifPresent(
        other -> drafts.values().forEach(one -> one.rename(entryName, other)));
    // The solution is first to choose its imports.
    usage.names.stream().sorted(Comparator.comparing(use -> !isOwn(use))).forEach(this::respell);
    usage.declarations().forEach(this::declare);
    drafts.forEach(
        (tree, draft) -> {
          Optional.ofNullable(tree.getPackage()).ifPresent(draft::removeLine);
          tree.getImports().stream().filter(any -> draft.end(any) > 0).forEach(draft::removeLine);
          if (trims) {
            draft.removeDocComments(draft.equals(start) ? draft.marker : 0);
          }
          draft.simplifyComments();
        });
    naming.holders.forEach(
        (type, holder) -> {
          TreePath path = usage.declarations().get(type);
          draftOf(path)
              .nest(
                  path.getLeaf(), (program.isCompact() ? "static " : "") + "final class " + holder);
        });
  }

  private List<? extends ImportTree> ownImports() {
    return drafts.keySet().iterator().next().getImports();
  }

  private boolean isOwn(TreePath path) {
    return draftOf(path).equals(start) && start.start(path.getLeaf()) < start.marker;
  }

  private Draft draftOf(TreePath path) {
    return drafts.get(path.getCompilationUnit());
  }

  private void respell(TreePath use) {
    Draft draft = draftOf(use);
    Tree name = use.getLeaf();
    Element element = trees.getElement(use);
    if (element == null || !draft.spells(name, element.getSimpleName())) {
      return;
    }
    Optional<String> whole = naming.respell(use);
    if (!isOwn(use)) {
      namesInLibrary.add(name.toString());
    }
    if (whole.isPresent() && !whole.get().equals(name.toString())) {
      draft.replace(draft.start(name), draft.end(name), whole.get());
      respeltOwnCode |= isOwn(use);
    }
  }

  private void declare(Element element, TreePath path) {
    Draft draft = draftOf(path);
    Tree tree = path.getLeaf();
    if (draft.end(tree) < 0 || !usage.isKept(element.getEnclosingElement())) {
      return;
    } else if (!usage.isKept(element)) {
      draft.remove(tree);
      return;
    }
    Element named =
        element.getKind() == ElementKind.CONSTRUCTOR ? element.getEnclosingElement() : element;
    if (named.equals(program.entry())) {
      Tree modifiers =
          tree instanceof MethodTree method
              ? method.getModifiers()
              : ((ClassTree) tree).getModifiers();
      draft.replace(
          Math.max(draft.start(tree), draft.end(modifiers)),
          draft.end(tree),
          "(?<![\\w$])(" + Pattern.quote(named.getSimpleName().toString()) + ")(?![\\w$])",
          naming.declaredAs(named));
    }
    if (Naming.isTopLevel(element)) {
      setModifiers(element, (ClassTree) tree, draft);
    }
  }

  private void setModifiers(Element type, ClassTree tree, Draft draft) {
    boolean isPublic = type.getModifiers().contains(Modifier.PUBLIC);
    if (!type.equals(program.entry())) {
      int from = draft.start(tree);
      draft.replace(from, draft.end(tree.getModifiers()) + 1, "\\b(public\\b ?)", "");
      if (program.isCompact() && !naming.holders.containsKey(type)) {
        draft.insert(from, "static ");
      }
    } else if (!isPublic) {
      draft.insert(draft.start(tree), "public ");
    }
  }

  /** Refuses a merged file in which a name or an override is not what it is in the sources. */
  void requireSameMeaning(Source merged) throws CompileException, IOException {
    Compilation made;
    try {
      made = Compilation.analyze(List.of(Unit.alone(merged)), program.release());
    } catch (CompileException e) {
      return; // Judging the file will show its errors.
    }
    try (made) {
      new Meanings(program, usage, naming::declaredAs)
          .requireSameIn(new Meanings(made, new Usage(made, any -> true), Naming::asItIs));
    }
  }

  /** What follows the word import in each, the static ones first. */
  List<String> imports() {
    return naming.imports.values().stream()
        .filter(name -> !name.matches("java\\.lang\\.\\w+") && !name.startsWith(Kit.PACKAGE))
        .sorted(
            Comparator.comparing((String name) -> !name.startsWith("static "))
                .thenComparing(name -> name))
        .toList();
  }

  /** Those that the code outside the solution's own needs. */
  List<String> importsOfLibrary() {
    return imports().stream()
        .filter(name -> namesInLibrary.contains(Syntax.simpleName(name)))
        .toList();
  }

  /** Whether the solution's code can stay as it is, which it cannot if it imports a library. */
  boolean leavesOwnCodeAlone() {
    return !respeltOwnCode
        && naming.holders.keySet().stream().map(usage.declarations()::get).noneMatch(this::isOwn)
        && ownImports().stream()
            .map(Syntax::imported)
            .allMatch(
                name -> name.matches("(javax?|jdk|sun)\\..*") || name.startsWith(Kit.PACKAGE));
  }

  /** The user's other files, with a blank line between each two. */
  List<Draft.Line> usersLines() {
    List<List<Draft.Line>> parts = new ArrayList<>();
    others().stream()
        .filter(draft -> !draft.unit.isKits())
        .forEach(draft -> parts.add(draft.lines(0, draft.marker)));
    return join(parts);
  }

  /** The same for the kit's classes, bundled or not. */
  List<Draft.Line> kitsLines() {
    List<List<Draft.Line>> parts = new ArrayList<>(List.of(start.linesBelow()));
    others()
        .forEach(
            draft ->
                parts.add(draft.unit.isKits() ? draft.lines(0, draft.marker) : draft.linesBelow()));
    return join(parts);
  }

  /** The files of which something is kept, by name. */
  List<Draft> others() {
    return usage.declarations().entrySet().stream()
        .filter(declared -> usage.isKept(declared.getKey()))
        .map(declared -> draftOf(declared.getValue()))
        .distinct()
        .filter(draft -> !draft.equals(start))
        .sorted(Comparator.comparing(draft -> draft.unit.source().file().getFileName()))
        .toList();
  }

  /** The names of the classes that are kept outside the solution's own code. */
  List<String> libraryClasses() {
    return usage.declarations().entrySet().stream()
        .filter(declared -> usage.isKept(declared.getKey()) && !isOwn(declared.getValue()))
        .map(Map.Entry::getKey)
        .filter(
            type ->
                Naming.isTopLevel(type)
                    || (program.isCompact()
                        && type.getKind().isClass()
                        && type.getEnclosingElement().equals(program.entry())))
        .map(type -> type.getSimpleName().toString())
        .toList();
  }

  static List<Draft.Line> join(List<List<Draft.Line>> parts) {
    List<Draft.Line> lines = new ArrayList<>();
    for (List<Draft.Line> part : parts) {
      if (!lines.isEmpty() && !part.isEmpty()) {
        lines.add(new Draft.Line("", part.get(0).file(), part.get(0).number()));
      }
      lines.addAll(part);
    }
    return lines;
  }
}
