package gallop.compile;

import com.sun.source.util.JavacTask;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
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

  static String find(
      Source source, JavacTask task, Iterable<? extends Element> declared, int release)
      throws CompileException {
    List<String> candidates = new ArrayList<>();
    for (TypeElement type : ElementFilter.typesIn(declared)) {
      for (ExecutableElement method :
          ElementFilter.methodsIn(task.getElements().getAllMembers(type))) {
        if (isMain(method, release)) {
          candidates.add(type.getQualifiedName().toString());
        }
      }
    }
    String stem = FilenameUtils.getBaseName(source.file().toString());
    if (candidates.contains(stem)) {
      return stem;
    } else if (!source.isSubmission() && !candidates.isEmpty()) {
      return candidates.contains("Main") ? "Main" : candidates.get(0);
    } else if (candidates.stream().anyMatch(name -> name.endsWith(".Main"))) {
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
