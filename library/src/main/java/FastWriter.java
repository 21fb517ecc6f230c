import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/**
 * Writes UTF-8 text through a buffer, in O(1) a byte. The bytes are the same under every locale and
 * system: lines end in LF, and the decimal point is a full stop. Call flush or close at the end,
 * and flush after each question to an interactor. A failure of the stream throws
 * UncheckedIOException. Print a character beyond U+FFFF as a String, not as two chars.
 */
final class FastWriter implements AutoCloseable {
  private static final int MAX_LONG_LENGTH = 20;
  private static final long BILLION = 1_000_000_000;

  private final OutputStream out;
  // buffer[0..length) holds the bytes that were printed but not yet sent.
  private final byte[] buffer = new byte[1 << 16];
  private int length;

  public FastWriter(OutputStream out) {
    this.out = out;
  }

  public void print(int value) {
    print((long) value);
  }

  public void print(long value) {
    makeRoom(MAX_LONG_LENGTH);
    if (value < 0) {
      buffer[length++] = '-';
    }
    // Long.MIN_VALUE has no positive, but each of its parts has.
    if (value > -BILLION && value < BILLION) {
      putDigits((int) Math.abs(value), 1);
      return;
    }
    long billions = Math.abs(value / BILLION);
    if (billions >= BILLION) {
      putDigits((int) (billions / BILLION), 1);
    }
    putDigits((int) (billions % BILLION), billions >= BILLION ? 9 : 1);
    putDigits((int) Math.abs(value % BILLION), 9);
  }

  public void print(char c) {
    if (c < 0x80) {
      put((byte) c);
    } else {
      print(String.valueOf(c));
    }
  }

  public void print(char[] text) {
    print(new String(text));
  }

  public void print(String text) {
    for (byte b : String.valueOf(text).getBytes(StandardCharsets.UTF_8)) {
      put(b);
    }
  }

  /** Prints the values with spaces between them. */
  public void print(int[] values) {
    for (int i = 0; i < values.length; i++) {
      if (i > 0) {
        put((byte) ' ');
      }
      print((long) values[i]);
    }
  }

  public void print(long[] values) {
    for (int i = 0; i < values.length; i++) {
      if (i > 0) {
        put((byte) ' ');
      }
      print(values[i]);
    }
  }

  /** Prints any other array in the same way, and a grid with a row on each line. */
  public void print(Object value) {
    if (value instanceof char[]) {
      print((char[]) value);
    } else if (value == null || !value.getClass().isArray()) {
      print(String.valueOf(value));
    } else {
      char gap = value.getClass().getComponentType().isArray() ? '\n' : ' ';
      for (int i = 0; i < Array.getLength(value); i++) {
        if (i > 0) {
          print(gap);
        }
        print(Array.get(value, i));
      }
    }
  }

  /** As String.format does it, which is slow, and rounds 0.125 up. %n is always LF. */
  public void printf(String format, Object... arguments) {
    print(String.format(Locale.ROOT, format, arguments).replace(System.lineSeparator(), "\n"));
  }

  /**
   * Prints that many decimals and no exponent. It rounds the exact binary value, ties to even, as
   * C's printf does: 0.125 gives 0.12, and 1.005 gives 1.00. Zero has no sign.
   */
  public void print(double value, int decimals) {
    if (decimals < 0) {
      throw new IllegalArgumentException("a negative number of decimals: " + decimals);
    }
    if (Double.isFinite(value)) {
      print(new BigDecimal(value).setScale(decimals, RoundingMode.HALF_EVEN).toPlainString());
    } else {
      print(Double.toString(value));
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

  public void println(char c) {
    print(c);
    println();
  }

  public void println(char[] text) {
    println(new String(text));
  }

  public void println(String text) {
    print(text);
    println();
  }

  public void println(int[] values) {
    print(values);
    println();
  }

  public void println(long[] values) {
    print(values);
    println();
  }

  public void println(Object value) {
    print(value);
    println();
  }

  public void println(double value, int decimals) {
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

  /** Puts a number below a billion, with zeros before it to make up the width. */
  private void putDigits(int value, int width) {
    int start = length;
    int end = start + width;
    for (int bound = width == 1 ? 10 : (int) BILLION; value >= bound; bound *= 10) {
      end++;
    }
    length = end;
    for (int rest = value; end > start; ) {
      int tens = (int) ((rest * 0xCCCCCCCDL) >>> 35); // rest / 10, before the JIT knows that trick.
      buffer[--end] = (byte) ('0' + rest - 10 * tens);
      rest = tens;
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
