package gallop.compile;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import org.apache.commons.io.FilenameUtils;

/** Finds the class that the java command would start, by the rules of the judge's release. */
final class EntryPoint {
  private static final int FIRST_RELEASE_WITH_PLAIN_MAIN = 25;

  private EntryPoint() {}

  /** A Main.java that is part of a project is not meant to be pasted, so it may have a package. */
  static TypeElement find(
      Source source,
      JavacTask task,
      CompilationUnitTree unit,
      int release,
      boolean standsInAProject) {
    Map<String, TypeElement> candidates = new LinkedHashMap<>();
    for (Tree declared : unit.getTypeDecls()) {
      if (Trees.instance(task).getElement(new TreePath(new TreePath(unit), declared))
              instanceof TypeElement type
          && ElementFilter.methodsIn(task.getElements().getAllMembers(type)).stream()
              .anyMatch(method -> isMain(method, release))) {
        candidates.put(type.getSimpleName().toString(), type);
      }
    }
    String stem = FilenameUtils.getBaseName(source.file().toString());
    if (!source.isSubmission() && !candidates.isEmpty()) {
      return candidates.getOrDefault(
          stem, candidates.getOrDefault("Main", candidates.values().iterator().next()));
    } else if (candidates.containsKey("Main")) {
      if (unit.getPackage() == null || standsInAProject) {
        return candidates.get("Main");
      }
      throw source.fault(1, "has a package line, so a judge cannot start Main; remove that line");
    }
    throw source.fault(
        1,
        "has no class "
            + (source.isSubmission() ? "Main " : "")
            + "with public static void main(String[] args); add one");
  }

  private static boolean isMain(ExecutableElement method, int release) {
    if (!method.getSimpleName().contentEquals("main")
        || method.getReturnType().getKind() != TypeKind.VOID) {
      return false;
    }
    List<? extends VariableElement> parameters = method.getParameters();
    boolean takesArguments =
        parameters.size() == 1
            && parameters
                .get(0)
                .asType()
                .toString()
                .replace("...", "[]")
                .equals("java.lang.String[]");
    Set<Modifier> modifiers = method.getModifiers();
    return release >= FIRST_RELEASE_WITH_PLAIN_MAIN
        ? (takesArguments || parameters.isEmpty()) && !modifiers.contains(Modifier.PRIVATE)
        : takesArguments && modifiers.containsAll(Set.of(Modifier.PUBLIC, Modifier.STATIC));
  }
}
