package gallop.warm;

import gallop.problem.Content;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.Arrays;

/** Streams that never leave the heap: all that a program needs unless it uses FileDescriptor. */
final class MemoryStreams implements Streams {
  private Sink sink = new Sink();

  @Override
  public void install(Content input, long outputLimit) throws IOException {
    System.setIn(new BufferedInputStream(input.open(), (int) Math.min(input.size() + 1, 8192)));
    sink.limit = outputLimit;
    System.setOut(sink.printer);
  }

  @Override
  public long printed() {
    return sink.size();
  }

  @Override
  public Content collect(long length) {
    Content output = sink.first((int) length);
    // A PrintStream is costly to make, so a sound one is emptied and used again.
    sink.limit = Long.MAX_VALUE;
    if (sink.closed || sink.printer.checkError() || sink.size() > Sink.LARGEST_KEPT) {
      sink = new Sink();
    }
    sink.reset();
    return output;
  }

  private static final class Sink extends ByteArrayOutputStream {
    private static final int LARGEST_KEPT = 1 << 16;

    private final PrintStream printer = Streams.likeSystemOut(this);
    private long limit;
    private boolean closed;

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
      if (count > limit) {
        WarmRun.unwind();
      }
      super.write(bytes, offset, length);
    }

    synchronized Content first(int length) {
      return Content.of(Arrays.copyOf(buf, length));
    }

    @Override
    public void close() {
      closed = true;
    }
  }
}
