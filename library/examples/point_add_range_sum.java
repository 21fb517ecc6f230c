/** Point Add Range Sum: add to one element, or sum a range. */
class Main {
  public static void main(String[] args) {
    FastReader in = new FastReader(System.in);
    FastWriter out = new FastWriter(System.out);
    int n = in.nextInt();
    int queries = in.nextInt();
    FenwickTree tree = new FenwickTree(in.nextLongs(n));
    for (int i = 0; i < queries; i++) {
      if (in.nextInt() == 0) {
        tree.add(in.nextInt(), in.nextLong());
      } else {
        out.println(tree.sum(in.nextInt(), in.nextInt()));
      }
    }
    out.flush();
  }
}
