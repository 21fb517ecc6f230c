/** Suffix Array: the suffixes in ascending order. */
class Main {
  public static void main(String[] args) {
    FastReader in = new FastReader(System.in);
    FastWriter out = new FastWriter(System.out);
    out.println(SuffixArray.of(in.next()));
    out.flush();
  }
}
