import java.util.Random;

/** Prints two squares. Usage: Generator SEED [LARGEST_COORDINATE]. */
public class Generator {
  public static void main(String[] args) {
    Random random = new Random(Long.parseLong(args[0]));
    int largest = args.length > 1 ? Integer.parseInt(args[1]) : 100;
    for (int piece = 0; piece < 2; piece++) {
      System.out.println((1 + random.nextInt(largest)) + " " + (1 + random.nextInt(largest)));
    }
  }
}
