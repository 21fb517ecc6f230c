package gallop.submit;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeParameterTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import gallop.compile.Compilation;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/**
 * The classes and members that a program uses: main, all that its code names, and so on from there.
 * What runs without being named is kept with its class.
 */
final class Usage {
  // Through these a program can reach a member by a string.
  private static final Pattern REFLECTION =
      Pattern.compile(
          "java\\.lang\\.(Class\\.(forName|newInstance|get(Declared\\w+|Classes|(Method|Field|Constructor)s?))"
              + "|invoke\\.MethodHandles\\.lookup)|java\\.io\\.Object(In|Out)putStream\\.<init>"
              + "|java\\.util\\.concurrent\\.atomic\\.\\w+\\.newUpdater");

  private final Compilation program;
  private final Trees trees;
  private final Hierarchy hierarchy;
  // The classes and members, each of which can be left out. Local classes are not among them.
  private final Map<Element, TreePath> declarations = new LinkedHashMap<>();
  private final Set<Element> kept = new HashSet<>();
  private final Set<CompilationUnitTree> usedFiles = new HashSet<>();
  private final Queue<TreePath> unread = new ArrayDeque<>();
  // The classes, the names and the local declarations in the code that is kept.
  final Set<TypeElement> classes = new LinkedHashSet<>();
  final List<TreePath> names = new ArrayList<>();
  final Set<Element> locals = new HashSet<>();
  // The names, constructor calls and method references in each class or member that is kept.
  final Map<Element, List<TreePath>> uses = new LinkedHashMap<>();
  // Pairs of used methods of which one would override the other if they shared a package.
  final List<List<ExecutableElement>> newOverrides = new ArrayList<>();
  private List<TreePath> reading;
  private Optional<String> reflection = Optional.empty();

  /**
   * @param always the declarations that are kept, used or not
   * @param trims whether members are left out, and not only whole files
   */
  Usage(Compilation program, Predicate<TreePath> always, boolean trims) {
    this.program = program;
    trees = Trees.instance(program.task());
    hierarchy = new Hierarchy(program.task());
    for (CompilationUnitTree unit : program.trees().keySet()) {
      unit.getTypeDecls().forEach(type -> declare(new TreePath(new TreePath(unit), type)));
    }
    keep(program.entry());
    for (Element member : program.task().getElements().getAllMembers(program.entry())) {
      // From Java 25 on, main may be called on an instance.
      if (member.getSimpleName().contentEquals("main")
          || (member.getKind() == ElementKind.CONSTRUCTOR
              && ((ExecutableElement) member).getParameters().isEmpty())) {
        keep(member);
      }
    }
    do {
      while (!unread.isEmpty()) {
        read(unread.remove());
      }
      declarations.forEach(
          (element, path) -> {
            if (reflection.isPresent()
                || always.test(path)
                || (!trims && usedFiles.contains(path.getCompilationUnit()))) {
              keep(element);
            }
          });
      List.copyOf(classes).forEach(this::keepOverrides);
      if (unread.isEmpty()) {
        List.copyOf(classes).forEach(this::keepAConstructor);
      }
    } while (!unread.isEmpty());
  }

  /** The reflective call because of which everything is kept, if there is one. */
  Optional<String> reflection() {
    return reflection;
  }

  Map<Element, TreePath> declarations() {
    return declarations;
  }

  /** This is also true of what cannot be left out, such as a method of the JDK. */
  boolean isKept(Element element) {
    return kept.contains(element) || !declarations.containsKey(element);
  }

  private void declare(TreePath path) {
    if (trees.getElement(path) == null) {
      return; // It is a block, a stray semicolon, or a member that does not compile.
    }
    declarations.put(trees.getElement(path), path);
    if (path.getLeaf() instanceof ClassTree type) {
      type.getMembers().forEach(member -> declare(new TreePath(path, member)));
    }
  }

  private void keep(Element element) {
    if (!isKept(element)) {
      kept.add(element);
      usedFiles.add(declarations.get(element).getCompilationUnit());
      unread.add(declarations.get(element));
      keep(element.getEnclosingElement());
    }
  }

  private void read(TreePath path) {
    reading = new ArrayList<>();
    uses.put(trees.getElement(path), reading);
    if (path.getLeaf() instanceof ClassTree type) {
      readClass(path, type);
      return;
    }
    scan(path);
    // The fields of "int a, b;" are one piece of text, so they stay or go together.
    if (path.getLeaf() instanceof VariableTree field) {
      for (Tree other : ((ClassTree) path.getParentPath().getLeaf()).getMembers()) {
        if (other instanceof VariableTree beside
            && beside.getModifiers().equals(field.getModifiers())) {
          keep(trees.getElement(new TreePath(path.getParentPath(), other)));
        }
      }
    }
  }

