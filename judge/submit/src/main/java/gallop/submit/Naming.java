package gallop.submit;

import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import gallop.compile.Compilation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import org.apache.commons.lang3.StringUtils;

/**
 * How each name is spelt once all classes share one file with no package. A class whose name is
 * taken is put inside another, as in Geo.Point, since a program can print a class's own name.
 */
final class Naming {
  private final Trees trees;
  private final Elements elements;
  private final Hierarchy hierarchy;
  private final Usage usage;
  private final Element entry;
  private final String entryName;
  // For each class whose name is taken, the name of the class that is put around it.
  final Map<Element, String> wrappers = new HashMap<>();
  // The import for each simple name. Code that needs another class of that name spells it out.
  final Map<String, String> imports = new TreeMap<>();
  // A variable or nested class called Main would hide the class Main, so it gets this name.
  final Optional<String> mainRenamedTo;
  private final Set<String> topLevelNames = new HashSet<>();

  Naming(Compilation program, Usage usage, String entryName) {
    this.usage = usage;
    this.entryName = entryName;
    entry = program.entry();
    trees = Trees.instance(program.task());
    elements = program.task().getElements();
    hierarchy = new Hierarchy(program.task());
    // Names that mean something else in some part of the file.
    Set<String> inner = new HashSet<>();
    usage.locals.forEach(local -> inner.add(name(local)));
    for (TypeElement type : usage.classes) {
      for (TypeElement above : hierarchy.ancestors(type.asType())) {
        above.getEnclosedElements().stream()
            .filter(member -> member.getKind().isField() || member instanceof TypeElement)
            .forEach(member -> inner.add(name(member)));
      }
    }
    Set<String> fromJdk = new HashSet<>();
    // The classes whose simple name will be written where it was not before.
    Set<Element> respelt = new HashSet<>();
    for (TreePath use : usage.names) {
      Element element = trees.getElement(use);
      if (isTopLevel(element) && !(use.getLeaf() instanceof IdentifierTree)) {
        respelt.add(element);
      } else if (isImported(use, element)) {
        if (!isOurs(element)) {
          fromJdk.add(name(element));
        } else if (!isTopLevel(element)) {
          respelt.add(outermost(element));
        }
      }
    }
    List<Element> topLevel = new ArrayList<>(usage.declarations().keySet());
    topLevel.removeIf(type -> !isTopLevel(type) || !usage.isKept(type));
    Set<String> taken = new HashSet<>(inner);
    taken.addAll(fromJdk);
    topLevel.forEach(type -> taken.add(name(type)));
    taken.add(entryName);

    topLevelNames.add(entryName);
    List<Element> rivals =
        usage.locals.stream().filter(local -> name(local).equals(entryName)).toList();
    boolean isHidden = inner.contains(entryName) && !name(program.entry()).equals(entryName);
    mainRenamedTo =
        isHidden && rivals.stream().noneMatch(Naming::showsItsName)
            ? Optional.of(fresh(entryName, taken))
            : Optional.empty();
    topLevel.remove(program.entry());
    Tree start = program.trees().keySet().iterator().next();
    for (Element type : topLevel) {
      String name = name(type);
      boolean isOwn = usage.declarations().get(type).getCompilationUnit().equals(start);
      boolean hasTwin = topLevel.stream().filter(other -> name(other).equals(name)).count() > 1;
      if (topLevelNames.contains(name)
          || (!isOwn && fromJdk.contains(name))
          || (respelt.contains(type) && (hasTwin || inner.contains(name)))) {
        String last = name(elements.getPackageOf(type));
        wrappers.put(type, fresh(last.isEmpty() ? "Other" : StringUtils.capitalize(last), taken));
      }
      topLevelNames.add(wrappers.getOrDefault(type, name));
    }
  }

  /** A program can print the names of enum constants and of a record's components. */
  private static boolean showsItsName(Element element) {
    return element.getKind() == ElementKind.ENUM_CONSTANT
        || element.getEnclosingElement().getKind() == ElementKind.RECORD;
  }

  private static String fresh(String wish, Set<String> taken) {
    String name = wish;
    for (int number = 2; !taken.add(name); number++) {
      name = wish + number;
    }
    return name;
  }

