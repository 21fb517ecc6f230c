import java.util.function.LongBinaryOperator;

/**
 * Vertex Set Path Composite: change a vertex's linear function, or apply a path of them in turn.
 */
class Main implements LongBinaryOperator {
  private static final long MOD = 998_244_353;

  /** The function ax + b as one long. */
  static long line(long a, long b) {
    return a << 32 | b;
  }

  static long at(long line, long x) {
    return ((line >> 32) * x + (int) line) % MOD;
  }

  @Override
  public long applyAsLong(long first, long then) {
    return line((first >> 32) * (then >> 32) % MOD, at(then, first & Integer.MAX_VALUE));
  }

  static void answer(RootedTree tree, SegmentTree lines, FastReader in, FastWriter out) {
    if (in.nextInt() == 0) {
      int vertex = in.nextInt();
      long line = line(in.nextInt(), in.nextInt());
      lines.set(tree.position(vertex), line);
      lines.set(tree.mirror(vertex), line);
    } else {
      int[] ranges = tree.orderedPath(in.nextInt(), in.nextInt());
      long x = in.nextInt();
      for (int i = 0; i < ranges.length; i += 2) {
        x = at(lines.query(ranges[i], ranges[i + 1]), x);
      }
      out.println(x);
    }
  }

  public static void main(String[] args) {
    FastReader in = new FastReader(System.in);
    FastWriter out = new FastWriter(System.out);
    int n = in.nextInt();
    int queries = in.nextInt();
    int[] pairs = in.nextInts(2 * n);
    Graph graph = Graph.undirected(n);
    for (int i = 1; i < n; i++) {
      graph.addEdge(in.nextInt(), in.nextInt());
    }
    RootedTree tree = new RootedTree(graph, 0);
    long[] placed = new long[2 * n];
    for (int v = 0; v < n; v++) {
      placed[tree.position(v)] = line(pairs[2 * v], pairs[2 * v + 1]);
      placed[tree.mirror(v)] = placed[tree.position(v)];
    }
    SegmentTree lines = new SegmentTree(placed, line(1, 0), new Main());
    for (int i = 0; i < queries; i++) {
      answer(tree, lines, in, out);
    }
    out.flush();
  }
}
