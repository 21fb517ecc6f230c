import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.InputMismatchException;
import java.util.NoSuchElementException;

/**
 * Knight's tour (CSES 1689): visit each square of a chessboard once, from a given square.
 *
 * <p>Backtracking, in Warnsdorff's order: try first the square that has the fewest ways onward.
 */
public class Main {
  private static final int SIZE = 8;
  private static final int SQUARES = SIZE * SIZE;
  private static final int NONE = -1;

  private static final int[] ROW_STEP = {-2, -1, 1, 2, 2, 1, -1, -2};
  private static final int[] COLUMN_STEP = {1, 2, 2, 1, -1, -2, -2, -1};

  public static void main(String[] args) {
    try {
      FastReader in = new FastReader(System.in);
      int column = in.nextInt(1, SIZE) - 1;
      int row = in.nextInt(1, SIZE) - 1;
      print(tourFrom(row, column));
    } catch (NoSuchElementException e) {
      System.err.println("input: " + e.getMessage() + "; give a column and a row, each 1 to 8");
      System.exit(1);
    }
  }

  /** Returns the board with the squares numbered in the order of a tour. */
  private static int[][] tourFrom(int startRow, int startColumn) {
    // visited[row][column] is the square's place in the path, from 1, or 0 if it is not in it.
    int[][] visited = new int[SIZE][SIZE];
    // The stack. The path's square at depth d is (rows[d], columns[d]), and bit m of tried[d] says
    // that move m has been tried from there.
    int[] rows = new int[SQUARES];
    int[] columns = new int[SQUARES];
    int[] tried = new int[SQUARES];

    int depth = 0;
    rows[0] = startRow;
    columns[0] = startColumn;
    visited[startRow][startColumn] = 1;
    // Every square starts some tour, so the stack never runs empty.
    while (depth < SQUARES - 1) {
      int row = rows[depth];
      int column = columns[depth];
      int move = bestMove(visited, row, column, tried[depth]);
      if (move == NONE) {
        visited[row][column] = 0;
        depth--;
      } else {
        tried[depth] |= 1 << move;
        depth++;
        rows[depth] = row + ROW_STEP[move];
        columns[depth] = column + COLUMN_STEP[move];
        tried[depth] = 0;
        visited[rows[depth]][columns[depth]] = depth + 1;
      }
    }
    return visited;
  }

  /** Returns the untried move to the free square with the fewest ways onward, or NONE. */
  private static int bestMove(int[][] visited, int row, int column, int tried) {
    int best = NONE;
    int fewest = Integer.MAX_VALUE;
    for (int move = 0; move < ROW_STEP.length; move++) {
      int nextRow = row + ROW_STEP[move];
      int nextColumn = column + COLUMN_STEP[move];
      if ((tried & (1 << move)) == 0 && isFree(visited, nextRow, nextColumn)) {
        int ways = waysOnward(visited, nextRow, nextColumn);
        if (ways < fewest) {
          fewest = ways;
          best = move;
        }
      }
    }
    return best;
  }

  private static int waysOnward(int[][] visited, int row, int column) {
    int ways = 0;
    for (int move = 0; move < ROW_STEP.length; move++) {
      if (isFree(visited, row + ROW_STEP[move], column + COLUMN_STEP[move])) {
        ways++;
      }
    }
    return ways;
  }

  private static boolean isFree(int[][] visited, int row, int column) {
    return row >= 0 && row < SIZE && column >= 0 && column < SIZE && visited[row][column] == 0;
  }

  private static void print(int[][] board) {
    FastWriter out = new FastWriter(System.out);
    for (int[] row : board) {
      for (int column = 0; column < SIZE; column++) {
        out.print(row[column]);
        out.print(column < SIZE - 1 ? ' ' : '\n');
      }
    }
    out.flush();
  }
}

// ==== Gallop library: 'gallop bundle --trim' rewrites all below this line. 01cd9b92 ====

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

final class FastWriter implements AutoCloseable {
  private static final long EIGHT_DIGITS = 100_000_000;

  private final OutputStream out;
  private final byte[] buffer = new byte[1 << 16];
  private int length; // The eight bytes from here on are always free.

  public FastWriter(OutputStream out) {
    this.out = out;
  }

  public void print(long value) {
    long front = value / EIGHT_DIGITS;
    if (front > 0 && front < 10) {
      print((char) ('0' + front));
    } else if (front != 0) {
      print(front);
    } else if (value < 0) {
      print('-');
    }
    // The last eight digits are split into 2, 4 and 8 lanes, each time by dividing all lanes at
    // once: by 10,000, 100 and 10, as a product and a shift. Then each byte is a digit.
    long lanes = Math.abs(value - front * EIGHT_DIGITS);
    long high = (lanes * 109_951_163) >>> 40;
    lanes = high | ((lanes - high * 10_000) << 32);
    high = ((lanes * 10_486) >>> 20) & 0x7F0000007FL;
    lanes = high | ((lanes - high * 100) << 16);
    high = ((lanes * 103) >>> 10) & 0x0F000F000F000FL;
    lanes = high | ((lanes - high * 10) << 8);
    int zeros = front != 0 ? 0 : Long.numberOfTrailingZeros(lanes | (1L << 56)) / 8;
    long text = (lanes | 0x3030303030303030L) >>> (8 * zeros);
    buffer[length] = (byte) text; // With a loop, the JIT would copy this method into every caller.
    buffer[length + 1] = (byte) (text >> 8);
    buffer[length + 2] = (byte) (text >> 16);
    buffer[length + 3] = (byte) (text >> 24);
    buffer[length + 4] = (byte) (text >> 32);
    buffer[length + 5] = (byte) (text >> 40);
    buffer[length + 6] = (byte) (text >> 48);
    buffer[length + 7] = (byte) (text >> 56);
    advance(8 - zeros);
  }

  public void print(char c) {
    if (c < 0x80) {
      buffer[length] = (byte) c;
      advance(1);
    } else {
      print(String.valueOf(c));
    }
  }

  public void print(String text) {
    for (byte b : String.valueOf(text).getBytes(StandardCharsets.UTF_8)) {
      buffer[length] = b;
      advance(1);
    }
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

  private void advance(int count) {
    length += count;
    if (length > buffer.length - 8) {
      flush();
    }
  }
}
