/** Enumerate Palindromes: the longest around each centre. */
class Main {
  public static void main(String[] args) {
    FastReader in = new FastReader(System.in);
    FastWriter out = new FastWriter(System.out);
    out.println(Strings.palindromes(in.next()));
    out.flush();
  }
}
