import java.util.Random;

/** Prints a starting square. */
public class Generator {
  public static void main(String[] args) {
    Random random = new Random(Long.parseLong(args[0]));
    int column = 1 + random.nextInt(8);
    int row = 1 + random.nextInt(8);
    System.out.println(column + " " + row);
  }
}
