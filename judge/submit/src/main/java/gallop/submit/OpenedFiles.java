package gallop.submit;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;

/** Finds the files that a program can open, by what its names mean and not by their spelling. */
final class OpenedFiles {
  /**
   * One place where a file is opened.
   *
   * @param name the file's name, where the source tells it
   * @param guarded whether every way there passes a catch, or a condition that is the same for any
   *     input
   */
  record Opening(long line, Optional<String> name, String expression, boolean guarded) {}

  // A member that opens a file, with the type of its first parameter.
  private static final Pattern OPENS =
      Pattern.compile(
          "java\\.(io\\.(File(In|Out)putStream|FileReader|FileWriter|RandomAccessFile|PrintStream|PrintWriter)|util\\.Formatter)\\.<init> java\\.(lang\\.String|io\\.File)"
              + "|java\\.util\\.Scanner\\.<init> .*\\.(File|Path)"
              + "|java\\.nio\\.(file\\.Files\\.(read|write|lines|new|copy|create)\\w*|channels\\.FileChannel\\.open) .*\\.Path");
  private static final Pattern NAMES =
      Pattern.compile("java\\.(io\\.File\\.<init>|nio\\.file\\.(Paths\\.get|Path\\.of)) .*");
  private static final Set<TypeKind> NUMBERS = Set.of(TypeKind.INT, TypeKind.LONG, TypeKind.DOUBLE);
  private static final int LONGEST_CHAIN = 8;

  private final Syntax syntax;
  private final JavacTask task;
  private final Trees trees;
  // The methods that can run, and for each whether it can only behind a guard.
  private final Map<Element, Boolean> reached = new HashMap<>();

  OpenedFiles(Syntax syntax) throws IOException {
    this.syntax = syntax;
    task = syntax.resolve();
    trees = Trees.instance(task);
  }

  List<Opening> find() {
    List<TreePath> uses = syntax.find(ExpressionTree.class);
    for (TreePath method : syntax.find(MethodTree.class)) {
      if (trees.getElement(method) instanceof ExecutableElement declared
          && isCalledFromOutside(declared)) {
        reached.put(declared, false);
      }
    }
    for (Map<Element, Boolean> before = Map.of(); !before.equals(reached); ) {
      before = new HashMap<>(reached);
      for (TreePath use : uses) {
        if (trees.getElement(use) instanceof ExecutableElement callee) {
          isGuarded(use).ifPresent(guarded -> reached.merge(callee, guarded, Boolean::logicalAnd));
        }
      }
    }
    List<Opening> openings = new ArrayList<>();
    for (TreePath use : uses) {
      Optional<TreePath> file = firstArgument(use, OPENS);
      if (file.isPresent() && isGuarded(use).isPresent()) {
        openings.add(
            new Opening(
                syntax.line(use.getLeaf()),
                name(file.get(), 0),
                file.get().getLeaf().toString(),
                isGuarded(use).get()));
      }
    }
    return openings;
  }

  /** That is main, and any method that a call through a supertype could reach. */
  private boolean isCalledFromOutside(ExecutableElement method) {
    return method.getSimpleName().contentEquals("main")
        || (method.getKind() == ElementKind.METHOD
            && task.getTypes().directSupertypes(method.getEnclosingElement().asType()).stream()
                .map(task.getTypes()::asElement)
                .flatMap(
                    type ->
                        type instanceof TypeElement known
                            ? task.getElements().getAllMembers(known).stream()
                            : Stream.empty())
                .anyMatch(member -> member.getSimpleName().equals(method.getSimpleName())));
  }

  /** Gives no answer for code that never runs. */
  private Optional<Boolean> isGuarded(TreePath use) {
    boolean guarded = false;
    for (TreePath path = use; path.getParentPath() != null; path = path.getParentPath()) {
      Tree tree = path.getLeaf();
      guarded |=
          (tree instanceof IfTree branch
                  && isGuard(path, branch.getCondition())
                  && !isAlwaysTaken(path, branch))
              || (tree instanceof ConditionalExpressionTree choice
                  && isGuard(path, choice.getCondition()))
              || (tree instanceof TryTree block
                  && block.getCatches().stream().anyMatch(OpenedFiles::goesOn));
      if (tree instanceof MethodTree) {
        boolean here = guarded;
        return Optional.ofNullable(reached.get(trees.getElement(path))).map(above -> above || here);
      }
    }
    return Optional.of(guarded);
  }

  /** A condition on a number that the source does not tell, as in n > 1000, turns on the input. */
  private boolean isGuard(TreePath around, ExpressionTree condition) {
    return syntax.find(new TreePath(around, condition), ExpressionTree.class).stream()
        .filter(part -> trees.getElement(part) != null)
        .filter(part -> NUMBERS.contains(trees.getTypeMirror(part).getKind()))
        .allMatch(
            part -> name(part, 0).isPresent() || part.getLeaf().toString().contains(".length"));
  }

  /** A flag such as DEBUG that was left on keeps no judge from the file. */
  private boolean isAlwaysTaken(TreePath around, IfTree branch) {
    ExpressionTree flag = ((ParenthesizedTree) branch.getCondition()).getExpression();
    return branch.getElseStatement() == null
        && name(new TreePath(around, flag), 0).equals(Optional.of("true"));
  }

  /** A catch that ends the program, as the one in many templates does, is no way round a file. */
  private static boolean goesOn(Tree handler) {
    return !handler.toString().matches("(?s).*\\b(throw |exit\\().*");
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
        callee.getEnclosingElement()
            + "."
            + callee.getSimpleName()
            + " "
            + callee.getParameters().get(0).asType();
    return Optional.of(new TreePath(use, arguments.get(0)))
        .filter(first -> members.matcher(member).matches());
  }

  private boolean isAssigned(Element variable) {
    return syntax.find(ExpressionTree.class).stream()
        .anyMatch(
            path ->
                path.getLeaf() instanceof AssignmentTree assignment
                    && variable.equals(
                        trees.getElement(new TreePath(path, assignment.getVariable()))));
  }

  /** Follows literals, sums, Files, Paths and the values of variables that are set only once. */
  private Optional<String> name(TreePath value, int depth) {
    if (depth > LONGEST_CHAIN) {
      return Optional.empty();
    } else if (value.getLeaf() instanceof LiteralTree literal) {
      return Optional.ofNullable(literal.getValue()).map(String::valueOf);
    } else if (value.getLeaf() instanceof BinaryTree sum) {
      return name(new TreePath(value, sum.getLeftOperand()), depth + 1)
          .flatMap(
              left ->
                  name(new TreePath(value, sum.getRightOperand()), depth + 1).map(left::concat));
    } else if (trees.getElement(value) instanceof VariableElement variable
        && trees.getTree(variable) instanceof VariableTree declared
        && declared.getInitializer() != null
        && !isAssigned(variable)) {
      return name(new TreePath(trees.getPath(variable), declared.getInitializer()), depth + 1);
    }
    return firstArgument(value, NAMES).flatMap(argument -> name(argument, depth + 1));
  }
}
