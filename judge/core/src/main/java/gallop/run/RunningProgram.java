package gallop.run;

import gallop.problem.Content;
import java.io.IOException;
import java.io.OutputStream;
import java.util.function.BooleanSupplier;
import org.apache.commons.io.function.IOSupplier;

/** One side of a {@link Dialogue} while it runs: a process, or a warm program. */
public interface RunningProgram extends AutoCloseable {
  OutputStream stdin();

  void sendOutputTo(OutputStream target);

  /** Waits for the end, and brings it about at a limit. */
  Execution await(Limits limits, BooleanSupplier flooded, IOSupplier<Content> output)
      throws IOException, InterruptedException;

  /** Waits a moment. Returns whether it has spent that on work, and not ended or idled. */
  boolean isWorking() throws InterruptedException;

  boolean hasEnded();

  void kill();

  @Override
  void close();
}
