/** Range Kth Smallest, where k counts from 0. */
class Main {
  public static void main(String[] args) {
    FastReader in = new FastReader(System.in);
    FastWriter out = new FastWriter(System.out);
    int n = in.nextInt();
    int queries = in.nextInt();
    WaveletMatrix values = new WaveletMatrix(in.nextLongs(n));
    for (int i = 0; i < queries; i++) {
      out.println(values.kthSmallest(in.nextInt(), in.nextInt(), in.nextInt()));
    }
    out.flush();
  }
}
