import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** Writes UTF-8 text in O(1) a byte, alike on every system. It keeps a buffer, so call flush. */
final class FastWriter implements AutoCloseable {
  private static final long EIGHT_DIGITS = 100_000_000;

  private final OutputStream out;
  private final byte[] buffer = new byte[1 << 16];
  private int length; // The eight bytes from here on are always free.

  public FastWriter(OutputStream out) {
    this.out = out;
  }

  public void print(long value) {
    long high = value / EIGHT_DIGITS;
    if (high != 0) {
      print(high);
    } else if (value < 0) {
      print('-');
    }
    putDigits(Math.abs(value - high * EIGHT_DIGITS), high != 0);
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
    char gap = value.getClass().getComponentType().isArray() ? '\n' : ' ';
    for (int i = 0, size = java.lang.reflect.Array.getLength(value); i < size; i++) {
      if (i > 0) {
        print(gap);
      }
      if (value instanceof int[] || value instanceof long[]) {
        print(value instanceof int[] ? ((int[]) value)[i] : ((long[]) value)[i]);
      } else {
        print(java.lang.reflect.Array.get(value, i));
      }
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

  /** Prints that many decimals. It rounds the exact binary value, ties to even, as C does. */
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

  private void putDigits(long value, boolean padded) {
    // The long is split into 2, 4 and 8 lanes, each time by dividing all its lanes at once: by
    // 10,000, 100 and 10, as a product and a shift. Then each byte is a digit, the first lowest.
    long high = (value * 109_951_163) >>> 40;
    long lanes = high | ((value - high * 10_000) << 32);
    high = ((lanes * 10_486) >>> 20) & 0x7F0000007FL;
    lanes = high | ((lanes - high * 100) << 16);
    high = ((lanes * 103) >>> 10) & 0x0F000F000F000FL;
    lanes = high | ((lanes - high * 10) << 8);
    int zeros = padded ? 0 : Long.numberOfTrailingZeros(lanes | (1L << 56)) / 8;
    long text = (lanes | 0x3030303030303030L) >>> (8 * zeros);
    for (int i = 0; i < 8; i++) {
      buffer[length + i] = (byte) (text >> (8 * i));
    }
    advance(8 - zeros);
  }

  private void advance(int count) {
    length += count;
    if (length > buffer.length - 8) {
      flush();
    }
  }
}
