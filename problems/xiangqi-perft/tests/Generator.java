import java.util.Arrays;
import java.util.Random;

/**
 * Prints a depth and a position. Pieces are added one by one, and a piece is left out if its square
 * is taken or if it puts the side that is not to move in check. Squares count row by row from
 * black's side, so 89 - square is the same square as seen by red.
 */
public class Generator {
  private static final int SQUARES = 90;
  private static final char EMPTY = '.';

  // The squares that these black pieces can reach.
  private static final int[] GENERAL_SQUARES = {3, 4, 5, 12, 13, 14, 21, 22, 23};
  private static final int[] ADVISOR_SQUARES = {3, 5, 13, 21, 23};
  private static final int[] ELEPHANT_SQUARES = {2, 6, 18, 22, 26, 38, 42};
  private static final int[] SOLDIER_HOME_SQUARES = {27, 29, 31, 33, 35, 36, 38, 40, 42, 44};

  public static void main(String[] args) {
    Random random = new Random(Long.parseLong(args[0]));
    StringBuilder spare = new StringBuilder("RRCCNNPPPPPAABBrrccnpppppaabb");
    int depth = random.nextInt(3);
    int pieces = random.nextInt(spare.length() + 1);
    boolean redToMove = random.nextInt(2) == 0;

    // board[square] is the letter of the piece there, or EMPTY.
    char[] board = new char[SQUARES];
    Arrays.fill(board, EMPTY);
    int black = squareFor('k', random);
    int red = squareFor('K', random);
    board[black] = 'k';
    board[red] = 'K';
    if (black % 9 == red % 9) {
      board[4 * 9 + red % 9] = 'n'; // The horse that spare lacks keeps the generals apart.
    }
    for (int i = 0; i < pieces; i++) {
      int index = random.nextInt(spare.length());
      char piece = spare.charAt(index);
      spare.deleteCharAt(index);
      int square = squareFor(piece, random);
      if (board[square] == EMPTY) {
        board[square] = piece;
        if (isAttacked(board, redToMove ? black : red)) {
          board[square] = EMPTY;
        }
      }
    }
    System.out.println(depth + " " + ranks(board) + (redToMove ? " w" : " b"));
  }

  private static int squareFor(char piece, Random random) {
    int square = blackSquareFor(Character.toLowerCase(piece), random);
    return Character.isLowerCase(piece) ? square : SQUARES - 1 - square;
  }

  private static int blackSquareFor(char piece, Random random) {
    switch (piece) {
      case 'k':
        return oneOf(GENERAL_SQUARES, random);
      case 'a':
        return oneOf(ADVISOR_SQUARES, random);
      case 'b':
        return oneOf(ELEPHANT_SQUARES, random);
      case 'p':
        boolean atHome = random.nextInt(2) == 0;
        return atHome ? oneOf(SOLDIER_HOME_SQUARES, random) : 45 + random.nextInt(45);
      default:
        return random.nextInt(SQUARES);
    }
  }

  private static int oneOf(int[] squares, Random random) {
    return squares[random.nextInt(squares.length)];
  }

  private static boolean isAttacked(char[] board, int general) {
    for (int from = 0; from < SQUARES; from++) {
      boolean enemy = Character.isUpperCase(board[from]) != Character.isUpperCase(board[general]);
      if (enemy && attacks(board, from, general)) {
        return true;
      }
    }
    return false;
  }

  private static boolean attacks(char[] board, int from, int to) {
    int down = to / 9 - from / 9;
    int right = to % 9 - from % 9;
    switch (Character.toLowerCase(board[from])) {
      case 'r':
        return down * right == 0 && piecesBetween(board, from, to) == 0;
      case 'c':
        return down * right == 0 && piecesBetween(board, from, to) == 1;
      case 'n':
        return Math.abs(down * right) == 2 && board[from + down / 2 * 9 + right / 2] == EMPTY;
      case 'p':
        return Math.abs(down) + Math.abs(right) == 1 && down != (board[from] == 'p' ? -1 : 1);
      default:
        return false;
    }
  }

  private static int piecesBetween(char[] board, int a, int b) {
    int step = a / 9 == b / 9 ? 1 : 9;
    int count = 0;
    for (int square = Math.min(a, b) + step; square < Math.max(a, b); square += step) {
      count += board[square] == EMPTY ? 0 : 1;
    }
    return count;
  }

  private static String ranks(char[] board) {
    String[] rows = new String[10];
    for (int row = 0; row < rows.length; row++) {
      rows[row] = new String(board, row * 9, 9);
    }
    String text = String.join("/", rows);
    for (int gap = 9; gap > 0; gap--) {
      text = text.replace(".........".substring(0, gap), Integer.toString(gap));
    }
    return text;
  }
}
