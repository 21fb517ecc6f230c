import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.charset.StandardCharsets;

/**
 * Writes UTF-8 text through a buffer, in O(1) a byte. The bytes are the same under every locale and
 * system: lines end in LF, and the decimal point is a full stop. Call flush or close at the end.
 */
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

  public void print(char[] text) {
    print(new String(text));
  }

  public void print(String text) {
    for (byte b : String.valueOf(text).getBytes(StandardCharsets.UTF_8)) {
      put(b);
    }
  }

  public void print(Object value) {
    print(String.valueOf(value));
  }

  /** Rounds the exact binary value, ties to even, as C's printf does; but zero has no sign. */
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

  public void println(Object value) {
    println(String.valueOf(value));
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
