import java.util.Random;

/** Prints a few small boards, from empty to half blocked. */
public class Generator {
  private static final int MAX_SIDE = 9;

  public static void main(String[] args) {
    Random random = new Random(Long.parseLong(args[0]));
    for (int cases = 1 + random.nextInt(3); cases > 0; cases--) {
      int rows = 1 + random.nextInt(MAX_SIDE);
      // The board needs room for both s and e.
      int columns = Math.max(1 + random.nextInt(MAX_SIDE), rows == 1 ? 2 : 1);
      int squares = rows * columns;
      int tenthsBlocked = random.nextInt(6);
      int start = random.nextInt(squares);
      int target = (start + 1 + random.nextInt(squares - 1)) % squares;

      StringBuilder board = new StringBuilder();
      for (int square = 0; square < squares; square++) {
        board.append(random.nextInt(10) >= 10 - tenthsBlocked ? '#' : '.');
      }
      board.setCharAt(start, 's');
      board.setCharAt(target, 'e');
      System.out.println(rows + " " + columns);
      for (int row = 0; row < rows; row++) {
        System.out.println(board.substring(row * columns, (row + 1) * columns));
      }
    }
  }
}
