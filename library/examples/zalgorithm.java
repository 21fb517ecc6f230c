/** Z Algorithm: how far each suffix matches the whole text. */
class Main {
  public static void main(String[] args) {
    FastReader in = new FastReader(System.in);
    FastWriter out = new FastWriter(System.out);
    out.println(Strings.zFunction(in.next()));
    out.flush();
  }
}
