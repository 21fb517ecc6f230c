import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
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

// ==== Gallop library: 'gallop bundle --trim' rewrites all below this line. 8258f1e2 ====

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

  private void advance(int count) {
    length += count;
    if (length > buffer.length - 8) {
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
