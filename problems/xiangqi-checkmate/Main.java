import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.InputMismatchException;
import java.util.NoSuchElementException;

/**
 * Xiangqi checkmate (UVa 1589): is black, who has only a general and is to move, mated?
 *
 * <p>Black is mated if the position has no legal move.
 */
public class Main {
  private static final int ROWS = 10;
  private static final int COLUMNS = 9;
  private static final int MAX_RED_PIECES = 7;
  private static final char EMPTY = '.';

  // The problem's letters for the red pieces, and the same pieces in the letters of FEN.
  private static final String INPUT_LETTERS = "GRHC";
  private static final String FEN_LETTERS = "KRNC";

  public static void main(String[] args) {
    try {
      System.out.print(solve(new FastReader(System.in)));
    } catch (NoSuchElementException e) {
      System.err.println(
          "input: " + e.getMessage() + "; give N row col, then N times K row col, and last 0 0 0");
      System.exit(1);
    }
  }

  private static String solve(FastReader in) {
    StringBuilder answers = new StringBuilder();
    do {
      int redPieces = in.nextInt(0, MAX_RED_PIECES);
      if (redPieces == 0) {
        in.nextInt(0, 0);
        in.nextInt(0, 0);
        break;
      }
      answers.append(solveCase(in, redPieces) ? "YES" : "NO").append('\n');
    } while (in.hasNext());
    return answers.toString();
  }

  /** Reads a position and tells whether black is mated. */
  private static boolean solveCase(FastReader in, int redPieces) {
    // board[row][column] is the FEN letter of the piece there, or EMPTY.
    char[][] board = new char[ROWS][COLUMNS];
    for (char[] row : board) {
      Arrays.fill(row, EMPTY);
    }
    int blackRow = in.nextInt(1, 3) - 1;
    int blackColumn = in.nextInt(4, 6) - 1;
    board[blackRow][blackColumn] = 'k';
    int redGenerals = 0;
    for (int i = 0; i < redPieces; i++) {
      redGenerals += readRedPiece(in, board) == 'K' ? 1 : 0;
    }
    if (redGenerals != 1) {
      throw new InputMismatchException("red has " + redGenerals + " generals");
    }
    // Facing generals cannot arise in play, so Xiangqi refuses them. Here black captures and wins.
    if (firstPieceBelow(board, blackRow, blackColumn) == 'K') {
      return false;
    }
    return new Xiangqi(board, /* redToMove= */ false).legalMoves().length == 0;
  }

  /** Puts the next piece on the board, and returns its FEN letter. */
  private static char readRedPiece(FastReader in, char[][] board) {
    String letter = in.next();
    int kind = letter.length() == 1 ? INPUT_LETTERS.indexOf(letter) : -1;
    if (kind < 0) {
      throw new InputMismatchException("a piece is not G, R, H or C");
    }
    boolean isGeneral = letter.equals("G");
    int row = isGeneral ? in.nextInt(8, 10) : in.nextInt(1, ROWS);
    int column = isGeneral ? in.nextInt(4, 6) : in.nextInt(1, COLUMNS);
    if (board[row - 1][column - 1] != EMPTY) {
      throw new InputMismatchException("two pieces stand on " + row + " " + column);
    }
    board[row - 1][column - 1] = FEN_LETTERS.charAt(kind);
    return FEN_LETTERS.charAt(kind);
  }

  private static char firstPieceBelow(char[][] board, int row, int column) {
    for (int below = row + 1; below < ROWS; below++) {
      if (board[below][column] != EMPTY) {
        return board[below][column];
      }
    }
    return EMPTY;
  }
}

// ==== Gallop library: 'gallop bundle --trim' rewrites all below this line. 4266f7d1 ====

final class FastReader {
  private static final int END = 0x1A; // This is Ctrl-Z, which also ends the input.
  private static final int BOM = 0xFEFF;
  private static final int ZERO_WIDTH_SPACE = 0x200B;

  private final InputStream in;
  private byte[] buffer = new byte[256]; // Small at first, so that the JIT sees it run out early.
  private int position; // buffer[position..limit) was read but not yet used.
  private int limit; // buffer[limit] is 0, which ends any scan.
  private boolean ended;
  private int line = 1;
  private boolean lineBegun; // After a token its line has a rest, if only an empty one.

