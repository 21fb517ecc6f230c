import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.InputMismatchException;
import java.util.NoSuchElementException;
import java.util.StringTokenizer;

/**
 * Xiangqi perft: the number of sequences of legal moves of a given length from a position.
 *
 * <p>A depth-first search that plays and undoes moves on one board. The last move of a sequence is
 * counted, not played.
 */
public class Main {
  private static final int MAX_DEPTH = 6;

  public static void main(String[] args) {
    try {
      solve(new FastReader(System.in), new FastWriter(System.out));
    } catch (NoSuchElementException | IllegalArgumentException e) {
      System.err.println(
          "input: " + e.getMessage() + "; give on each line a depth from 0 to 6 and a legal FEN");
      System.exit(1);
    }
  }

  private static void solve(FastReader in, FastWriter out) {
    // moves[d] holds the moves of the position that has d + 1 moves left to play.
    int[][] moves = new int[MAX_DEPTH][Xiangqi.MAX_MOVES];
    while (in.hasNext()) {
      int depth = in.nextInt(0, MAX_DEPTH);
      String ranks = in.next();
      String side = in.next();
      in.nextLine(); // The further fields of a FEN do not affect the moves.
      out.println(perft(Xiangqi.fromFen(ranks + " " + side), depth, moves));
    }
    out.flush();
  }

  private static long perft(Xiangqi position, int depth, int[][] moves) {
    if (depth == 0) {
      return 1;
    }
    int[] legal = moves[depth - 1];
    int count = position.legalMoves(legal);
    if (depth == 1) {
      return count;
    }
    long sequences = 0;
    for (int i = 0; i < count; i++) {
      position.play(legal[i]);
      sequences += perft(position, depth - 1, moves);
      position.undo(legal[i]);
    }
    return sequences;
  }
}

// ==== Gallop library: 'gallop bundle --trim' rewrites all below this line. 63d3aa08 ====

final class FastReader {
  private static final int END = -1;
  private static final int CTRL_Z = 0x1A;
  private static final int BYTE_ORDER_MARK = 0xFEFF;
  private static final int ZERO_WIDTH_SPACE = 0x200B;
  private static final int MAX_LONG_DIGITS = 19;
  private static final int MAX_QUOTED = 30;
  private static final int USUAL_BUFFER = 1 << 16;
  // Long loops go a block a call: a JVM compiles a method after about a hundred such calls, but
  // interprets a single loop for 60,000 rounds.
  private static final int BLOCK = 64;

  private final InputStream in;
  // buffer[position..limit) holds the bytes that were read but not yet used. buffer[limit] is 0,
  // which is neither a digit nor a space, so a scan for those stops there without a second test.
  // It starts small, so that the JIT has seen its end before it compiles, and need not do so again.
  private byte[] buffer = new byte[256];
  private int position;
  private int limit;
  private boolean ended;
  private int line = 1;

  // Whether a token was taken from the current line, which then has a rest, if only an empty one.
  @SuppressWarnings("UnusedVariable") // A trimmed copy may only write it.
  private boolean lineBegun;

  public FastReader(InputStream in) {
    this.in = in;
  }

  public boolean hasNext() {
    return byteAt(spacesAhead()) != END;
  }

  public boolean hasNextLine() {
    return lineBegun || byteAt(byteOrderMarkWidth()) != END;
  }

  public String next() {
    for (int spaces = spacesAhead(); spaces > 0; spaces--) {
      line += buffer[position++] == '\n' ? 1 : 0;
    }
    int length = 0;
    boolean ascii = true;
    while (byteAt(length) != END && spaceWidthAt(length) == 0) {
      ascii &= buffer[position + length] > 0;
      length = skipPrintable(length + 1);
    }
    if (length == 0) {
      throw endOfInput();
    }
    lineBegun = true;
    // Latin-1 is the same for ASCII, and is decoded by a plain copy.
    return take(length, ascii ? StandardCharsets.ISO_8859_1 : StandardCharsets.UTF_8);
  }

  public String nextLine() {
    if (!hasNextLine()) {
      throw endOfInput();
    }
    int mark = byteOrderMarkWidth();
    position += mark;
    int length = 0;
    while (byteAt(length) != END && byteAt(length) != '\n') {
      length++;
    }
    String text = take(length, StandardCharsets.UTF_8);
    if (byteAt(0) == '\n') {
      position++;
      line++;
    }
    lineBegun = false;
    return text.endsWith("\r") ? text.substring(0, text.length() - 1) : text;
  }

  public int nextInt(int min, int max) {
    long value = nextLong();
    if (value < min || value > max) {
      throw mismatch("an integer from " + min + " to " + max, Long.toString(value));
    }
    return (int) value;
  }

