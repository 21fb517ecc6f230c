package gallop.warm;

import static java.nio.charset.StandardCharsets.UTF_8;

import gallop.problem.Content;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;

/** The standard input and output of a program's warm runs. */
interface Streams {
  /** Makes them System.in and System.out for a run. */
  void install(Content input, long outputLimit) throws IOException;

  /** The bytes printed and flushed so far. */
  long printed();

  /** Ends the run, and returns the first bytes that it printed. */
  Content collect(long length) throws IOException;

  /** Buffers as the JVM's own System.out does, so that what is never flushed is lost here too. */
  static PrintStream likeSystemOut(OutputStream target) {
    return new PrintStream(new BufferedOutputStream(target), true, UTF_8);
  }
}
