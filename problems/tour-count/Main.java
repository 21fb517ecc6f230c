import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.InputMismatchException;
import java.util.NoSuchElementException;

/**
 * Tour count (ybt 1219): how many knight's paths from a given square visit each square once.
 *
 * <p>A depth-first search on sets of squares, which gives up on a state as soon as a square is
 * stranded and remembers the counts of states that it has finished.
 */
public class Main {
  private static final int MAX_CASES = 9;
  private static final int MAX_SIDE = 9;
  private static final int MAX_SQUARES = 36;

  public static void main(String[] args) {
    try {
      System.out.print(solve(new FastReader(System.in)));
    } catch (NoSuchElementException e) {
      System.err.println(
          "input: " + e.getMessage() + "; give T, then T times n m x y, with n * m at most 36");
      System.exit(1);
    }
  }

  private static String solve(FastReader in) {
    StringBuilder answers = new StringBuilder();
    // Every case is read before any is searched, so that a refusal comes at once.
    int[][] cases = new int[in.nextInt(0, MAX_CASES)][];
    for (int i = 0; i < cases.length; i++) {
      cases[i] = readCase(in);
    }
    long[] counts = new long[cases.length];
    for (int i = 0; i < cases.length; i++) {
      int[] c = cases[i];
      int first = 0;
      while (!Arrays.equals(cases[first], c)) {
        first++;
      }
      counts[i] = first < i ? counts[first] : new TourCounter(c[0], c[1]).toursFrom(c[2], c[3]);
      answers.append(counts[i]).append('\n');
    }
    return answers.toString();
  }

  /** Returns {rows, columns, row, column}, mirrored and turned so that like cases are equal. */
  private static int[] readCase(FastReader in) {
    int rows = in.nextInt(1, MAX_SIDE);
    int columns = in.nextInt(1, MAX_SIDE);
    if (rows * columns > MAX_SQUARES) {
      throw new InputMismatchException(
          "a board of " + rows + " by " + columns + " is too large to search");
    }
    int row = in.nextInt(0, rows - 1);
    int column = in.nextInt(0, columns - 1);
    row = Math.min(row, rows - 1 - row);
    column = Math.min(column, columns - 1 - column);
    boolean turn = rows == columns ? row > column : rows > columns;
    return turn ? new int[] {columns, rows, column, row} : new int[] {rows, columns, row, column};
  }

  /** Counts tours on one board. A set of squares is a long, with one bit for each square. */
  private static final class TourCounter {
    private static final int CACHE_BITS = 18;
    // 2^64 over the golden ratio: multiplying by it stirs all bits of a state into the top ones.
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    // A state hashes to one slot and evicts what was there. CACHED_COUNT[slot] is the number of
    // ways to finish from CACHED_STATE[slot]. No state is 0, and all boards share the cache.
    private static final long[] CACHED_STATE = new long[1 << CACHE_BITS];
    private static final long[] CACHED_COUNT = new long[1 << CACHE_BITS];

    private final int columns;
    private final long allSquares;
    // The squares of each colour: colours[0] has the even row + column, colours[1] the odd.
    private final long[] colours = new long[2];
    // The squares that have at least one, and at least two, columns to their right.
    private long roomForOne;
    private long roomForTwo;
    // neighbours[square] is the set of squares one move away.
    private final long[] neighbours;

    TourCounter(int rows, int columns) {
      this.columns = columns;
      allSquares = (1L << (rows * columns)) - 1;
      neighbours = new long[rows * columns];
      for (int from = 0; from < neighbours.length; from++) {
        int row = from / columns;
        int column = from % columns;
        colours[(row + column) % 2] |= 1L << from;
        roomForOne |= column + 1 < columns ? 1L << from : 0;
        roomForTwo |= column + 2 < columns ? 1L << from : 0;
        for (int to = 0; to < neighbours.length; to++) {
          if (Math.abs((to / columns - row) * (to % columns - column)) == 2) {
            neighbours[from] |= 1L << to;
          }
        }
      }
    }

    long toursFrom(int row, int column) {
      int start = row * columns + column;
      // Each move changes colour, which fixes the colour of the last square.
      int moves = neighbours.length - 1;
      long possibleEnds = colours[(row + column + moves) % 2];
      return count(start, allSquares & ~(1L << start), possibleEnds);
    }

    /** Returns the number of paths from knight that visit exactly the squares of open. */
    private long count(int knight, long open, long possibleEnds) {
      if (open == 0) {
        return 1;
      }
      // A square with fewer than two neighbours cannot be passed through, so it must be the last.
      long deadEnds = open & ~withTwoNeighboursIn(open | 1L << knight);
      if (Long.bitCount(deadEnds) > 1 || (deadEnds & ~possibleEnds) != 0) {
        return 0;
      }
      // These three decide the count, whatever the board's number of rows and the start.
      long state = (open * MAX_SQUARES + knight) * (MAX_SIDE + 1) + columns;
      int slot = (int) ((state * GOLDEN_RATIO) >>> (Long.SIZE - CACHE_BITS));
      if (CACHED_STATE[slot] == state) {
        return CACHED_COUNT[slot];
      }
      long paths = 0;
      for (long targets = neighbours[knight] & open; targets != 0; targets &= targets - 1) {
        int next = Long.numberOfTrailingZeros(targets);
        paths += count(next, open & ~(1L << next), possibleEnds);
      }
      CACHED_STATE[slot] = state;
      CACHED_COUNT[slot] = paths;
      return paths;
    }

    /** Returns the squares that are one move from two or more squares of the set. */
    private long withTwoNeighboursIn(long set) {
      // The whole set moves at once, first across by one or two columns and then up or down.
      long right1 = (set & roomForOne) << 1;
      long left1 = (set >>> 1) & roomForOne;
      long right2 = (set & roomForTwo) << 2;
      long left2 = (set >>> 2) & roomForTwo;
      long any1 = right1 | left1;
      long any2 = right2 | left2;
      int twoRows = 2 * columns;
      // Two neighbours lie either in different rows, or in one row to the left and to the right.
      return inTwoOf(any1 << twoRows, any1 >>> twoRows, any2 << columns, any2 >>> columns)
          | upOrDown(right1 & left1, twoRows)
          | upOrDown(right2 & left2, columns);
    }

    private static long upOrDown(long set, int distance) {
      return set << distance | set >>> distance;
    }

    private static long inTwoOf(long a, long b, long c, long d) {
      return (a & b) | (c & d) | ((a | b) & (c | d));
    }
  }
}

// ==== Gallop library: 'gallop bundle --trim' rewrites all below this line. 2fa0f4db ====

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
