package gallop.submit;

import com.sun.source.tree.MemberSelectTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import gallop.compile.Compilation;
import gallop.compile.CompileException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Types;

/**
 * What javac takes each name in a program to mean. One file has no packages, so there the same name
 * may find another overload, field or class. Comparing before and after catches all such changes.
 *
 * @param spelling the name that a class or a member has in the merged file
 */
record Bindings(Compilation program, Usage usage, Function<Element, String> spelling) {
  private record Use(TreePath path, String meaning) {}

  void requireSameIn(Bindings merged) {
    if (!usage.newOverrides.isEmpty()) {
      List<ExecutableElement> pair = usage.newOverrides.get(0);
      throw fault(usage.declarations().get(pair.get(1)), "override " + describe(pair.get(0)));
    }
    Map<String, Use> now = merged.uses();
    for (Map.Entry<String, Use> use : uses().entrySet()) {
      String before = use.getValue().meaning();
      String after = now.getOrDefault(use.getKey(), new Use(null, "something else")).meaning();
      if (!after.equals(before)) {
        throw fault(use.getValue().path(), "mean " + after + " and not " + before);
      }
    }
  }

  /** Each use of a name. Its key is the class or member around it, and its position there. */
  private Map<String, Use> uses() {
    Map<String, Use> uses = new LinkedHashMap<>();
    for (Map.Entry<Element, List<TreePath>> place : usage.uses.entrySet()) {
      String where = describe(place.getKey());
      int number = 0;
      for (TreePath path : place.getValue()) {
        Element meant = Trees.instance(program.task()).getElement(path);
        // Merging adds and removes qualifiers, as in Numbers.gcd. So only the last part is
        // compared.
        boolean isQualifier =
            (meant instanceof TypeElement || meant instanceof PackageElement)
                && path.getParentPath().getLeaf() instanceof MemberSelectTree;
        if (meant != null && !isQualifier) {
          uses.put(where + " " + number++, new Use(path, describe(meant)));
        }
      }
    }
    return uses;
  }

  /** A text such as Numbers.gcd(long, long), which is the same before and after merging. */
  private String describe(Element element) {
    String name = spelling.apply(element);
    if (element instanceof ExecutableElement method) {
      name +=
          method.getParameters().stream()
              .map(parameter -> describe(parameter.asType()))
              .collect(Collectors.joining(", ", "(", ")"));
    }
    if (!(element.getEnclosingElement() instanceof TypeElement)) {
      return name;
    }
    TypeElement owner = new Hierarchy(program.task()).declaring(element);
    // The class of a compact source file is not written down, and merged classes lie inside it.
    boolean isImplicit = owner.equals(program.entry()) && Syntax.isCompact(program);
    return isImplicit ? name : describe(owner) + "." + name;
  }

  private String describe(TypeMirror type) {
    Types types = program.task().getTypes();
    if (type instanceof ArrayType array) {
      return describe(array.getComponentType()) + "[]";
    }
    return type.getKind().isPrimitive()
        ? type.toString()
        : describe(types.asElement(types.erasure(type)));
  }

  private CompileException fault(TreePath place, String change) {
    return program.fault(
        place, "in one file with no packages, this would " + change + "; rename one of the two");
  }
}
