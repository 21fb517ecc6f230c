/** A slow solution that is plainly right: stdin to stdout, sharing no code with Main.java. */
public class Reference {
  public static void main(String[] args) {
    throw new UnsupportedOperationException("fill in tests/Reference.java, or delete it");
  }
}
