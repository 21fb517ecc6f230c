import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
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
      solve(new FastReader(System.in), new FastWriter(System.out));
    } catch (NoSuchElementException e) {
      System.err.println(
          "input: " + e.getMessage() + "; give T, then T times n m x y, with n * m at most 36");
      System.exit(1);
    }
  }

  private static void solve(FastReader in, FastWriter out) {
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
      out.println(counts[i]);
    }
    out.flush();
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

// ==== Gallop library: 'gallop bundle --trim' rewrites all below this line. c4aae307 ====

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
