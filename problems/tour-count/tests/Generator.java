import java.util.Random;

/** Prints a few boards that are small enough for plain backtracking. */
public class Generator {
  private static final int MAX_SQUARES = 21;
  // Most small boards have no tour at all, so these, which have, get half of the draws.
  private static final int[][] WITH_TOURS = {{3, 4}, {4, 3}, {4, 5}, {5, 4}, {3, 7}, {7, 3}};

  public static void main(String[] args) {
    Random random = new Random(Long.parseLong(args[0]));
    int cases = 1 + random.nextInt(4);
    System.out.println(cases);
    for (int i = 0; i < cases; i++) {
      int rows;
      int columns;
      if (random.nextInt(2) == 0) {
        rows = 1 + random.nextInt(9);
        columns = 1 + random.nextInt(Math.min(9, MAX_SQUARES / rows));
      } else {
        int[] shape = WITH_TOURS[random.nextInt(WITH_TOURS.length)];
        rows = shape[0];
        columns = shape[1];
      }
      System.out.println(
          rows + " " + columns + " " + random.nextInt(rows) + " " + random.nextInt(columns));
    }
  }
}
