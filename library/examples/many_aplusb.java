/** Many A + B: the sum of each pair. */
class Main {
  public static void main(String[] args) {
    FastReader in = new FastReader(System.in);
    FastWriter out = new FastWriter(System.out);
    for (int left = in.nextInt(); left > 0; left--) {
      out.println(in.nextLong() + in.nextLong());
    }
    out.flush();
  }
}
