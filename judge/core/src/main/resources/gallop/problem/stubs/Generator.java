import java.util.Random;

/** Prints one small, valid input. Draw sizes before elements, and 'stress' can shrink it. */
public class Generator {
  public static void main(String[] args) {
    Random random = new Random(Long.parseLong(args[0]));
    int n = 1 + random.nextInt(10);
    System.out.println(n);
    throw new UnsupportedOperationException("fill in tests/Generator.java");
  }
}
