import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.InputMismatchException;
import java.util.NoSuchElementException;

/**
 * Reads tokens and lines of UTF-8 text as Scanner does, in O(1) a byte. It never waits for a byte
 * that it does not need, so it serves interactive problems.
 *
 * <p>Unicode's spaces and a byte order mark are spaces too, Ctrl-Z ends the input, and invalid
 * UTF-8 is U+FFFD. The end of the input throws NoSuchElementException. Junk, overflow and UTF-16
 * throw its subclass InputMismatchException, with the line; a bad token is used up. A failure of
 * the stream throws UncheckedIOException.
 */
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

  /** Tells whether another token follows. Uses up nothing, not even the spaces before it. */
  public boolean hasNext() {
    return byteAt(spacesAhead()) != END;
  }

  public boolean hasNextLine() {
    return lineBegun || byteAt(byteOrderMarkWidth()) != END;
  }

  /** Returns the next run of characters that are not spaces. */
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

  /**
   * Returns the rest of the current line without its LF or CRLF, and moves to the next line. After
   * a token, as with Scanner, that rest is often empty.
   */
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

  public int nextInt() {
    return nextInt(Integer.MIN_VALUE, Integer.MAX_VALUE);
  }

  /** Returns the next integer, which must be from min to max inclusive. */
  public int nextInt(int min, int max) {
    long value = nextLong();
    if (value < min || value > max) {
      throw mismatch("an integer from " + min + " to " + max, Long.toString(value));
    }
    return (int) value;
  }

  /** Parses a plain number where it lies in the buffer, and anything unusual as a token. */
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

  /** Returns exactly what Double.parseDouble gives for the next token. */
  public double nextDouble() {
    String token = next();
    try {
      return Double.parseDouble(token);
    } catch (NumberFormatException e) {
      throw mismatch("a number", token);
    }
  }

  public int[] nextInts(int count) {
    int[] values = new int[count];
    for (int i = 0; i < count; i++) {
      values[i] = nextInt();
    }
    return values;
  }

  public long[] nextLongs(int count) {
    long[] values = new long[count];
    for (int i = 0; i < count; i++) {
      values[i] = nextLong();
    }
    return values;
  }

  public int[][] nextIntGrid(int rows, int columns) {
    int[][] grid = new int[rows][];
    for (int row = 0; row < rows; row++) {
      grid[row] = nextInts(columns);
    }
    return grid;
  }

  public long[][] nextLongGrid(int rows, int columns) {
    long[][] grid = new long[rows][];
    for (int row = 0; row < rows; row++) {
      grid[row] = nextLongs(columns);
    }
    return grid;
  }

  /** Reads a token for each row, such as #..#, which must be so many characters long. */
  public char[][] nextCharGrid(int rows, int columns) {
    char[][] grid = new char[rows][];
    for (int row = 0; row < rows; row++) {
      grid[row] = next().toCharArray();
      if (grid[row].length != columns) {
        throw mismatch("a row of " + columns + " characters", new String(grid[row]));
      }
    }
    return grid;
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

  /** Returns the width of the space that starts at offset, or 0 if none does. */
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

  /** Decodes the bytes 1110xxxx 10xxxxxx 10xxxxxx, or returns 0 if they have another form. */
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

  /** Returns a byte, waiting for it if need be, or END at the end of the stream or at Ctrl-Z. */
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

  /** Reads once, keeping the unused bytes, so that a token or line always lies in one piece. */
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
