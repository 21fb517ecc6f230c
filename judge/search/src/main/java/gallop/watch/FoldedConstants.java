package gallop.watch;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import gallop.compile.Compilation;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.lang.model.element.Element;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * Finds constants that do not fit their type, as in long inf = 1 << 60. javac works them out
 * itself, so no run sees them wrap. Here they are worked out again, exactly.
 */
final class FoldedConstants extends TreePathScanner<Void, Void> {
  private static final Set<Tree.Kind> SUMS_AND_PRODUCTS =
      Set.of(Tree.Kind.PLUS, Tree.Kind.MINUS, Tree.Kind.MULTIPLY, Tree.Kind.UNARY_MINUS);
  private static final Set<Tree.Kind> MASKS =
      Set.of(
          Tree.Kind.AND,
          Tree.Kind.OR,
          Tree.Kind.XOR,
          Tree.Kind.AND_ASSIGNMENT,
          Tree.Kind.OR_ASSIGNMENT,
          Tree.Kind.XOR_ASSIGNMENT);

  private final Trees trees;
  private final Map<Tree, BigInteger> values = new HashMap<>();
  private final Set<Element> used = new HashSet<>();
  private final List<TreePath> tooLarge = new ArrayList<>();

  private FoldedConstants(Trees trees) {
    this.trees = trees;
  }

  static List<Finding> in(Compilation program, Lines lines) {
    FoldedConstants scanner = new FoldedConstants(Trees.instance(program.task()));
    program.trees().keySet().forEach(file -> scanner.scan(new TreePath(file), null));
    Map<Integer, Finding> byLine = new TreeMap<>();
    for (TreePath path : scanner.tooLarge) {
      CompilationUnitTree file = path.getCompilationUnit();
      long start = scanner.trees.getSourcePositions().getStartPosition(file, path.getLeaf());
      int number =
          lines.number(program.trees().get(file), (int) file.getLineMap().getLineNumber(start));
      if (number != 0 && !lines.saysWraps(number) && scanner.isUsed(path)) {
        String what =
            "%s is %s, which does not fit %s"
                .formatted(
                    path.getLeaf(),
                    scanner.values.get(path.getLeaf()),
                    scanner.type(path) == TypeKind.INT ? "an int" : "a long");
        byLine.putIfAbsent(number, lines.finding(number, what));
      }
    }
    return List.copyOf(byLine.values());
  }

  /** The operands are scanned first, so each expression finds their values ready. */
  @Override
  public Void scan(Tree tree, Void unused) {
    super.scan(tree, null);
    if (tree instanceof ExpressionTree) {
      TreePath path = new TreePath(getCurrentPath(), tree);
      used.add(trees.getElement(path));
      BigInteger value = evaluate(path);
      int bits = type(path) == TypeKind.INT ? Integer.SIZE : Long.SIZE;
      if (value != null && value.bitLength() >= bits && isWhole(path)) {
        TreePath user = user(path);
        if (!isMeant(path, value.bitLength() == bits, user)) {
          tooLarge.add(path);
        } else if (!SUMS_AND_PRODUCTS.contains(user.getLeaf().getKind())) {
          return null; // Only a sum or a product goes on with the exact value: (1 << 31) - 1 fits.
        }
      }
      values.put(tree, value);
    }
    return null;
  }

  /** The exact value, or null if it is not a whole number that is known here. */
  private BigInteger evaluate(TreePath path) {
    Tree tree = path.getLeaf();
    if (tree instanceof LiteralTree literal) {
      return whole(literal.getValue());
    } else if (trees.getElement(path) instanceof VariableElement variable) {
      return whole(variable.getConstantValue());
    } else if (tree instanceof ParenthesizedTree brackets) {
      return values.get(brackets.getExpression());
    } else if (tree instanceof TypeCastTree cast && isWhole(path)) {
      return values.get(cast.getExpression());
    } else if (tree instanceof UnaryTree sign && tree.getKind() == Tree.Kind.UNARY_MINUS) {
      return apply(Tree.Kind.MINUS, BigInteger.ZERO, values.get(sign.getExpression()));
    } else if (tree instanceof BinaryTree pair) {
      BigInteger left = values.get(pair.getLeftOperand());
      return apply(tree.getKind(), left, values.get(pair.getRightOperand()));
    }
    return null;
  }

  private static BigInteger whole(Object constant) {
    if (constant instanceof Double real) {
      return real % 1 == 0 ? new BigDecimal(real).toBigInteger() : null;
    }
    return constant instanceof Integer || constant instanceof Long
        ? BigInteger.valueOf(((Number) constant).longValue())
        : null;
  }

  private static BigInteger apply(Tree.Kind operator, BigInteger a, BigInteger b) {
    if (a == null || b == null) {
      return null;
    }
    boolean isDistance = b.signum() >= 0 && b.bitLength() <= Byte.SIZE;
    return switch (operator) {
      case PLUS -> a.add(b);
      case MINUS -> a.subtract(b);
      case MULTIPLY -> a.multiply(b);
      case DIVIDE -> b.signum() == 0 ? null : a.divide(b);
      case LEFT_SHIFT -> isDistance ? a.shiftLeft(b.intValue()) : null;
      case RIGHT_SHIFT -> isDistance ? a.shiftRight(b.intValue()) : null;
      default -> null;
    };
  }

  /**
   * 1 << 31 is the sign bit and (int) 1e18 is the largest int, for as long as they stay an int or
   * serve as a mask.
   */
  private boolean isMeant(TreePath path, boolean fitsUnsigned, TreePath user) {
    boolean isIdiom =
        path.getLeaf() instanceof TypeCastTree cast
            ? fitsUnsigned || !isWhole(new TreePath(path, cast.getExpression()))
            : fitsUnsigned && path.getLeaf().getKind() == Tree.Kind.LEFT_SHIFT;
    // A thread's stack is no part of the output. If it is too small, a run will show that.
    boolean isStackSize =
        user.getLeaf() instanceof NewClassTree call
            && call.getIdentifier().toString().equals("Thread");
    return path.getLeaf() instanceof ParenthesizedTree
        || isStackSize
        || (isIdiom && (type(user) == type(path) || MASKS.contains(user.getLeaf().getKind())));
  }

  /** Templates declare constants that most solutions never use. */
  private boolean isUsed(TreePath constant) {
    TreePath path = constant;
    while (path.getLeaf() instanceof ExpressionTree) {
      path = path.getParentPath();
    }
    return !(path.getLeaf() instanceof VariableTree) || used.contains(trees.getElement(path));
  }

  private static TreePath user(TreePath path) {
    TreePath parent = path.getParentPath();
    return parent.getLeaf() instanceof ParenthesizedTree ? user(parent) : parent;
  }

  private boolean isWhole(TreePath path) {
    return type(path) == TypeKind.INT || type(path) == TypeKind.LONG;
  }

  private TypeKind type(TreePath path) {
    TypeMirror type = trees.getTypeMirror(path);
    return type == null ? TypeKind.NONE : type.getKind();
  }
}