  public FastReader(InputStream in) {
    this.in = in;
  }

  public boolean hasNext() {
    return byteAt(spacesAhead()) != END;
  }

  public boolean hasNextLine() {
    return lineBegun || byteAt(charAt(0) == BOM ? 3 : 0) != END;
  }

  public String next() {
    for (int spaces = spacesAhead(); spaces > 0; spaces--) {
      line += buffer[position++] == '\n' ? 1 : 0;
    }
    int length = 0;
    boolean ascii = true; // Then Latin-1 gives the same text, by a plain copy.
    while (byteAt(length) != END && !isSpace(charAt(length))) {
      ascii &= byteAt(length) < 0x80;
      do {
        length++;
      } while (buffer[position + length] > ' ');
    }
    return take(length, true, ascii ? StandardCharsets.ISO_8859_1 : StandardCharsets.UTF_8);
  }

  public int nextInt(int min, int max) {
    return (int) nextInteger(min, max);
  }

  private long nextInteger(long min, long max) {
    while (buffer[position] == ' ' || (char) (buffer[position] - '\t') <= '\r' - '\t') {
      line += buffer[position++] == '\n' ? 1 : 0;
    }
    boolean negative = buffer[position] == '-';
    int start = negative ? position + 1 : position;
    int end = start;
    long value = 0;
    for (int digit = buffer[end] - '0'; digit >= 0 && digit <= 9; digit = buffer[++end] - '0') {
      value = value * 10 + digit;
    }
    boolean complete = buffer[end] == ' ' || (buffer[end] >= '\t' && buffer[end] <= '\r');
    // Nineteen digits stay below 2^64, so their overflow shows as a negative value.
    if (complete && end > start && end - start <= 19 && value >= 0) {
      position = end;
      lineBegun = true;
      value = negative ? -value : value;
    } else {
      String token = next();
      try {
        value = Long.parseLong(token);
      } catch (NumberFormatException e) {
        throw mismatch("an integer of at most 64 bits", token);
      }
    }
    if (value < min || value > max) {
      throw mismatch("an integer from " + min + " to " + max, Long.toString(value));
    }
    return value;
  }

  private String take(int length, boolean isToken, Charset charset) {
    if (isToken ? length == 0 : !hasNextLine()) {
      throw new NoSuchElementException("line " + line + ": the text ends too early");
    }
    lineBegun = isToken;
    position += length;
    return new String(buffer, position - length, length, charset);
  }

  private static boolean isSpace(int c) {
    return (c >= '\t' && c <= '\r')
        || Character.isSpaceChar(c)
        || c == ZERO_WIDTH_SPACE
        || c == BOM;
  }

  private int spacesAhead() {
    int offset = 0;
    for (int c = charAt(0); isSpace(c); c = charAt(offset)) {
      offset += c < 0x80 ? 1 : c < 0x800 ? 2 : 3;
    }
    return offset;
  }

  private int charAt(int offset) {
    if (byteAt(offset) < 0xC0) {
      return Math.min(byteAt(offset), 0x7F); // A byte from inside a character is never a space.
    }
    byte[] bytes = {(byte) byteAt(offset), (byte) byteAt(offset + 1), (byte) byteAt(offset + 2)};
    return new String(bytes, StandardCharsets.UTF_8).charAt(0);
  }

  private int byteAt(int offset) {
    while (position + offset >= limit && !ended) {
      fill();
    }
    int c = position + offset < limit ? buffer[position + offset] & 0xFF : END;
    if (c == 0 || c >= 0xFE) {
      throw new InputMismatchException("the text is UTF-16 or binary and must be saved as UTF-8");
    }
    return c;
  }