  /** The new spelling of a name with its qualifiers, or nothing if it stays as it is. */
  Optional<String> respell(TreePath use) {
    Element element = trees.getElement(use);
    boolean simple = use.getLeaf() instanceof IdentifierTree;
    if (isTopLevel(element) && isOurs(element)) {
      return simple && isInside(use, element)
          ? Optional.of(newName(element))
          : Optional.of(spell(element));
    } else if (!isImported(use, element)) {
      return Optional.empty();
    } else if (isOurs(element)) {
      return Optional.of(spell(element));
    }
    String full = spell(element);
    String wanted = element instanceof TypeElement ? full : "static " + full;
    return !topLevelNames.contains(name(element))
            && imports.computeIfAbsent(name(element), key -> wanted).equals(wanted)
        ? Optional.empty()
        : Optional.of(full);
  }

  private String spell(Element element) {
    if (!isTopLevel(element)) {
      return spell(element.getEnclosingElement()) + "." + newName(element);
    } else if (!isOurs(element)) {
      return ((TypeElement) element).getQualifiedName().toString();
    }
    return (wrappers.containsKey(element) ? wrappers.get(element) + "." : "") + newName(element);
  }

  /** The whole name of a top-level class, and the simple name of anything else. */
  String declaredAs(Element element) {
    return isTopLevel(element) ? spell(element) : newName(element);
  }

  /** The same for a file that is merged already. */
  static String asItIs(Element element) {
    return isTopLevel(element) ? element.toString() : name(element);
  }

  private String newName(Element element) {
    if (element.equals(entry)) {
      return entryName;
    }
    return name(element).equals(entryName) ? mainRenamedTo.orElse(entryName) : name(element);
  }

  /** Whether it is a simple name that has its meaning from an import or from its package. */
  private boolean isImported(TreePath use, Element element) {
    if (!(use.getLeaf() instanceof IdentifierTree) || element == null) {
      return false;
    } else if (isTopLevel(element)) {
      return true;
    }
    boolean importable =
        element instanceof TypeElement type
            ? type.getNestingKind() == NestingKind.MEMBER
            : element.getModifiers().contains(Modifier.STATIC);
    if (!importable
        || !(element.getEnclosingElement() instanceof TypeElement owner)
        || takesItsScopeFromAValue(use, element)) {
      return false;
    }
    boolean inherited = !(owner.getKind().isInterface() && element.getKind() == ElementKind.METHOD);
    for (TreePath path = use; path.getParentPath() != null; path = path.getParentPath()) {
      // A class's members are in scope in its body, and not in its header.
      if (path.getParentPath().getLeaf() instanceof ClassTree around
          && around.getMembers().contains(path.getLeaf())
          && trees.getElement(path.getParentPath()) instanceof TypeElement type
          && (type.equals(owner)
              || (inherited && hierarchy.ancestors(type.asType()).contains(owner)))) {
        return false;
      }
    }
    return true;
  }

  /**
   * The names in "case RED" and "outer.new Inner()" are found by a value, and take no qualifier.
   */
  private static boolean takesItsScopeFromAValue(TreePath use, Element element) {
    TreePath whole = use;
    while (Set.of("PARAMETERIZED_TYPE", "CONSTANT_CASE_LABEL")
        .contains(whole.getParentPath().getLeaf().getKind().name())) {
      whole = whole.getParentPath();
    }
    Tree around = whole.getParentPath().getLeaf();
    return around instanceof CaseTree label
        ? element.getKind() == ElementKind.ENUM_CONSTANT
            && label.getExpressions().contains(use.getLeaf())
        : around instanceof NewClassTree made
            && made.getEnclosingExpression() != null
            && made.getIdentifier().equals(whole.getLeaf())
            && !element.getModifiers().contains(Modifier.STATIC);
  }

  private boolean isInside(TreePath use, Element type) {
    Tree declaration = usage.declarations().get(type).getLeaf();
    for (Tree around : use) {
      if (around.equals(declaration)) {
        return true;
      }
    }
    return false;
  }

  private boolean isOurs(Element element) {
    return usage.declarations().containsKey(outermost(element));
  }

  private static Element outermost(Element element) {
    return isTopLevel(element) ? element : outermost(element.getEnclosingElement());
  }

  /** The class of an array or a primitive, which javac makes up, is in no package. */
  static boolean isTopLevel(Element element) {
    return element instanceof TypeElement
        && element.getEnclosingElement() != null
        && element.getEnclosingElement().getKind() == ElementKind.PACKAGE;
  }

  private static String name(Element element) {
    return element.getSimpleName().toString();
  }
}
