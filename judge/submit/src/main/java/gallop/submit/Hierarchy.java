package gallop.submit;

import com.sun.source.util.JavacTask;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.Name;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.IntersectionType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** What classes have from their supertypes. */
final class Hierarchy {
  private static final Set<Modifier> NOT_VIRTUAL = Set.of(Modifier.STATIC, Modifier.PRIVATE);
  private static final Set<Modifier> EXPORTED = Set.of(Modifier.PUBLIC, Modifier.PROTECTED);

  private final Types types;
  private final Elements elements;
  private final Map<TypeElement, List<List<ExecutableElement>>> overrides = new HashMap<>();

  Hierarchy(JavacTask task) {
    types = task.getTypes();
    elements = task.getElements();
  }

  /** The type's class, and all above it. */
  Set<TypeElement> ancestors(TypeMirror type) {
    Set<TypeElement> found = new LinkedHashSet<>();
    if (type instanceof IntersectionType several) {
      several.getBounds().forEach(bound -> found.addAll(ancestors(bound)));
    } else if (types.asElement(type) instanceof TypeElement known) {
      found.add(known);
      types.directSupertypes(known.asType()).forEach(above -> found.addAll(ancestors(above)));
    }
    return found;
  }

  /** The class that a member is written in. For an imported member, javac may name a subclass. */
  TypeElement declaring(Element member) {
    TypeElement named = (TypeElement) member.getEnclosingElement();
    for (TypeElement type : ancestors(named.asType())) {
      if (type.getEnclosedElements().stream()
          .anyMatch(own -> own.toString().equals(member.toString()))) {
        return type;
      }
    }
    return named;
  }

  /** The methods of the type and its ancestors that can be overridden. */
  List<ExecutableElement> methods(TypeMirror type) {
    return ancestors(type).stream()
        .flatMap(owner -> ElementFilter.methodsIn(owner.getEnclosedElements()).stream())
        .filter(method -> Collections.disjoint(method.getModifiers(), NOT_VIRTUAL))
        .toList();
  }

  /**
   * The pairs of methods that have the same signature in this class. It may inherit both, as when
   * its superclass implements a method of its interface.
   */
  List<List<ExecutableElement>> overrides(TypeElement type) {
    return overrides.computeIfAbsent(type, key -> findOverrides((DeclaredType) key.asType()));
  }

  /** Whether only their packages keep one of such a pair from overriding the other. */
  boolean areSeparatedByPackage(List<ExecutableElement> pair) {
    return !elements.getPackageOf(pair.get(0)).equals(elements.getPackageOf(pair.get(1)))
        && pair.stream().anyMatch(method -> Collections.disjoint(method.getModifiers(), EXPORTED));
  }

  /** Whether a third method overrides one of the pair and is overridden by the other. */
  boolean overrideThroughAThird(TypeElement type, List<ExecutableElement> pair) {
    return overrides(type).stream()
        .filter(other -> other.contains(pair.get(0)) && !areSeparatedByPackage(other))
        .flatMap(List::stream)
        .anyMatch(
            third -> !pair.contains(third) && !areSeparatedByPackage(List.of(third, pair.get(1))));
  }

  private List<List<ExecutableElement>> findOverrides(DeclaredType type) {
    List<List<ExecutableElement>> pairs = new ArrayList<>();
    Map<Name, List<ExecutableElement>> byName = new HashMap<>();
    for (ExecutableElement method : methods(type)) {
      List<ExecutableElement> others =
          byName.computeIfAbsent(method.getSimpleName(), key -> new ArrayList<>());
      for (ExecutableElement other : others) {
        ExecutableType one = (ExecutableType) types.asMemberOf(type, method);
        ExecutableType two = (ExecutableType) types.asMemberOf(type, other);
        if (types.isSubsignature(one, two) || types.isSubsignature(two, one)) {
          pairs.add(List.of(method, other));
        }
      }
      others.add(method);
    }
    return pairs;
  }
}
