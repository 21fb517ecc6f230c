import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** Writes UTF-8 text through a buffer, so call flush at the end. Each method takes O(bytes). */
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

  /** Prints an array with spaces between its values, and a grid with a row on each line. */
  public void print(Object value) {
    if (value == null || !value.getClass().isArray() || value instanceof char[]) {
      print(value instanceof char[] ? new String((char[]) value) : String.valueOf(value));
      return;
    }
    // A JVM compiles a method after some hundred calls, but interprets a loop for 60,000 rounds.
    for (int i = 0, size = java.lang.reflect.Array.getLength(value); i < size; i += 64) {
      printBlock(value, i, Math.min(i + 64, size));
    }
  }

  public void printf(String format, Object... arguments) {
    print(String.format(Locale.ROOT, format, arguments).replace(System.lineSeparator(), "\n"));
  }

  public void print(long first, long second) {
    print(first);
    print(' ');
    print(second);
  }

  /** Rounds as C does. The number of decimals is a long, so that print(3, 4) is a pair. */
  public void print(double value, long decimals) {
    if (decimals < 0 || decimals > Integer.MAX_VALUE) {
      throw new IllegalArgumentException("cannot print " + decimals + " decimals");
    } else if (Double.isFinite(value)) {
      print(new BigDecimal(value).setScale((int) decimals, RoundingMode.HALF_EVEN).toPlainString());
    } else {
      print(Double.toString(value));
    }
  }

  public void println() {
    print('\n');
  }

  public void println(long value) {
    print(value);
    println();
  }

  public void println(char c) {
    print(c);
    println();
  }

  public void println(Object value) {
    print(value);
    println();
  }

  public void println(long first, long second) {
    print(first, second);
    println();
  }

  public void println(char first, long second) {
    println(String.valueOf(first), second);
  }

  public void println(long first, char second) {
    println(first, String.valueOf(second));
  }

  /** Prints any values with spaces between them. */
  public void println(Object first, Object second, Object... more) {
    print(new Object[] {first, second});
    print(more.length > 0 ? " " : "");
    println(more);
  }

  public void printlnYesNo(boolean yes) {
    println(yes ? "Yes" : "No");
  }

  public void println(double value, long decimals) {
    print(value, decimals);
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

  private void printBlock(Object array, int from, int to) {
    char gap = array.getClass().getComponentType().isArray() ? '\n' : ' ';
    for (int i = from; i < to; i++) {
      if (i > 0) {
        print(gap);
      }
      if (array instanceof int[] || array instanceof long[]) {
        print(array instanceof int[] ? ((int[]) array)[i] : ((long[]) array)[i]);
      } else {
        print(java.lang.reflect.Array.get(array, i));
      }
    }
  }

  private void advance(int count) {
    length += count;
    if (length > buffer.length - 8) {
      flush();
    }
  }
}