  private void fill() {
    if (limit == buffer.length - 1) {
      byte[] old = buffer;
      buffer = position == 0 || old.length < 1 << 16 ? new byte[2 * old.length] : old;
      limit -= position;
      System.arraycopy(old, position, buffer, 0, limit);
      position = 0;
    }
    try {
      int count = in.read(buffer, limit, buffer.length - 1 - limit);
      ended = count < 0;
      limit += Math.max(count, 0);
      buffer[limit] = 0;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private InputMismatchException mismatch(String expected, String token) {
    StringBuilder text = new StringBuilder("line " + line + ": expected " + expected + ", found ");
    for (char c : token.substring(0, Math.min(token.length(), 30)).toCharArray()) {
      text.append(c > ' ' && c <= '~' ? String.valueOf(c) : String.format("<U+%04X>", (int) c));
    }
    return new InputMismatchException(text + (token.length() > 30 ? "..." : ""));
  }
}

final class Xiangqi {
  public static final int MAX_MOVES = 17 * XiangqiBoard.ROWS * XiangqiBoard.COLUMNS;

  // board[square] is the piece on it, EMPTY or WALL.
  private final int[] board = XiangqiBoard.walls();
  // general[side] is the square of that side's general.
  private final int[] general = new int[XiangqiBoard.BLACK + 1];
  // While listing moves, critical[square] says that a move from or to it may expose the general.
  private final boolean[] critical = new boolean[XiangqiBoard.SQUARES];
  private final XiangqiMoves pieceMoves = new XiangqiMoves(board);
  private int sideToMove;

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

  public int[] legalMoves() {
    int[] moves = new int[MAX_MOVES];
    return Arrays.copyOf(moves, legalMoves(moves));
  }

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

  public void play(int move) {
    shift(XiangqiBoard.from(move), XiangqiBoard.to(move), XiangqiBoard.EMPTY);
  }

  public void undo(int move) {
    shift(XiangqiBoard.to(move), XiangqiBoard.from(move), XiangqiBoard.captured(move));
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

  static int[] walls() {
    int[] board = new int[SQUARES];
    Arrays.fill(board, WALL);
    return board;
  }

  static int square(int row, int column) {
    return (row + MARGIN) * WIDTH + column + MARGIN;
  }

  static int row(int square) {
    return square / WIDTH - MARGIN;
  }

  static int column(int square) {
    return square % WIDTH - MARGIN;
  }

  static int bank(int square) {
    return square < square(ROWS / 2, 0) ? BLACK : RED;
  }

  static boolean inPalace(int square) {
    int row = row(square);
    int column = column(square);
    return column >= 3 && column <= 5 && (row <= 2 || row >= 7);
  }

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

  static int piece(char letter) {
    return LETTERS.indexOf(letter);
  }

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

final class XiangqiMoves {
  private final int[] board;
  // While listing: the side that moves, and its moves so far in moves[0..count).
  private int side;
  private int[] moves;
  private int count;

  XiangqiMoves(int[] board) {
    this.board = board;
  }

  int list(int side, int[] moves) {
    this.side = side;
    this.moves = moves;
    count = 0;
    for (int row = 0; row < XiangqiBoard.ROWS; row++) {
      for (int column = 0; column < XiangqiBoard.COLUMNS; column++) {
        int from = XiangqiBoard.square(row, column);
        if ((board[from] & side) != 0) {
          addMovesFrom(from);
        }
      }
    }
    return count;
  }

  private void addMovesFrom(int from) {
    switch (XiangqiBoard.kind(board[from])) {
      case XiangqiBoard.GENERAL:
        addPalaceMoves(from, XiangqiBoard.STRAIGHT);
        break;
      case XiangqiBoard.ADVISOR:
        addPalaceMoves(from, XiangqiBoard.DIAGONAL);
        break;
      case XiangqiBoard.ELEPHANT:
        addElephantMoves(from);
        break;
      case XiangqiBoard.HORSE:
        addHorseMoves(from);
        break;
      case XiangqiBoard.CHARIOT:
        addChariotMoves(from);
        break;
      case XiangqiBoard.CANNON:
        addCannonMoves(from);
        break;
      default:
        addSoldierMoves(from);
    }
  }

  private void addPalaceMoves(int from, int[] steps) {
    for (int step : steps) {
      if (XiangqiBoard.inPalace(from + step)) {
        add(from, from + step);
      }
    }
  }

  private void addElephantMoves(int from) {
    for (int step : XiangqiBoard.DIAGONAL) {
      int to = from + 2 * step;
      if (board[from + step] == XiangqiBoard.EMPTY && XiangqiBoard.bank(to) == side) {
        add(from, to);
      }
    }
  }

  private void addHorseMoves(int from) {
    for (int i = 0; i < 4; i++) {
      int leg = from + XiangqiBoard.STRAIGHT[i];
      if (board[leg] == XiangqiBoard.EMPTY) {
        add(from, leg + XiangqiBoard.DIAGONAL[i]);
        add(from, leg + XiangqiBoard.DIAGONAL[(i + 3) % 4]);
      }
    }
  }

  private void addChariotMoves(int from) {
    for (int step : XiangqiBoard.STRAIGHT) {
      add(from, addSlides(from, step));
    }
  }

  private void addCannonMoves(int from) {
    for (int step : XiangqiBoard.STRAIGHT) {
      int screen = addSlides(from, step);
      add(from, XiangqiBoard.nextOccupied(board, screen, step));
    }
  }

  private void addSoldierMoves(int from) {
    add(from, from + XiangqiBoard.forward(side));
    if (XiangqiBoard.bank(from) != side) {
      add(from, from - 1);
      add(from, from + 1);
    }
  }

  private int addSlides(int from, int step) {
    int to = from + step;
    while (board[to] == XiangqiBoard.EMPTY) {
      moves[count++] = XiangqiBoard.move(from, to, XiangqiBoard.EMPTY);
      to += step;
    }
    return to;
  }

  private void add(int from, int to) {
    if ((board[to] & side) == 0) {
      moves[count++] = XiangqiBoard.move(from, to, board[to]);
    }
  }
}

final class XiangqiThreats {
  private XiangqiThreats() {}

  static boolean isAttacked(int[] board, int general) {
    int enemy = XiangqiBoard.opponent(XiangqiBoard.side(board[general]));
    for (int i = 0; i < 4; i++) {
      int step = XiangqiBoard.STRAIGHT[i];
      int first = XiangqiBoard.nextOccupied(board, general, step);
      int second = XiangqiBoard.nextOccupied(board, first, step);
      boolean legIsFree = board[general + XiangqiBoard.DIAGONAL[i]] == XiangqiBoard.EMPTY;
      if (attacksOpenLine(board[first], enemy)
          || board[second] == enemy + XiangqiBoard.CANNON
          || (legIsFree && hasHorseBehindLeg(board, general, i, enemy))) {
        return true;
      }
    }
    return board[general - XiangqiBoard.forward(enemy)] == enemy + XiangqiBoard.SOLDIER
        || board[general - 1] == enemy + XiangqiBoard.SOLDIER
        || board[general + 1] == enemy + XiangqiBoard.SOLDIER;
  }

  static void markCritical(int[] board, int general, boolean[] critical) {
    Arrays.fill(critical, isAttacked(board, general));
    critical[general] = true;
    int enemy = XiangqiBoard.opponent(XiangqiBoard.side(board[general]));
    for (int i = 0; i < 4; i++) {
      if (hasHorseBehindLeg(board, general, i, enemy)) {
        critical[general + XiangqiBoard.DIAGONAL[i]] = true;
      }
      int step = XiangqiBoard.STRAIGHT[i];
      int first = XiangqiBoard.nextOccupied(board, general, step);
      int second = XiangqiBoard.nextOccupied(board, first, step);
      int third = XiangqiBoard.nextOccupied(board, second, step);
      if (board[first] == enemy + XiangqiBoard.CANNON) { // It lacks only a screen.
        for (int between = general + step; between != first; between += step) {
          critical[between] = true;
        }
      }
      if (attacksOpenLine(board[second], enemy)) { // One piece shields the general.
        critical[first] = true;
      }
      if (board[third] == enemy + XiangqiBoard.CANNON) { // It has one screen too many.
        critical[first] = true;
        critical[second] = true;
      }
    }
  }

  private static boolean attacksOpenLine(int piece, int enemy) {
    return piece == enemy + XiangqiBoard.CHARIOT || piece == enemy + XiangqiBoard.GENERAL;
  }

  private static boolean hasHorseBehindLeg(int[] board, int general, int i, int enemy) {
    int leg = general + XiangqiBoard.DIAGONAL[i];
    return board[leg + XiangqiBoard.STRAIGHT[i]] == enemy + XiangqiBoard.HORSE
        || board[leg + XiangqiBoard.STRAIGHT[(i + 1) % 4]] == enemy + XiangqiBoard.HORSE;
  }
}
