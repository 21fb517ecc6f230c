import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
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

// ==== Gallop library: 'gallop bundle --trim' rewrites all below this line. 13d73cc7 ====

final class FastReader {
  private static final int END = -1;
  private static final int CTRL_Z = 0x1A;
  private static final int BYTE_ORDER_MARK = 0xFEFF;
  private static final int ZERO_WIDTH_SPACE = 0x200B;
  private static final int MAX_LONG_DIGITS = 19;
  private static final int MAX_QUOTED = 30;

  private final InputStream in;
  // buffer[position..limit) holds the bytes that were read but not yet used. buffer[limit] is 0,
  // which is neither a digit nor a space, so a scan for those stops there without a second test.
  private byte[] buffer = new byte[1 << 16];
  private int position;
  private int limit;
  private boolean ended;
  private int line = 1;
  // Whether a token was taken from the current line, which then has a rest, if only an empty one.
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
    while (byteAt(length) != END && spaceWidthAt(length) == 0) {
      length++;
    }
    if (length == 0) {
      throw endOfInput();
    }
    lineBegun = true;
    return take(length);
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

  private String take(int length) {
    String text = new String(buffer, position, length, StandardCharsets.UTF_8);
    position += length;
    return text;
  }

  // Looking ahead. Offsets and widths count bytes, and offset 0 is the first unused byte.

  private static boolean isAsciiSpace(int c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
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
    if (position > 0) {
      System.arraycopy(buffer, position, buffer, 0, limit - position);
      limit -= position;
      position = 0;
    } else if (limit == buffer.length - 1) {
      buffer = Arrays.copyOf(buffer, 2 * buffer.length);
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
  private static final int MAX_INT_LENGTH = 11;

  private final OutputStream out;
  // buffer[0..length) holds the bytes that were printed but not yet sent.
  private final byte[] buffer = new byte[1 << 16];
  private int length;
  // Where an int is spelt out, from its last digit backwards.
  private final byte[] digits = new byte[MAX_INT_LENGTH];

  public FastWriter(OutputStream out) {
    this.out = out;
  }

  public void print(int value) {
    int start = digits.length;
    // Works on the negative, because Integer.MIN_VALUE has no positive.
    int rest = value < 0 ? value : -value;
    do {
      int tens = rest / 10;
      digits[--start] = (byte) ('0' + tens * 10 - rest);
      rest = tens;
    } while (rest != 0);
    if (value < 0) {
      digits[--start] = '-';
    }
    int count = digits.length - start;
    makeRoom(count);
    System.arraycopy(digits, start, buffer, length, count);
    length += count;
  }

  public void print(long value) {
    if (value == (int) value) {
      print((int) value);
    } else {
      print(Long.toString(value));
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

  private void put(byte b) {
    makeRoom(1);
    buffer[length++] = b;
  }

  private void makeRoom(int count) {
    if (length + count > buffer.length) {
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