  private void readClass(TreePath path, ClassTree tree) {
    TypeElement type = (TypeElement) trees.getElement(path);
    classes.add(type);
    List<Tree> header = new ArrayList<>(List.of(tree.getModifiers()));
    header.addAll(tree.getTypeParameters());
    Optional.ofNullable(tree.getExtendsClause()).ifPresent(header::add);
    header.addAll(tree.getImplementsClause());
    header.addAll(tree.getPermitsClause());
    header.forEach(part -> scan(new TreePath(path, part)));
    type.getPermittedSubclasses().forEach(sub -> keep(program.task().getTypes().asElement(sub)));
    if (type.getAnnotation(FunctionalInterface.class) != null) {
      keepAbstractMethods(type.asType());
    }
    for (Tree member : tree.getMembers()) {
      TreePath place = new TreePath(path, member);
      if (member instanceof BlockTree) {
        scan(place);
      } else if (isPartOf(type, trees.getElement(place)) || SideEffects.mayHave(place, trees)) {
        keep(trees.getElement(place));
      }
    }
  }

  /** Whether the member defines its type, as the constants of an enum do. */
  private static boolean isPartOf(TypeElement type, Element member) {
    return member != null
        && (member.getKind() == ElementKind.ENUM_CONSTANT
            || type.getKind() == ElementKind.ANNOTATION_TYPE
            || (type.getKind() == ElementKind.RECORD
                && (member.getKind() == ElementKind.CONSTRUCTOR
                    || type.getRecordComponents().stream()
                        .anyMatch(part -> part.getSimpleName().equals(member.getSimpleName())))));
  }

  private void scan(TreePath start) {
    new TreePathScanner<Void, Void>() {
      @Override
      public Void scan(Tree tree, Void unused) {
        if (tree != null) {
          visit(new TreePath(getCurrentPath(), tree));
        }
        return super.scan(tree, null);
      }
    }.scan(start, null);
    visit(start);
  }

  private void visit(TreePath path) {
    Tree tree = path.getLeaf();
    if (trees.getElement(path) instanceof TypeElement type
        && type.asType().getKind() == TypeKind.ERROR) {
      return; // A file that is bundled need not compile, so a name may mean nothing.
    } else if (tree instanceof IdentifierTree || tree instanceof MemberSelectTree) {
      names.add(path);
      use(path);
    } else if (tree instanceof NewClassTree || tree instanceof MemberReferenceTree) {
      use(path);
    } else if (tree instanceof ClassTree && trees.getElement(path) instanceof TypeElement local) {
      classes.add(local);
      locals.add(local);
    } else if (tree instanceof VariableTree || tree instanceof TypeParameterTree) {
      Optional.ofNullable(trees.getElement(path)).ifPresent(locals::add);
    }
    if (tree instanceof LambdaExpressionTree || tree instanceof MemberReferenceTree) {
      keepAbstractMethods(trees.getTypeMirror(path));
    }
  }

  private void use(TreePath path) {
    reading.add(path);
    Element element = trees.getElement(path);
    if (element == null || declarations.containsKey(element)) {
      keep(element);
    } else if (element.getEnclosingElement() instanceof TypeElement owner) {
      if (declarations.containsKey(owner) && !locals.contains(element) && isMember(element)) {
        // javac makes a copy of a member that is imported through a subclass.
        keep(owner);
        program.task().getElements().getAllMembers(owner).stream()
            .filter(member -> member.getSimpleName().equals(element.getSimpleName()))
            .forEach(this::keep);
      } else if (element instanceof ExecutableElement
          && REFLECTION.matcher(owner + "." + element.getSimpleName()).matches()) {
        reflection = Optional.of(owner.getSimpleName() + "." + element.getSimpleName());
      }
    }
  }

  private static boolean isMember(Element element) {
    return element.getKind().isField() || element instanceof ExecutableElement;
  }

  private void keepAbstractMethods(TypeMirror target) {
    hierarchy.methods(target).stream()
        .filter(method -> method.getModifiers().contains(Modifier.ABSTRACT))
        .forEach(this::keep);
  }

  /** A call may reach any of the methods that override each other, so they stay or go together. */
  private void keepOverrides(TypeElement type) {
    for (List<ExecutableElement> pair : hierarchy.overrides(type)) {
      if (hierarchy.areSeparatedByPackage(pair)) {
        if (kept.containsAll(pair) && !hierarchy.overrideThroughAThird(type, pair)) {
          newOverrides.add(pair);
        }
      } else if (pair.stream().anyMatch(this::isKept)) {
        pair.forEach(this::keep);
      }
    }
  }

  /** With no constructor left, javac would add a default one, which may not compile. */
  private void keepAConstructor(TypeElement type) {
    List<ExecutableElement> constructors = ElementFilter.constructorsIn(type.getEnclosedElements());
    if (!constructors.isEmpty() && constructors.stream().noneMatch(this::isKept)) {
      keep(constructors.get(0));
    }
  }
}
