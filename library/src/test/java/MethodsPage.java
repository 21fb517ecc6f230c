import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * Makes the manual's page of methods from the library's sources. A method's cost is the last
 * sentence of its comment, or else of its class's comment.
 */
final class MethodsPage {
  static final String FILE = "docs/library-methods.md";
  static final String COMMAND = "java library/src/test/java/MethodsPage.java";

  private static final Pattern COST =
      Pattern.compile("\\s*(?:Takes|Each method takes|Other methods take) ([a-z ]*O\\([^.]*)\\.$");
  private static final String INTRODUCTION =
      """
      # The library's methods

      This page lists every public method, with the classes in alphabetical order. To find a class by
      its job, see [the index](library.md). The page is made from the sources, so do not edit it.

      A cost says how the time grows. Unless the text says otherwise, n is the number of elements or
      vertices, and m the number of edges.

      - **Amortised** is the average over many calls. A single call may take longer.
      - **Expected** is the average over the method's own choices, whatever the input.
      - **alpha(n)** is at most 4 for any n that fits in memory.
      """;

  private final Trees trees;
  private final CompilationUnitTree unit;
  private final ClassTree type;

  private MethodsPage(Trees trees, CompilationUnitTree unit) {
    this.trees = trees;
    this.unit = unit;
    type = (ClassTree) unit.getTypeDecls().get(0);
  }

  public static void main(String[] args) throws IOException {
    Files.writeString(Path.of(FILE), of(Path.of("library/src/main/java")));
  }

  static String of(Path sources) throws IOException {
    StringBuilder contest = new StringBuilder("\n## Contest classes\n");
    StringBuilder chess = new StringBuilder("\n## Chinese chess\n");
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    try (Stream<Path> list = Files.list(sources);
        StandardJavaFileManager files = compiler.getStandardFileManager(null, null, null)) {
      var all = files.getJavaFileObjectsFromPaths(list.sorted().toList());
      JavacTask task = (JavacTask) compiler.getTask(null, files, null, null, null, all);
      for (CompilationUnitTree unit : task.parse()) {
        MethodsPage page = new MethodsPage(Trees.instance(task), unit);
        if (!page.isInternal()) {
          (page.name().equals("Xiangqi") ? chess : contest).append(page.section());
        }
      }
    }
    return INTRODUCTION + contest + chess;
  }

  /** An internal class has no public methods, but for those that it must override. */
  private boolean isInternal() {
    return methods()
        .map(MethodTree::getModifiers)
        .noneMatch(modifiers -> isPublic(modifiers) && modifiers.getAnnotations().isEmpty());
  }

  /** The constructors are among them, with no return type. */
  private Stream<MethodTree> methods() {
    return type.getMembers().stream()
        .filter(MethodTree.class::isInstance)
        .map(MethodTree.class::cast);
  }

  private String section() {
    List<String> rows = new ArrayList<>();
    if (methods().allMatch(method -> method.getReturnType() != null)) {
      rows.add("| `new %s()` |  | O(1) |\n".formatted(name()));
    }
    for (Tree member : type.getMembers()) {
      if (member instanceof MethodTree method && isPublic(method.getModifiers())) {
        rows.add(row(signature(method, ""), method, cost(method)));
      } else if (member instanceof VariableTree field && isPublic(field.getModifiers())) {
        rows.add(row("static final " + field.getType() + " " + field.getName(), field, ""));
      } else if (member instanceof ClassTree rules && isPublic(rules.getModifiers())) {
        rows.add(row("interface " + rules.getSimpleName(), rules, ""));
        for (Tree rule : rules.getMembers()) {
          rows.add(row(signature((MethodTree) rule, rules.getSimpleName() + "."), rule, "yours"));
        }
      }
    }
    return "\n### %s\n\n%s [Source](../library/src/main/java/%s.java).\n\n"
            .formatted(name(), text(type).replace(" <p>", "\n\n"), name())
        + "| Method | What it does | Cost |\n|---|---|---|\n"
        + String.join("", rows);
  }

  private String row(String signature, Tree member, String cost) {
    return "| `%s` | %s | %s |\n".formatted(signature, text(member).replace("|", "\\|"), cost);
  }

  private String signature(MethodTree method, String owner) {
    String call = "(" + method.getParameters().toString().replace(",", ", ") + ")";
    if (method.getReturnType() == null) {
      return "new " + name() + call;
    }
    String start = method.getModifiers().getFlags().contains(Modifier.STATIC) ? "static " : "";
    return start + method.getReturnType() + " " + owner + method.getName() + call;
  }

  private String cost(MethodTree method) {
    for (Tree place : List.of(method, type)) {
      Matcher cost = COST.matcher(comment(place));
      if (cost.find()) {
        return cost.group(1);
      }
    }
    throw new IllegalStateException(
        "%s.%s has no cost. End its comment with a sentence such as: Takes O(n)."
            .formatted(name(), method.getName()));
  }

  private String text(Tree tree) {
    return COST.matcher(comment(tree)).replaceFirst("");
  }

  private String comment(Tree tree) {
    String comment = trees.getDocComment(TreePath.getPath(unit, tree));
    return Objects.toString(comment, "").strip().replaceAll("\\s+", " ");
  }

  private String name() {
    return type.getSimpleName().toString();
  }

  private static boolean isPublic(ModifiersTree modifiers) {
    return modifiers.getFlags().contains(Modifier.PUBLIC);
  }
}
