/** Associative Array: set or print an element of an endless array of zeros. */
class Main {
  static void answer(LongMap map, FastReader in, FastWriter out) {
    if (in.nextInt() == 0) {
      map.put(in.nextLong(), in.nextLong());
    } else {
      out.println(map.getOrDefault(in.nextLong(), 0));
    }
  }

  public static void main(String[] args) {
    FastReader in = new FastReader(System.in);
    FastWriter out = new FastWriter(System.out);
    LongMap map = new LongMap();
    for (int left = in.nextInt(); left > 0; left--) {
      answer(map, in, out);
    }
    out.flush();
  }
}
