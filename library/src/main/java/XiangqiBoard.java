import java.util.Arrays;

/**
 * The squares, pieces and moves of xiangqi as ints, each made or taken apart in O(1). A board is an
 * array that gives the piece on each square.
 */
final class XiangqiBoard {
  static final int ROWS = 10;
  static final int COLUMNS = 9;

  // A piece is a side plus a kind. A wall belongs to both sides, so that neither can land on it.
  static final int EMPTY = 0;
  static final int GENERAL = 1;
  static final int ADVISOR = 2;
  static final int ELEPHANT = 3;
  static final int HORSE = 4;
  static final int CHARIOT = 5;
  static final int CANNON = 6;
  static final int SOLDIER = 7;
  static final int RED = 8;
  static final int BLACK = 16;
  static final int WALL = RED | BLACK;

  // LETTERS.charAt(piece) is its letter in FEN.
  private static final String LETTERS = ".........KABNRCP.kabnrcp";

  // Walls as thick as the longest step surround the board, so a move needs no test for the edge.
  private static final int MARGIN = 2;
  static final int WIDTH = 16;
  static final int SQUARES = (ROWS + 2 * MARGIN) * WIDTH;

  // Steps, clockwise. DIAGONAL[i] lies between STRAIGHT[i] and the straight step after it.
  static final int[] STRAIGHT = {-WIDTH, 1, WIDTH, -1};
  static final int[] DIAGONAL = {-WIDTH + 1, WIDTH + 1, WIDTH - 1, -WIDTH - 1};

  private XiangqiBoard() {}

  /** Returns a board that holds walls only. */
  static int[] walls() {
    int[] board = new int[SQUARES];
    Arrays.fill(board, WALL);
    return board;
  }

  /** Row 0 is black's back rank, and column 0 is on red's left. */
  static int square(int row, int column) {
    return (row + MARGIN) * WIDTH + column + MARGIN;
  }

  static int row(int square) {
    return square / WIDTH - MARGIN;
  }

  static int column(int square) {
    return square % WIDTH - MARGIN;
  }

  /** Returns the side on whose bank of the river the square lies. */
  static int bank(int square) {
    return square < square(ROWS / 2, 0) ? BLACK : RED;
  }

  static boolean inPalace(int square) {
    int row = row(square);
    int column = column(square);
    return column >= 3 && column <= 5 && (row <= 2 || row >= 7);
  }

  /** Returns the next square from here, going by step, that is not empty. A wall is never left. */
  static int nextOccupied(int[] board, int from, int step) {
    int square = board[from] == WALL ? from : from + step;
    while (board[square] == EMPTY) {
      square += step;
    }
    return square;
  }

  static int forward(int side) {
    return side == RED ? -WIDTH : WIDTH;
  }

  static int opponent(int side) {
    return side ^ (RED | BLACK);
  }

  static int side(int piece) {
    return piece & (RED | BLACK);
  }

  static int kind(int piece) {
    return piece & ~(RED | BLACK);
  }

  /** Returns the piece with this letter, EMPTY for a full stop, or -1 if there is none. */
  static int piece(char letter) {
    return LETTERS.indexOf(letter);
  }

  static char letter(int piece) {
    return LETTERS.charAt(piece);
  }

  /** A move takes a byte for each part. It holds what it captures, so that it can be undone. */
  static int move(int from, int to, int captured) {
    return from | to << 8 | captured << 16;
  }

  static int from(int move) {
    return move & 0xFF;
  }

  static int to(int move) {
    return (move >> 8) & 0xFF;
  }

  static int captured(int move) {
    return move >> 16;
  }
}
