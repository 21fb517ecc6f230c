/** Static RMQ: the minimum of each range. */
class Main {
  public static void main(String[] args) {
    FastReader in = new FastReader(System.in);
    FastWriter out = new FastWriter(System.out);
    int n = in.nextInt();
    int queries = in.nextInt();
    SparseTable table = SparseTable.min(in.nextLongs(n));
    for (int i = 0; i < queries; i++) {
      out.println(table.query(in.nextInt(), in.nextInt()));
    }
    out.flush();
  }
}
