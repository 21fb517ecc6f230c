/** Associative Array: set or print an element of an endless array of zeros. */
class Main {
  public static void main(String[] args) {
    FastReader in = new FastReader(System.in);
    FastWriter out = new FastWriter(System.out);
    int queries = in.nextInt();
    LongMap map = new LongMap(queries);
    for (int i = 0; i < queries; i++) {
      if (in.nextInt() == 0) {
        map.put(in.nextLong(), in.nextLong());
      } else {
        out.println(map.getOrDefault(in.nextLong(), 0));
      }
    }
    out.flush();
  }
}
