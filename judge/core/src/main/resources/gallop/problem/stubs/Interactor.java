/**
 * Plays the judge. The case's input is the file args[0]. The solution's lines come from System.in,
 * and what is printed to System.out goes to it. To reject, print why to System.err and exit with 1.
 */
public class Interactor {
  public static void main(String[] args) {
    throw new UnsupportedOperationException("fill in tests/Interactor.java");
  }
}
