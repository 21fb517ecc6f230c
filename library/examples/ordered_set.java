/** Ordered Set: insert, remove, and ask by rank or by value. */
class Main {
  static void answer(LongMultiset set, int kind, int x, FastWriter out) {
    if (kind == 0) {
      if (!set.contains(x)) {
        set.add(x);
      }
    } else if (kind == 1) {
      set.remove(x);
    } else if (kind == 2) {
      out.println(x <= set.size() ? set.get(x - 1) : -1);
    } else if (kind == 3) {
      out.println(set.rank(x + 1L));
    } else {
      out.println(kind == 4 ? set.floor(x, -1) : set.ceiling(x, -1));
    }
  }

  public static void main(String[] args) {
    FastReader in = new FastReader(System.in);
    FastWriter out = new FastWriter(System.out);
    int n = in.nextInt();
    int queries = in.nextInt();
    LongMultiset set = new LongMultiset();
    for (int i = 0; i < n; i++) {
      set.add(in.nextInt());
    }
    for (int i = 0; i < queries; i++) {
      answer(set, in.nextInt(), in.nextInt(), out);
    }
    out.flush();
  }
}
