import java.io.InputStream;
import java.util.function.IntSupplier;

/** A stream that delivers its bytes in short reads, and objects to a read after its end. */
final class ChunkedInput extends InputStream {
  private final byte[] bytes;
  private final IntSupplier chunkSizes;
  private int delivered;
  private boolean ended;

  ChunkedInput(byte[] bytes, IntSupplier chunkSizes) {
    this.bytes = bytes;
    this.chunkSizes = chunkSizes;
  }

  /** Returns how many bytes were handed out so far. */
  int delivered() {
    return delivered;
  }

  @Override
  public int read() {
    throw new AssertionError("reads byte by byte");
  }

  @Override
  public int read(byte[] target, int offset, int length) {
    if (ended || length == 0) {
      throw new AssertionError(ended ? "reads after the end" : "reads into no room");
    }
    if (delivered == bytes.length) {
      ended = true;
      return -1;
    }
    int count = Math.min(chunkSizes.getAsInt(), Math.min(length, bytes.length - delivered));
    System.arraycopy(bytes, delivered, target, offset, count);
    delivered += count;
    return count;
  }
}
