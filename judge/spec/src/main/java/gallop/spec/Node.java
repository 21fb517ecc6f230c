package gallop.spec;

import java.util.ArrayList;
import java.util.List;

/** A piece of the layout. */
interface Node {
  Node LINE_END = new Node() {};

  /** Values side by side on a line. They are read or made together, and stand or fall together. */
  final class Row implements Node {
    final List<Variable> values = new ArrayList<>();
    final List<Expr.Sum> sums = new ArrayList<>();
  }

  /** Lines of which one stands here. Each branch starts with a word of its own. */
  record Choice(List<Scope> branches) implements Node {}
}