  public long nextLong() {
    byte[] bytes = buffer;
    int i = position;
    int lineBreaks = 0;
    while (isAsciiSpace(bytes[i])) {
      lineBreaks += bytes[i++] == '\n' ? 1 : 0;
    }
    boolean negative = bytes[i] == '-';
    int start = negative ? ++i : i;
    long value = 0;
    for (int digit = bytes[i] - '0'; digit >= 0 && digit <= 9; digit = bytes[++i] - '0') {
      value = value * 10 + digit;
    }
    // Nineteen digits stay below 2^64, so their overflow shows as a negative value.
    if (!isAsciiSpace(bytes[i]) || i == start || i - start > MAX_LONG_DIGITS || value < 0) {
      return parseNextLong();
    }
    position = i;
    line += lineBreaks;
    lineBegun = true;
    return negative ? -value : value;
  }

  private long parseNextLong() {
    String token = next();
    try {
      return Long.parseLong(token);
    } catch (NumberFormatException e) {
      throw mismatch("an integer of at most 64 bits", token);
    }
  }

  private String take(int length, Charset charset) {
    String text = new String(buffer, position, length, charset);
    position += length;
    return text;
  }

  // Looking ahead. Offsets and widths count bytes, and offset 0 is the first unused byte.

  private static boolean isAsciiSpace(int c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
  }

  private int skipPrintable(int offset) {
    int i = position + offset;
    for (int end = i + BLOCK; i < end && buffer[i] > ' '; ) {
      i++;
    }
    return i - position;
  }

  private int spacesAhead() {
    int offset = 0;
    for (int width = spaceWidthAt(0); width > 0; width = spaceWidthAt(offset)) {
      offset += width;
    }
    return offset;
  }

  private int spaceWidthAt(int offset) {
    int first = byteAt(offset);
    if (first < 0x80) {
      return isAsciiSpace(first) ? 1 : 0;
    }
    if (first == 0xC2) {
      return byteAt(offset + 1) == 0xA0 ? 2 : 0; // The non-breaking space.
    }
    int c = threeByteCharAt(offset);
    return Character.isSpaceChar(c) || c == ZERO_WIDTH_SPACE || c == BYTE_ORDER_MARK ? 3 : 0;
  }

  private int byteOrderMarkWidth() {
    return threeByteCharAt(0) == BYTE_ORDER_MARK ? 3 : 0;
  }

  private int threeByteCharAt(int offset) {
    if (byteAt(offset) >> 4 != 0b1110
        || byteAt(offset + 1) >> 6 != 0b10
        || byteAt(offset + 2) >> 6 != 0b10) {
      return 0;
    }
    int i = position + offset;
    int c = (buffer[i] & 0x0F) << 12 | (buffer[i + 1] & 0x3F) << 6 | (buffer[i + 2] & 0x3F);
    return c >= 0x800 ? c : 0; // UTF-8 forbids this form for a character that has a shorter one.
  }

  private int byteAt(int offset) {
    while (position + offset >= limit) {
      if (ended) {
        return END;
      }
      fill();
    }
    int c = buffer[position + offset] & 0xFF;
    if (c == 0 || c >= 0xFE) {
      throw new InputMismatchException("the text is UTF-16 or binary and must be saved as UTF-8");
    }
    return c == CTRL_Z ? END : c;
  }

  private void fill() {
    if (limit == buffer.length - 1 && (position == 0 || buffer.length < USUAL_BUFFER)) {
      buffer = Arrays.copyOf(buffer, 2 * buffer.length);
    }
    if (position > 0) {
      System.arraycopy(buffer, position, buffer, 0, limit - position);
      limit -= position;
      position = 0;
    }
    try {
      int count = in.read(buffer, limit, buffer.length - 1 - limit);
      ended = count < 0;
      limit += Math.max(count, 0);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      buffer[limit] = 0;
    }
  }

  private NoSuchElementException endOfInput() {
    return new NoSuchElementException("line " + line + ": the text ends too early");
  }

  private InputMismatchException mismatch(String expected, String token) {
    StringBuilder found = new StringBuilder();
    for (int i = 0; i < Math.min(token.length(), MAX_QUOTED); i++) {
      char c = token.charAt(i);
      found.append(c > ' ' && c <= '~' ? String.valueOf(c) : String.format("<U+%04X>", (int) c));
    }
    found.append(token.length() > MAX_QUOTED ? "..." : "");
    return new InputMismatchException(
        "line " + line + ": expected " + expected + ", found " + found);
  }
}

final class FastWriter implements AutoCloseable {
  // Room for a long, and for the eight bytes that are written whatever a number's length.
  private static final int NUMBER_ROOM = 32;
  private static final int LARGEST_BUFFER = 1 << 16;
  private static final long EIGHT_DIGITS = 100_000_000;

