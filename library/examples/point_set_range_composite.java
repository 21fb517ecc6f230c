import java.util.function.LongBinaryOperator;

/** Point Set Range Composite: change one linear function, or apply a range of them in turn. */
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

  public static void main(String[] args) {
    FastReader in = new FastReader(System.in);
    FastWriter out = new FastWriter(System.out);
    long[] lines = new long[in.nextInt()];
    int queries = in.nextInt();
    for (int i = 0; i < lines.length; i++) {
      lines[i] = line(in.nextInt(), in.nextInt());
    }
    SegmentTree tree = new SegmentTree(lines, line(1, 0), new Main());
    for (int i = 0; i < queries; i++) {
      if (in.nextInt() == 0) {
        tree.set(in.nextInt(), line(in.nextInt(), in.nextInt()));
      } else {
        out.println(at(tree.query(in.nextInt(), in.nextInt()), in.nextInt()));
      }
    }
    out.flush();
  }
}
