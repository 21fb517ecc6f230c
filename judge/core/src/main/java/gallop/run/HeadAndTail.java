package gallop.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import gallop.problem.Content;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.Arrays;

/** Keeps the beginning and the end of a stream of any length, such as stderr or a dialogue. */
public final class HeadAndTail extends OutputStream {
  private static final int KEPT = 8192;
  private static final byte[] EXCEPTION = "Exception".getBytes(UTF_8);

  // The first KEPT bytes, then a ring that holds the last KEPT.
  private byte[] kept = new byte[0];
  private long size;
  private int exceptionMatched;

  @Override
  public synchronized void write(byte[] bytes, int offset, int length) {
    for (int i = offset; i < offset + length; i++) {
      add(bytes[i]);
    }
  }

  @Override
  public synchronized void write(int b) {
    add((byte) b);
  }

  private void add(byte b) {
    if (size == kept.length && size < 2 * KEPT) {
      kept = Arrays.copyOf(kept, Math.max(128, 2 * kept.length));
    }
    kept[index(size++)] = b;
    if (exceptionMatched < EXCEPTION.length) {
      exceptionMatched = b == EXCEPTION[exceptionMatched] ? exceptionMatched + 1 : b == 'E' ? 1 : 0;
    }
  }

  private static int index(long position) {
    return (int) (position < KEPT ? position : KEPT + position % KEPT);
  }

  public synchronized long size() {
    return size;
  }

  /** Whether the word Exception was anywhere in the stream, the dropped middle included. */
  public synchronized boolean mentionsException() {
    return exceptionMatched == EXCEPTION.length;
  }

  /** What is kept, with a line of dots where the middle was dropped. */
  public synchronized String text() {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    out.write(kept, 0, (int) Math.min(size, KEPT));
    if (size > 2 * KEPT) {
      out.writeBytes("\n...\n".getBytes(UTF_8));
    }
    for (long position = Math.max(KEPT, size - KEPT); position < size; position++) {
      out.write(kept[index(position)]);
    }
    return Content.decode(out.toByteArray());
  }
}
