package gallop.run;

import gallop.problem.Content;
import java.util.Optional;

/**
 * What happened in one run of a program. It holds no opinion on whether that was right.
 *
 * @param trace the stack trace of an uncaught exception in any thread, or nothing
 */
public record Execution(
    Ending ending, int exitCode, String trace, Content output, HeadAndTail stderr, Usage usage) {

  /** Whether the program ended by itself, or at which limit it was stopped. */
  public enum Ending {
    EXITED,
    CPU_LIMIT,
    WALL_LIMIT,
    OUTPUT_LIMIT
  }

  /** The peak memory is the resident set, which only Linux reports. */
  public record Usage(long cpuMs, long wallNanos, Optional<Long> memoryKb) {
    /** A run inside a shared JVM has no figures of its own but the time that it took. */
    public static Usage ofWarmRun(long nanos) {
      return new Usage(nanos / 1_000_000, nanos, Optional.empty());
    }

    public long wallMs() {
      return wallNanos / 1_000_000;
    }
  }

  /** Whether it ended inside its limits and without an exception, whatever its exit code. */
  public boolean finished() {
    return ending == Ending.EXITED && trace.isEmpty();
  }

  public boolean succeeded() {
    return finished() && exitCode == 0;
  }
}
