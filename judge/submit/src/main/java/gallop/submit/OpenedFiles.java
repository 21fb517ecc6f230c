package gallop.submit;

import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;

/**
 * Finds the places where a program opens a file, which a judge would not have. A guard may keep the
 * judge from such a place: a catch that goes on, or a condition such as file.exists(). A test of a
 * numeric variable is no guard, and neither is a flag that is declared as true.
 */
final class OpenedFiles {
  /**
   * One place where a file is opened.
   *
   * @param name the file's name, if the call has it as a constant
   * @param guarded whether every way to it passes a guard, which the cases then try
   * @param dependsOnInput whether it is in a branch that the cases may never take
   */
  record Opening(
      long line,
      Optional<String> name,
      String expression,
      boolean guarded,
      boolean dependsOnInput) {}

  // A member that opens a file, with the type of its first parameter.
  private static final Pattern OPENS =
      Pattern.compile(
          "java\\.(io\\.(File(In|Out)putStream|FileReader|FileWriter|RandomAccessFile|PrintStream|PrintWriter)|util\\.Formatter)\\.<init> java\\.(lang\\.String|io\\.File)"
              + "|java\\.util\\.Scanner\\.<init> .*\\.(File|Path)"
              + "|java\\.nio\\.(file\\.Files\\.(read|write|lines|new|copy|create)\\w*|channels\\.FileChannel\\.open) .*\\.Path");
  private static final Pattern NAMES =
      Pattern.compile("java\\.(io\\.File\\.<init>|nio\\.file\\.(Paths\\.get|Path\\.of)) .*");
  private static final Set<TypeKind> NUMBERS = Set.of(TypeKind.INT, TypeKind.LONG, TypeKind.DOUBLE);

  private final Syntax syntax;
  private final Trees trees;
  private final Hierarchy hierarchy;
  private final List<TreePath> expressions;

  OpenedFiles(Syntax syntax) throws IOException {
    this.syntax = syntax;
    trees = Trees.instance(syntax.resolve());
    hierarchy = new Hierarchy(syntax.resolve());
    expressions = syntax.find(ExpressionTree.class);
  }

  List<Opening> find() {
    List<Opening> openings = new ArrayList<>();
    for (TreePath call : expressions) {
      Optional<TreePath> file = firstArgument(call, OPENS);
      if (file.isPresent()) {
        openings.add(
            new Opening(
                syntax.line(call.getLeaf()),
                name(file.get()),
                file.get().getLeaf().toString(),
                isGuarded(call, new HashSet<>()),
                dependsOnInput(call)));
      }
    }
    return openings;
  }

  /** Code is guarded if it is inside a guard, or if every call of its method is guarded. */
  private boolean isGuarded(TreePath code, Set<Element> methodsSeen) {
    for (TreePath path = code; path != null; path = path.getParentPath()) {
      if (isGuard(path)) {
        return true;
      } else if (path.getLeaf() instanceof MethodTree
          && trees.getElement(path) instanceof ExecutableElement method) {
        return !methodsSeen.add(method)
            || (!mayRunUnnamed(method)
                && expressions.stream()
                    .filter(call -> method.equals(trees.getElement(call)))
                    .allMatch(call -> isGuarded(call, methodsSeen)));
      }
    }
    return false;
  }

  private boolean dependsOnInput(TreePath code) {
    return Stream.iterate(code, Objects::nonNull, TreePath::getParentPath)
        .anyMatch(
            path ->
                path.getLeaf() instanceof IfTree branch
                    && testsANumber(new TreePath(path, branch.getCondition())));
  }

  private boolean mayRunUnnamed(ExecutableElement method) {
    return method.getSimpleName().contentEquals("main")
        || hierarchy.overrides((TypeElement) method.getEnclosingElement()).stream()
            .anyMatch(pair -> pair.contains(method));
  }

  private boolean isGuard(TreePath path) {
    if (path.getLeaf() instanceof IfTree branch) {
      TreePath condition = new TreePath(path, branch.getCondition());
      return !testsANumber(condition)
          && (branch.getElseStatement() != null || !isFlagLeftOn(condition));
    } else if (path.getLeaf() instanceof ConditionalExpressionTree choice) {
      return !testsANumber(new TreePath(path, choice.getCondition()));
    }
    // A catch that ends the program, as in many templates, does not help on the judge.
    return path.getLeaf() instanceof TryTree block
        && block.getCatches().stream()
            .anyMatch(handler -> !handler.toString().matches("(?s).*\\b(throw |exit\\().*"));
  }

  /** A test such as n > 1000 depends on the input, so the cases may never take that branch. */
  private boolean testsANumber(TreePath condition) {
    return syntax.find(condition, ExpressionTree.class).stream()
        .filter(part -> trees.getElement(part) != null)
        .filter(part -> NUMBERS.contains(trees.getTypeMirror(part).getKind()))
        .anyMatch(
            part ->
                SideEffects.constant(part, trees).isEmpty()
                    && !part.getLeaf().toString().contains(".length"));
  }

  /** With DEBUG = true, the judge takes the branch too. */
  private boolean isFlagLeftOn(TreePath condition) {
    Tree flag = ((ParenthesizedTree) condition.getLeaf()).getExpression();
    if (trees.getElement(new TreePath(condition, flag)) instanceof VariableElement variable
        && trees.getTree(variable) instanceof VariableTree declaration) {
      flag = declaration.getInitializer();
    }
    return String.valueOf(flag).equals("true");
  }

  /** If this calls one of the members, the argument that it gives first. */
  private Optional<TreePath> firstArgument(TreePath use, Pattern members) {
    List<? extends ExpressionTree> arguments =
        use.getLeaf() instanceof NewClassTree made
            ? made.getArguments()
            : use.getLeaf() instanceof MethodInvocationTree call ? call.getArguments() : List.of();
    if (arguments.isEmpty()
        || !(trees.getElement(use) instanceof ExecutableElement callee)
        || callee.getParameters().isEmpty()) {
      return Optional.empty();
    }
    String member =
        "%s.%s %s"
            .formatted(
                callee.getEnclosingElement(),
                callee.getSimpleName(),
                callee.getParameters().get(0).asType());
    return Optional.of(new TreePath(use, arguments.get(0)))
        .filter(first -> members.matcher(member).matches());
  }

  private Optional<String> name(TreePath file) {
    return SideEffects.constant(firstArgument(file, NAMES).orElse(file), trees)
        .map(String::valueOf);
  }
}
