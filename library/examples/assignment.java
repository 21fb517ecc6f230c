/** Assignment Problem: the least total cost, and each row's column. */
class Main {
  public static void main(String[] args) {
    FastReader in = new FastReader(System.in);
    FastWriter out = new FastWriter(System.out);
    int n = in.nextInt();
    long[][] costs = in.nextLongGrid(n, n);
    int[] columns = Assignment.cheapest(costs);
    long total = 0;
    for (int row = 0; row < n; row++) {
      total += costs[row][columns[row]];
    }
    out.println(total);
    out.println(columns);
    out.flush();
  }
}
