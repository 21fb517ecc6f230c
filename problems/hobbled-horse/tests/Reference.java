import java.util.Arrays;
import java.util.Scanner;

/** Tries every pair of squares as a move, again and again, until no distance gets shorter. */
public class Reference {
  private static final int FAR = 1_000_000_000;

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in, "UTF-8");
    while (in.hasNext()) {
      int rows = in.nextInt();
      int columns = in.nextInt();
      StringBuilder board = new StringBuilder();
      for (int row = 0; row < rows; row++) {
        board.append(in.next());
      }
      System.out.println(fewestMoves(board.toString(), columns));
    }
  }

  private static int fewestMoves(String board, int columns) {
    // distance[square] is the fewest moves found so far. Squares are numbered row by row.
    int[] distance = new int[board.length()];
    Arrays.fill(distance, FAR);
    distance[board.indexOf('s')] = 0;
    boolean changed = true;
    while (changed) {
      changed = false;
      for (int from = 0; from < distance.length; from++) {
        for (int to = 0; to < distance.length; to++) {
          if (distance[from] + 1 < distance[to] && canMove(board, columns, from, to)) {
            distance[to] = distance[from] + 1;
            changed = true;
          }
        }
      }
    }
    int moves = distance[board.indexOf('e')];
    return moves == FAR ? -1 : moves;
  }

  private static boolean canMove(String board, int columns, int from, int to) {
    int down = to / columns - from / columns;
    int right = to % columns - from % columns;
    // Halving turns the long side of the move into one step, and the short side into none.
    int leg = from + down / 2 * columns + right / 2;
    return Math.abs(down * right) == 2 && board.charAt(leg) != '#' && board.charAt(to) != '#';
  }
}
