/** Sum of Floor of Linear: the sum of (ai + b) / m for i below n. */
class Main {
  public static void main(String[] args) {
    FastReader in = new FastReader(System.in);
    FastWriter out = new FastWriter(System.out);
    for (int left = in.nextInt(); left > 0; left--) {
      out.println(Numbers.floorSum(in.nextLong(), in.nextLong(), in.nextLong(), in.nextLong()));
    }
    out.flush();
  }
}
