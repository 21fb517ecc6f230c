package gallop.warm;

import gallop.problem.Content;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;

/** Streams that never leave the heap: all that a program needs but for a real FileDescriptor. */
final class MemoryStreams implements Streams {
  private static final int LARGEST_KEPT = 1 << 16;
  private static final int BUFFER = 8192;

  private Descriptors.Source source;
  private Descriptors.Sink sink = new Descriptors.Sink();
  private PrintStream printer = Streams.likeSystemOut(sink);

  @Override
  public void install(Content input, long outputLimit) throws IOException {
    install(input.open(), (int) Math.min(input.size() + 1, BUFFER), outputLimit);
  }

  /** For a dialogue, where nothing is left to collect. */
  void connect(InputStream heard, OutputStream said, long outputLimit) {
    install(heard, BUFFER, outputLimit);
    sink.passOnTo(said);
  }

  private void install(InputStream input, int buffer, long outputLimit) {
    source = new Descriptors.Source(input);
    sink.open(outputLimit);
    System.setIn(new BufferedInputStream(source, buffer));
    System.setOut(printer);
  }

  InputStream stdin() {
    return source;
  }

  OutputStream stdout() {
    return sink;
  }

  @Override
  public long printed() {
    return sink.size();
  }

  @Override
  public Content collect(long length) {
    Content output = sink.first(length);
    boolean large = sink.size() > LARGEST_KEPT;
    // A PrintStream is costly to make, so a sound one is emptied and used again.
    sink.open(Long.MAX_VALUE);
    if (large || sink.isClosed() || printer.checkError()) {
      sink = new Descriptors.Sink();
      printer = Streams.likeSystemOut(sink);
    }
    return output;
  }
}