  private final OutputStream out;
  // buffer[0..length) holds the bytes that were printed but not yet sent. It starts small, so that
  // the JIT has seen it full before it compiles; or it would have to compile again.
  private byte[] buffer = new byte[256];
  private int length;

  public FastWriter(OutputStream out) {
    this.out = out;
  }

  public void print(long value) {
    makeRoom(NUMBER_ROOM);
    if (value >= 0 && value < EIGHT_DIGITS) {
      putDigits(value, false);
    } else {
      putLong(value);
    }
  }

  public void print(char c) {
    if (c < 0x80) {
      put((byte) c);
    } else {
      print(String.valueOf(c));
    }
  }

  public void print(String text) {
    for (byte b : String.valueOf(text).getBytes(StandardCharsets.UTF_8)) {
      put(b);
    }
  }

  public void println() {
    print('\n');
  }

  public void println(long value) {
    print(value);
    println();
  }

  public void flush() {
    try {
      out.write(buffer, 0, length);
      length = 0;
      out.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() {
    flush();
    try {
      out.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void putLong(long value) {
    if (value < 0) {
      buffer[length++] = '-';
    }
    // Long.MIN_VALUE has no positive, but each of its parts has.
    long high = Math.abs(value / EIGHT_DIGITS);
    if (high >= EIGHT_DIGITS) {
      putDigits(high / EIGHT_DIGITS, false);
    }
    if (high > 0) {
      putDigits(high % EIGHT_DIGITS, high >= EIGHT_DIGITS);
    }
    putDigits(Math.abs(value % EIGHT_DIGITS), high > 0);
  }

  private void putDigits(long value, boolean padded) {
    // The long is split into 2, 4 and 8 lanes, each time by dividing all its lanes at once: by
    // 10,000, 100 and 10, as a product and a shift. Then each byte is a digit, the first lowest.
    long high = (value * 109_951_163) >>> 40;
    long lanes = high | ((value - high * 10_000) << 32);
    high = ((lanes * 10_486) >>> 20) & 0x7F0000007FL;
    lanes = high | ((lanes - high * 100) << 16);
    high = ((lanes * 103) >>> 10) & 0x0F000F000F000FL;
    lanes = high | ((lanes - high * 10) << 8);
    int zeroBits = padded ? 0 : Long.numberOfTrailingZeros(lanes | (1L << 56)) & -8;
    long text = (lanes | 0x3030303030303030L) >>> zeroBits;
    byte[] bytes = buffer;
    int at = length;
    bytes[at] = (byte) text;
    bytes[at + 1] = (byte) (text >> 8);
    bytes[at + 2] = (byte) (text >> 16);
    bytes[at + 3] = (byte) (text >> 24);
    bytes[at + 4] = (byte) (text >> 32);
    bytes[at + 5] = (byte) (text >> 40);
    bytes[at + 6] = (byte) (text >> 48);
    bytes[at + 7] = (byte) (text >> 56);
    length = at + 8 - (zeroBits >> 3);
  }

  private void put(byte b) {
    makeRoom(1);
    buffer[length++] = b;
  }

  private void makeRoom(int count) {
    if (length + count > buffer.length) {
      growOrFlush();
    }
  }

  private void growOrFlush() {
    if (buffer.length < LARGEST_BUFFER) {
      buffer = Arrays.copyOf(buffer, 2 * buffer.length);
    } else {
      flush();
    }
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

  public static Xiangqi fromFen(String fen) {
    return XiangqiFen.parse(fen);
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

final class XiangqiFen {
  private XiangqiFen() {}

  static Xiangqi parse(String fen) {
    StringTokenizer fields = new StringTokenizer(fen);
    if (fields.countTokens() < 2) {
      throw new IllegalArgumentException("a FEN needs the ranks, a space and the side to move");
    }
    String[] ranks = fields.nextToken().split("/", -1);
    char[][] rows = new char[ranks.length][];
    for (int row = 0; row < rows.length; row++) {
      rows[row] = expand(ranks[row]);
    }
    String side = fields.nextToken();
    if (!side.equals("w") && !side.equals("r") && !side.equals("b")) {
      throw new IllegalArgumentException("the side to move is not w, r or b");
    }
    return new Xiangqi(rows, !side.equals("b"));
  }

  private static char[] expand(String rank) {
    StringBuilder row = new StringBuilder();
    for (int i = 0; i < rank.length(); i++) {
      char c = rank.charAt(i);
      if (c >= '1' && c <= '9') {
        row.append(".........", 0, c - '0');
      } else if (c == '.') {
        throw new IllegalArgumentException("a FEN counts empty squares with the digits 1 to 9");
      } else {
        int synonym = "EHeh".indexOf(c);
        row.append(synonym < 0 ? c : "BNbn".charAt(synonym));
      }
    }
    return row.toString().toCharArray();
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
