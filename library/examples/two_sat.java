/** 2 Sat, in the DIMACS format: i says that variable i is true, and -i that it is false. */
class Main {
  public static void main(String[] args) {
    FastReader in = new FastReader(System.in);
    FastWriter out = new FastWriter(System.out);
    in.next(); // p
    in.next(); // cnf
    TwoSat clauses = new TwoSat(in.nextInt());
    for (int left = in.nextInt(); left > 0; left--) {
      int a = in.nextInt();
      int b = in.nextInt();
      in.nextInt(); // 0
      clauses.addClause(Math.abs(a) - 1, a > 0, Math.abs(b) - 1, b > 0);
    }
    boolean[] values = clauses.solve();
    if (values == null) {
      out.println("s UNSATISFIABLE");
    } else {
      int[] literals = new int[values.length + 1];
      for (int i = 1; i <= values.length; i++) {
        literals[i - 1] = values[i - 1] ? i : -i;
      }
      out.print("s SATISFIABLE\nv ");
      out.println(literals);
    }
    out.flush();
  }
}
