import java.util.Scanner;

/**
 * Tries every pair of squares as a move, on a copy of the board, and keeps it if no reply captures
 * the general. A board is a string of 90 letters, row by row from black's side, with '.' for empty.
 */
public class Reference {
  private static final int SQUARES = 90;

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in, "UTF-8");
    while (in.hasNext()) {
      int depth = in.nextInt();
      String board = in.next().replace("/", "");
      for (int gap = 1; gap <= 9; gap++) {
        board = board.replace(Integer.toString(gap), ".........".substring(0, gap));
      }
      boolean red = !in.next().equals("b");
      in.skip(".*");
      System.out.println(perft(board, red, depth));
    }
  }

  private static long perft(String board, boolean red, int depth) {
    if (depth == 0) {
      return 1;
    }
    long count = 0;
    for (int from = 0; from < SQUARES; from++) {
      for (int to = 0; to < SQUARES; to++) {
        if (canMove(board, red, from, to)) {
          StringBuilder next = new StringBuilder(board);
          next.setCharAt(to, board.charAt(from));
          next.setCharAt(from, '.');
          if (!canCaptureGeneral(next.toString(), !red)) {
            count += perft(next.toString(), !red, depth - 1);
          }
        }
      }
    }
    return count;
  }

  private static boolean canCaptureGeneral(String board, boolean red) {
    int general = board.indexOf(red ? 'k' : 'K');
    for (int from = 0; from < SQUARES; from++) {
      if (canMove(board, red, from, general)) {
        return true;
      }
    }
    int own = board.indexOf(red ? 'K' : 'k');
    return own % 9 == general % 9 && piecesBetween(board, own, general) == 0;
  }

  private static boolean canMove(String board, boolean red, int from, int to) {
    if (!belongsTo(red, board.charAt(from)) || belongsTo(red, board.charAt(to))) {
      return false;
    }
    int down = to / 9 - from / 9;
    int right = to % 9 - from % 9;
    int distanceSquared = down * down + right * right;
    boolean inLine = down == 0 || right == 0;
    // The horse's leg or the elephant's midpoint.
    boolean unblocked = board.charAt(from + down / 2 * 9 + right / 2) == '.';
    // The target's rank, counted from the mover's own side.
    int rank = red ? 9 - to / 9 : to / 9;
    boolean inPalace = rank <= 2 && to % 9 >= 3 && to % 9 <= 5;
    switch (Character.toUpperCase(board.charAt(from))) {
      case 'K':
        return distanceSquared == 1 && inPalace;
      case 'A':
        return distanceSquared == 2 && inPalace;
      case 'B':
      case 'E':
        return distanceSquared == 8 && unblocked && rank <= 4;
      case 'N':
      case 'H':
        return distanceSquared == 5 && unblocked;
      case 'R':
        return inLine && piecesBetween(board, from, to) == 0;
      case 'C':
        return inLine && piecesBetween(board, from, to) == (board.charAt(to) == '.' ? 0 : 1);
      default:
        return distanceSquared == 1 && (down == (red ? -1 : 1) || (down == 0 && rank >= 5));
    }
  }

  private static boolean belongsTo(boolean red, char piece) {
    return red ? Character.isUpperCase(piece) : Character.isLowerCase(piece);
  }

  private static int piecesBetween(String board, int a, int b) {
    int step = a / 9 == b / 9 ? 1 : 9;
    int count = 0;
    for (int square = Math.min(a, b) + step; square < Math.max(a, b); square += step) {
      if (board.charAt(square) != '.') {
        count++;
      }
    }
    return count;
  }
}
