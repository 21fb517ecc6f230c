package gallop.spec;

import java.util.ArrayList;
import java.util.List;

/** A piece of the layout. */
interface Node {
  Node LINE_END = new Node() {};

  /** Values side by side on a line. If one cannot be made, all of them are made again. */
  final class Row implements Node {
    final List<Variable> values = new ArrayList<>();
    final List<Expr.Sum> sums = new ArrayList<>();
  }

  /** The input has one of several kinds of line here. Each branch starts with a word of its own. */
  record Choice(List<Scope> branches) implements Node {}
}
