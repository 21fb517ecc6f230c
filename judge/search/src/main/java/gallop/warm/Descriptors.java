package gallop.warm;

import gallop.problem.Content;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;

/** What a file descriptor is to a process: bytes with no buffer and no mark, until it is closed. */
final class Descriptors {
  private Descriptors() {}

  private static void requireOpen(boolean closed) throws IOException {
    if (closed) {
      throw new IOException("Stream Closed");
    }
  }

  static final class Source extends InputStream {
    private final InputStream bytes;
    private boolean closed;

    Source(InputStream bytes) {
      this.bytes = bytes;
    }

    @Override
    public int read() throws IOException {
      requireOpen(closed);
      return bytes.read();
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
      requireOpen(closed);
      return length == 0 ? 0 : bytes.read(target, offset, length);
    }

    @Override
    public int available() throws IOException {
      requireOpen(closed);
      return bytes.available();
    }

    @Override
    public void close() {
      closed = true;
    }
  }

  /** Keeps what is written, or in a dialogue passes it on. */
  static final class Sink extends OutputStream {
    private final Kept kept = new Kept();
    private OutputStream target = kept;
    private long limit = Long.MAX_VALUE;
    private volatile long size;
    private boolean closed;

    /** Empties it for another run. */
    void open(long most) {
      kept.reset();
      target = kept;
      limit = most;
      size = 0;
    }

    void passOnTo(OutputStream listener) {
      target = listener;
    }

    @Override
    public void write(int b) throws IOException {
      write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
      requireOpen(closed);
      if (size > limit) {
        WarmRun.unwind();
      }
      size += length;
      target.write(bytes, offset, length);
    }

    long size() {
      return size;
    }

    Content first(long length) {
      return kept.first(length);
    }

    boolean isClosed() {
      return closed;
    }

    @Override
    public void close() {
      closed = true;
    }
  }

  private static final class Kept extends ByteArrayOutputStream {
    synchronized Content first(long length) {
      return Content.of(Arrays.copyOf(buf, (int) Math.min(length, count)));
    }
  }
}
