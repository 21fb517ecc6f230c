import java.util.Arrays;

/**
 * A xiangqi position: check, legal moves and FEN. Repetition rules do not apply.
 *
 * <p>Each side has one general. Generals and advisors are in their own palace, and elephants on
 * their own side of the river. The side that is not to move is never in check, and the generals do
 * not face each other. The other pieces may be of any number and stand anywhere. Other methods take
 * O(1).
 */
final class Xiangqi {
  /** Room for the moves of any position: no piece has more than 17. */
  public static final int MAX_MOVES = 17 * XiangqiBoard.ROWS * XiangqiBoard.COLUMNS;

  // board[square] is the piece on it, EMPTY or WALL.
  private final int[] board = XiangqiBoard.walls();
  // general[side] is the square of that side's general.
  private final int[] general = new int[XiangqiBoard.BLACK + 1];
  // While listing moves, critical[square] says that a move from or to it may expose the general.
  private final boolean[] critical = new boolean[XiangqiBoard.SQUARES];
  private final XiangqiMoves pieceMoves = new XiangqiMoves(board);
  private int sideToMove;

  /**
   * Takes ten rows of nine letters, black's back rank first: KABNRCP for red, lower case for black
   * and a full stop for an empty square. Those are the general, advisor, elephant, horse, chariot,
   * cannon and soldier. Throws IllegalArgumentException for a broken position. Takes O(squares).
   */
  public Xiangqi(char[][] rows, boolean redToMove) {
    if (rows.length != XiangqiBoard.ROWS) {
      throw new IllegalArgumentException("the board needs 10 ranks, not " + rows.length);
    }
    for (int row = 0; row < rows.length; row++) {
      if (rows[row].length != XiangqiBoard.COLUMNS) {
        throw new IllegalArgumentException("a rank needs 9 squares, not " + rows[row].length);
      }
      for (int column = 0; column < XiangqiBoard.COLUMNS; column++) {
        place(rows[row][column], XiangqiBoard.square(row, column));
      }
    }
    if (general[XiangqiBoard.RED] == 0 || general[XiangqiBoard.BLACK] == 0) {
      throw new IllegalArgumentException("a general is missing");
    }
    sideToMove = redToMove ? XiangqiBoard.RED : XiangqiBoard.BLACK;
    if (isInCheck(XiangqiBoard.opponent(sideToMove))) {
      throw new IllegalArgumentException(
          "the side that is not to move is in check, or the generals face each other");
    }
  }

  /**
   * Takes the ten ranks joined by slashes, with digits for runs of empty squares, and then w or r
   * for red to move or b for black. E and H are read as B and N, and further fields are ignored.
   * Throws IllegalArgumentException for broken text or a broken position. Takes O(squares).
   */
  public static Xiangqi fromFen(String fen) {
    return XiangqiFen.parse(fen);
  }

  /** Takes O(squares). */
  public String toFen() {
    return XiangqiFen.format(this);
  }

  /** Returns the letter on a square, or a full stop. Row 0 is black's back rank. */
  public char pieceAt(int row, int column) {
    if (row < 0 || row >= XiangqiBoard.ROWS || column < 0 || column >= XiangqiBoard.COLUMNS) {
      throw new IndexOutOfBoundsException("row " + row + ", column " + column);
    }
    return XiangqiBoard.letter(board[XiangqiBoard.square(row, column)]);
  }

  public boolean redToMove() {
    return sideToMove == XiangqiBoard.RED;
  }

  /** Tells whether the side to move is in check. */
  public boolean inCheck() {
    return isInCheck(sideToMove);
  }

  /**
   * Returns the legal moves. A side that has none has lost, in check or not. Takes O(squares +
   * moves).
   */
  public int[] legalMoves() {
    int[] moves = new int[MAX_MOVES];
    return Arrays.copyOf(moves, legalMoves(moves));
  }

  /**
   * Writes the legal moves to the start of an array of MAX_MOVES, and returns their number. Takes
   * O(squares + moves).
   */
  public int legalMoves(int[] moves) {
    XiangqiThreats.markCritical(board, general[sideToMove], critical);
    int candidates = pieceMoves.list(sideToMove, moves);
    int count = 0;
    for (int i = 0; i < candidates; i++) {
      int move = moves[i];
      boolean risky = critical[XiangqiBoard.from(move)] || critical[XiangqiBoard.to(move)];
      if (!risky || keepsGeneralSafe(move)) {
        moves[count++] = move;
      }
    }
    return count;
  }

  /** Plays a move, which must be one of this position's legal moves. */
  public void play(int move) {
    shift(XiangqiBoard.from(move), XiangqiBoard.to(move), XiangqiBoard.EMPTY);
  }

  /** Takes back a move, which must be the last one played. */
  public void undo(int move) {
    shift(XiangqiBoard.to(move), XiangqiBoard.from(move), XiangqiBoard.captured(move));
  }

  /** Names a move like h2e2: files a to i from red's left, ranks 0 to 9 from red's side. */
  public static String moveName(int move) {
    return squareName(XiangqiBoard.from(move)) + squareName(XiangqiBoard.to(move));
  }

  private static String squareName(int square) {
    char file = (char) ('a' + XiangqiBoard.column(square));
    char rank = (char) ('9' - XiangqiBoard.row(square));
    return new String(new char[] {file, rank});
  }

  private void place(char letter, int square) {
    int piece = XiangqiBoard.piece(letter);
    if (piece < 0) {
      throw new IllegalArgumentException("the letter on " + squareName(square) + " is no piece");
    }
    int side = XiangqiBoard.side(piece);
    int kind = XiangqiBoard.kind(piece);
    boolean onOwnBank = XiangqiBoard.bank(square) == side;
    boolean staysInPalace = kind == XiangqiBoard.GENERAL || kind == XiangqiBoard.ADVISOR;
    if (staysInPalace && !(onOwnBank && XiangqiBoard.inPalace(square))) {
      throw new IllegalArgumentException("a general or advisor is outside its palace");
    }
    if (kind == XiangqiBoard.ELEPHANT && !onOwnBank) {
      throw new IllegalArgumentException("an elephant is across the river");
    }
    if (kind == XiangqiBoard.GENERAL) {
      if (general[side] != 0) {
        throw new IllegalArgumentException("one side has two generals");
      }
      general[side] = square;
    }
    board[square] = piece;
  }

  private boolean keepsGeneralSafe(int move) {
    int mover = sideToMove;
    play(move);
    boolean safe = !isInCheck(mover);
    undo(move);
    return safe;
  }

  private boolean isInCheck(int side) {
    return XiangqiThreats.isAttacked(board, general[side]);
  }

  /** Moves a piece, puts leftBehind where it stood, and passes the turn. */
  private void shift(int from, int to, int leftBehind) {
    int piece = board[from];
    board[to] = piece;
    board[from] = leftBehind;
    if (XiangqiBoard.kind(piece) == XiangqiBoard.GENERAL) {
      general[XiangqiBoard.side(piece)] = to;
    }
    sideToMove = XiangqiBoard.opponent(sideToMove);
  }
}
