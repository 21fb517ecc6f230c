import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.InputMismatchException;
import java.util.NoSuchElementException;

/** Reads UTF-8 text as Scanner does, and never waits needlessly. Each method takes O(bytes). */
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

  public char[] nextChars() {
    return next().toCharArray();
  }

  /** Returns the rest of the line. After a token that is often empty, as with Scanner. */
  public String nextLine() {
    int length = 0;
    while (byteAt(length) != END && byteAt(length) != '\n') {
      length++;
    }
    String text = take(length, false, StandardCharsets.UTF_8);
    if (byteAt(0) == '\n') {
      position++;
      line++;
    }
    int start = text.indexOf(BOM) == 0 ? 1 : 0;
    return text.substring(start, text.length() - (text.endsWith("\r") ? 1 : 0));
  }

  public int nextInt() {
    return nextInt(Integer.MIN_VALUE, Integer.MAX_VALUE);
  }

  public int nextInt(int min, int max) {
    return (int) nextInteger(min, max);
  }

  /** Reads a value that is counted from 1, and returns it counted from 0. */
  public int nextIndex() {
    return nextInt(1, Integer.MAX_VALUE) - 1;
  }

  public long nextLong() {
    return nextInteger(Long.MIN_VALUE, Long.MAX_VALUE);
  }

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

  public int[] nextIndices(int count) {
    int[] values = new int[count];
    for (int i = 0; i < count; i++) {
      values[i] = nextIndex();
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

  public char[][] nextCharGrid(int rows, int columns) {
    char[][] grid = new char[rows][];
    for (int row = 0; row < rows; row++) {
      grid[row] = nextChars();
      if (grid[row].length != columns) {
        throw mismatch("a row of " + columns + " characters", new String(grid[row]));
      }
    }
    return grid;
  }

  /** Over 325 bytes long, so the JIT compiles it once, and not again inside every caller. */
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

  /** Decodes the character that starts so many bytes ahead. No space has more than three. */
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
