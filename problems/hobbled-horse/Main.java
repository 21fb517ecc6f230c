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
 * Hobbled horse: the fewest moves of a xiangqi horse from s to e, on a board with obstacles.
 *
 * <p>A breadth-first search from s. It cannot start from e, because a blocked leg makes a move
 * one-way.
 */
public class Main {
  private static final int MAX_SIDE = 1000;

  // What a square holds. Only BLOCKED hobbles the horse, and only OPEN is worth landing on.
  private static final byte BLOCKED = 0;
  private static final byte OPEN = 1;
  private static final byte REACHED = 2;

  // A margin of BLOCKED squares as wide as the longest move surrounds the board, so a move needs no
  // test for the edge.
  private static final int MARGIN = 2;

  public static void main(String[] args) {
    FastReader in = new FastReader(System.in);
    FastWriter out = new FastWriter(System.out);
    try {
      while (in.hasNext()) {
        out.println(solveCase(in));
      }
    } catch (NoSuchElementException e) {
      System.err.println(
          "input: " + e.getMessage() + "; give n m, then n rows of . and #, with one s and one e");
      System.exit(1);
    }
    out.flush();
  }

  private static int solveCase(FastReader in) {
    int rows = in.nextInt(1, MAX_SIDE);
    int columns = in.nextInt(1, MAX_SIDE);
    int width = columns + 2 * MARGIN;
    // board[(row + MARGIN) * width + column + MARGIN] is what that square holds.
    byte[] board = new byte[(rows + 2 * MARGIN) * width];
    int start = 0;
    int target = 0;
    for (int row = 0; row < rows; row++) {
      String text = in.next();
      if (text.length() != columns) {
        throw badRow(row, "has " + text.length() + " squares, not " + columns);
      }
      for (int column = 0; column < columns; column++) {
        int square = (row + MARGIN) * width + column + MARGIN;
        char c = text.charAt(column);
        if (c == 's' && start == 0) {
          start = square;
        } else if (c == 'e' && target == 0) {
          target = square;
        } else if (c != '.' && c != '#') {
          throw badRow(row, "has an unknown character, or a second s or e");
        }
        board[square] = c == '#' ? BLOCKED : OPEN;
      }
    }
    if (start == 0 || target == 0) {
      throw new InputMismatchException("a board lacks its s or its e");
    }
    return fewestMoves(board, width, start, target);
  }

  /** Returns the fewest moves from start to target, or -1. Marks squares of board as REACHED. */
  private static int fewestMoves(byte[] board, int width, int start, int target) {
    IntQueue queue = new IntQueue();
    reach(board, start, queue);
    // At the start of each round, the queue holds the squares that are moves - 1 away.
    for (int moves = 1; !queue.isEmpty(); moves++) {
      for (int left = queue.size(); left > 0; left--) {
        int from = queue.poll();
        jump(board, from, -width, 1, queue);
        jump(board, from, width, 1, queue);
        jump(board, from, -1, width, queue);
        jump(board, from, 1, width, queue);
      }
      if (board[target] == REACHED) {
        return moves;
      }
    }
    return -1;
  }

  /** Makes the two moves that share a leg: two steps straight and one to either side. */
  private static void jump(byte[] board, int from, int straight, int sideways, IntQueue queue) {
    if (board[from + straight] != BLOCKED) {
      reach(board, from + 2 * straight - sideways, queue);
      reach(board, from + 2 * straight + sideways, queue);
    }
  }

  private static void reach(byte[] board, int square, IntQueue queue) {
    if (board[square] == OPEN) {
      board[square] = REACHED;
      queue.add(square);
    }
  }

  private static InputMismatchException badRow(int row, String fault) {
    return new InputMismatchException("row " + (row + 1) + " of a board " + fault);
  }
}

// ==== Gallop library: 'gallop bundle --trim' rewrites all below this line. bd537f8c ====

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

  public void println(int value) {
    println((long) value);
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

final class IntQueue {
  // The values stand in order from ring[head] on, wrapping round at the end of the array. Its
  // length is a power of two, so wrapping is a mask.
  private int[] ring = new int[16];
  private int head;
  private int size;

  public void add(int value) {
    if (size == ring.length) {
      grow();
    }
    ring[wrap(head + size)] = value;
    size++;
  }

  public int poll() {
    int value = peek();
    head = wrap(head + 1);
    size--;
    return value;
  }

  public int peek() {
    if (size == 0) {
      throw new NoSuchElementException("the queue is empty");
    }
    return ring[head];
  }

  public int size() {
    return size;
  }

  public boolean isEmpty() {
    return size == 0;
  }

  private int wrap(int index) {
    return index & (ring.length - 1);
  }

  private void grow() {
    int[] larger = new int[2 * size];
    System.arraycopy(ring, head, larger, 0, size - head);
    System.arraycopy(ring, 0, larger, size - head, head);
    ring = larger;
    head = 0;
  }
}
