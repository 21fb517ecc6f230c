package gallop.spec;

import java.util.HashSet;
import java.util.Set;
import java.util.stream.LongStream;

/** Lays out all edges of a graph beforehand: a tree of the shape asked for, and then any others. */
final class GraphPlan {
  private final Fact fact;
  private final Dice dice;
  private final int vertices;
  private final boolean bothWays;
  private final boolean loops;
  // An edge is stored as from * vertices + to. Unless bothWays is set, from <= to.
  private final long[] edges;
  private final Set<Long> taken = new HashSet<>();
  private int count;

  private GraphPlan(Fact fact, Dice dice, int vertices, int size) {
    this.fact = fact;
    this.dice = dice;
    this.vertices = vertices;
    edges = new long[size];
    bothWays =
        !fact.is(Fact.Property.ACYCLIC)
            && (fact.is(Fact.Property.DIRECTED) || !fact.is(Fact.Property.SIMPLE))
            && Bounds.order(fact.variables) == 0;
    Variable from = fact.variables.get(0);
    loops =
        !fact.is(Fact.Property.ACYCLIC)
            && !fact.is(Fact.Property.SIMPLE)
            && from.rules.stream()
                .noneMatch(
                    rule ->
                        rule.boundOn(from) == fact.variables.get(1)
                            && rule.relation != Rule.Relation.AT_MOST);
  }

  /**
   * The tails and the heads. Where the facts leave no room for all edges, the last ones are loops.
   */
  static long[][] of(Fact fact, Shape shape, Dice dice, long first, long last, int size) {
    int vertices = (int) Math.min(Dice.add(last, -first), 2L * size) + 1;
    GraphPlan plan = new GraphPlan(fact, dice, vertices, size);
    Shape.Trait tree = shape.among(Shape.TREES);
    if (tree != null || fact.is(Fact.Property.CONNECTED) || fact.isForest()) {
      for (int child = 1; child < vertices && child <= size; child++) {
        plan.add(parent(tree, child, dice) * vertices + child);
      }
    }
    plan.addOthers();

    boolean inOrder = shape.has(Shape.Trait.IN_ORDER);
    int order = Bounds.order(fact.variables);
    boolean rooted = fact.is(Fact.Property.DIRECTED) && fact.is(Fact.Property.CONNECTED);
    long[] labels =
        dice.rising(inOrder ? Shape.Trait.AT_LOWER_BOUNDS : null, first, last, vertices, true);
    if (!inOrder) {
      dice.shuffle(plan.edges, 0);
      dice.shuffle(labels, !rooted ? 0 : order == 0 ? 1 : vertices);
    }
    // Only edges that the spec calls undirected are flipped. A pair that merely looks like an
    // edge may be directed, and a directed path must stay a path.
    boolean flips = !inOrder && fact.isGraph() && !fact.is(Fact.Property.DIRECTED);
    long[][] ends = new long[2][size];
    for (int i = 0; i < size; i++) {
      long from = labels[(int) (plan.edges[i] / vertices)];
      long to = labels[(int) (plan.edges[i] % vertices)];
      boolean flip =
          order != 0 ? order != Long.compare(to, from) : flips && dice.random.nextBoolean();
      ends[0][i] = flip ? to : from;
      ends[1][i] = flip ? from : to;
    }
    return ends;
  }

  /** Vertices count from 0, and a parent is below its child. With no shape it is random. */
  static long parent(Shape.Trait tree, long child, Dice dice) {
    return switch (tree == null ? Shape.Trait.RANDOM_TREE : tree) {
      case PATH -> child - 1;
      case STAR -> 0;
      case CATERPILLAR -> (child - 1) / 2 * 2;
      case BINARY_TREE -> (child - 1) / 2;
      default -> dice.between(0, child - 1);
    };
  }

  private void addOthers() {
    long pairs = (long) vertices * (vertices - 1) / (bothWays ? 1 : 2) + (loops ? vertices : 0);
    if (isUnique() && 2L * edges.length > pairs) {
      // Near a complete graph, guessing would hardly ever find a free pair.
      long[] all = LongStream.range(0, (long) vertices * vertices).toArray();
      dice.shuffle(all, 0);
      for (int i = 0; i < all.length && count < edges.length; i++) {
        add(all[i]);
      }
    } else {
      while (count < edges.length && pairs > 0) {
        add(dice.random.nextLong((long) vertices * vertices));
      }
    }
  }

  private boolean isUnique() {
    return fact.is(Fact.Property.SIMPLE) || fact.is(Fact.Property.DISTINCT);
  }

  private void add(long edge) {
    long from = edge / vertices;
    long to = edge % vertices;
    if ((from < to || (from == to ? loops : bothWays)) && (!isUnique() || taken.add(edge))) {
      edges[count++] = edge;
    }
  }
}
