package gallop.run;

import gallop.problem.Content;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import org.apache.commons.io.output.DeferredFileOutputStream;

/**
 * Collects a program's output up to a limit: the first part in memory, more than that in a file.
 */
final class Capture extends OutputStream {
  private static final int MOST_IN_MEMORY = 1 << 20;

  private final Path spill;
  private final DeferredFileOutputStream store;
  private final long limit;
  private volatile boolean overflowed;

  Capture(Path spill, long limit) throws IOException {
    this.spill = spill;
    this.limit = limit;
    store =
        DeferredFileOutputStream.builder().setThreshold(MOST_IN_MEMORY).setOutputFile(spill).get();
  }

  @Override
  public void write(int b) throws IOException {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
    int room = (int) Math.min(length, limit - store.getByteCount());
    try {
      store.write(bytes, offset, room);
    } catch (IOException e) {
      throw new FileSystemException(spill.toString(), null, e.getMessage());
    }
    if (room < length) {
      overflowed = true;
    }
  }

  boolean overflowed() {
    return overflowed;
  }

  synchronized Content content() throws IOException {
    store.close();
    return store.isInMemory() ? Content.of(store.getData()) : Content.of(spill);
  }
}
