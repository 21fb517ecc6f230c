package gallop.submit;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.PrimitiveTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.VariableElement;

/** Tells whether a field's initialiser may do anything. If not, an unused field can be left out. */
record SideEffects(Trees trees, TreePath field) {
  private static final Set<Tree.Kind> MAY_THROW = Set.of(Tree.Kind.DIVIDE, Tree.Kind.REMAINDER);

  static boolean mayHave(TreePath member, Trees trees) {
    return member.getLeaf() instanceof VariableTree field
        && field.getInitializer() != null
        && constant(member, trees).isEmpty()
        && !new SideEffects(trees, member).isPure(field.getInitializer());
  }

  private boolean isPure(ExpressionTree value) {
    if (value instanceof NewArrayTree array) {
      List<? extends ExpressionTree> elements = array.getInitializers();
      return array.getDimensions().stream().allMatch(this::isALength)
          && (elements == null || elements.stream().allMatch(this::isPure));
    }
    return value instanceof LambdaExpressionTree
        || value.getKind() == Tree.Kind.NULL_LITERAL
        || isPlain(value);
  }

  /** Made of constants, which are never null and so are safe under any of these operators. */
  private boolean isPlain(ExpressionTree value) {
    if (value instanceof ParenthesizedTree inner) {
      return isPlain(inner.getExpression());
    } else if (value instanceof UnaryTree sign) {
      return isPlain(sign.getExpression());
    } else if (value instanceof TypeCastTree cast) {
      return cast.getType() instanceof PrimitiveTypeTree && isPlain(cast.getExpression());
    } else if (value instanceof BinaryTree both) {
      return !MAY_THROW.contains(both.getKind())
          && isPlain(both.getLeftOperand())
          && isPlain(both.getRightOperand());
    }
    return constant(value).isPresent();
  }

  private boolean isALength(ExpressionTree value) {
    return constant(value).filter(known -> known instanceof Integer n && n >= 0).isPresent();
  }

  private Optional<Object> constant(Tree tree) {
    return constant(new TreePath(field, tree), trees);
  }

  /** The value of a literal, or of a variable that javac knows to be constant. */
  static Optional<Object> constant(TreePath path, Trees trees) {
    Tree tree = path.getLeaf();
    if (tree instanceof LiteralTree literal) {
      return Optional.ofNullable(literal.getValue());
    }
    // In make().LIMIT the value is constant, and the call is made all the same.
    return (tree instanceof VariableTree || tree.toString().matches("[\\w.]+"))
            && trees.getElement(path) instanceof VariableElement variable
        ? Optional.ofNullable(variable.getConstantValue())
        : Optional.empty();
  }
}
