/** Range Affine Range Sum: turn each x of a range into ax + b, or sum a range. */
class Main implements LazySegmentTree.Rules {
  private static final long MOD = 998_244_353;

  /** The function ax + b as one long. */
  static long line(long a, long b) {
    return a << 32 | b;
  }

  @Override
  public long combine(long left, long right) {
    long sum = left + right - MOD;
    return sum + ((sum >> 63) & MOD);
  }

  @Override
  public long apply(long line, long sum, int length) {
    return ((line >> 32) * sum + (long) (int) line * length) % MOD;
  }

  @Override
  public long compose(long earlier, long later) {
    return line(
        (earlier >> 32) * (later >> 32) % MOD, apply(later, earlier & Integer.MAX_VALUE, 1));
  }

  public static void main(String[] args) {
    FastReader in = new FastReader(System.in);
    FastWriter out = new FastWriter(System.out);
    int n = in.nextInt();
    int queries = in.nextInt();
    LazySegmentTree tree = new LazySegmentTree(in.nextLongs(n), 0, line(1, 0), new Main());
    for (int i = 0; i < queries; i++) {
      if (in.nextInt() == 0) {
        tree.update(in.nextInt(), in.nextInt(), line(in.nextInt(), in.nextInt()));
      } else {
        out.println(tree.query(in.nextInt(), in.nextInt()));
      }
    }
    out.flush();
  }
}
