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

  /** Waits until the program ends, and stops it if it passes a limit. */
  Execution await(Limits limits, BooleanSupplier flooded, IOSupplier<Content> output)
      throws IOException, InterruptedException;

  /** Waits a moment, and returns whether the program still runs and has used CPU time meanwhile. */
  boolean isWorking() throws InterruptedException;

  boolean hasEnded();

  void kill();

  @Override
  void close();
}
