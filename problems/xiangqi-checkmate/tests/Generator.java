import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Prints a few positions. Black need not be in check, and the generals may face each other. */
public class Generator {
  public static void main(String[] args) {
    Random random = new Random(Long.parseLong(args[0]));
    for (int cases = 1 + random.nextInt(4); cases > 0; cases--) {
      int redPieces = 2 + random.nextInt(6);
      // Mates need red near the palace, so the pieces keep to a part of the board around it.
      int lastRow = 4 + random.nextInt(7);
      int reach = 2 + random.nextInt(3);
      String black = (1 + random.nextInt(3)) + " " + (4 + random.nextInt(3));
      String red = (8 + random.nextInt(3)) + " " + (4 + random.nextInt(3));

      List<String> freeSquares = new ArrayList<>();
      for (int row = 1; row <= lastRow; row++) {
        for (int column = 5 - reach; column <= 5 + reach; column++) {
          freeSquares.add(row + " " + column);
        }
      }
      freeSquares.remove(black);
      freeSquares.remove(red);

      System.out.println(redPieces + " " + black);
      System.out.println("G " + red);
      StringBuilder spare = new StringBuilder("RRHHCC");
      for (int i = 1; i < redPieces; i++) {
        int piece = random.nextInt(spare.length());
        String square = freeSquares.remove(random.nextInt(freeSquares.size()));
        System.out.println(spare.charAt(piece) + " " + square);
        spare.deleteCharAt(piece);
      }
      System.out.println();
    }
    System.out.println("0 0 0");
  }
}
