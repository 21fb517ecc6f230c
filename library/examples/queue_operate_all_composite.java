import java.util.function.LongBinaryOperator;

/** Queue Operate All Composite: add or remove a linear function, or apply them all in turn. */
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

  static void answer(FoldQueue queue, FastReader in, FastWriter out) {
    int kind = in.nextInt();
    if (kind == 0) {
      queue.add(line(in.nextInt(), in.nextInt()));
    } else if (kind == 1) {
      queue.poll();
    } else {
      out.println(at(queue.fold(), in.nextInt()));
    }
  }

  public static void main(String[] args) {
    FastReader in = new FastReader(System.in);
    FastWriter out = new FastWriter(System.out);
    FoldQueue queue = new FoldQueue(line(1, 0), new Main());
    for (int left = in.nextInt(); left > 0; left--) {
      answer(queue, in, out);
    }
    out.flush();
  }
}
