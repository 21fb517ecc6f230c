package gallop.warm;

import gallop.problem.Content;
import gallop.problem.Role;
import gallop.run.Execution;
import gallop.run.HeadAndTail;
import gallop.run.Limits;
import java.io.IOException;
import java.util.Optional;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** One warm run while it lasts: what the hooks and the worker's watchdog need to reach. */
public final class WarmRun {
  private static volatile WarmRun current;

  public final Role role;
  public final Limits limits;
  final WarmFiles files;
  final ProgramThreads threads;
  final HeadAndTail stderr = new HeadAndTail();
  // Set by the first exit. A real JVM would be gone, so nothing later counts.
  private boolean exited;
  private int exitCode;
  private long printedAtExit;
  private Throwable uncaught;
  private Optional<NeedsFreshJvm> whyNotWarm = Optional.empty();

  private static final class Stop extends Error {
    private static final long serialVersionUID = 1;

    Stop() {
      super(null, null, false, false);
    }
  }

  private WarmRun(Role role, Limits limits, WarmFiles files, ProgramThreads threads) {
    this.role = role;
    this.limits = limits;
    this.files = files;
    this.threads = threads;
  }

  static WarmRun begin(Role role, Limits limits, WarmFiles files, ProgramThreads threads) {
    WarmRun run = new WarmRun(role, limits, files, threads);
    run.resume();
    return run;
  }

  /** Makes it the run under way, which in a dialogue changes with the turn. */
  void resume() {
    current = this;
    Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> crashed(thrown));
  }

  /** Throws the calling thread out of a program that must go no further. */
  @SuppressWarnings("DoNotCallSuggester")
  static void unwind() {
    throw new Stop();
  }

  /** The run under way, or null between two runs. */
  public static WarmRun current() {
    return current;
  }

  public boolean flooded() {
    return files.printed() > limits.outputBytes();
  }

  synchronized void markExit(int status) {
    if (!exited) {
      exited = true;
      exitCode = status & 0xFF;
      printedAtExit = files.printed();
    }
  }

  synchronized void markUnfit(String reason) {
    if (whyNotWarm.isEmpty()) {
      whyNotWarm = Optional.of(new NeedsFreshJvm(role, reason));
    }
    markExit(1);
  }

  synchronized void crashed(Throwable thrown) {
    if (!exited && uncaught == null && !(thrown instanceof Stop)) {
      uncaught = thrown;
    }
  }

  /** Only this gives a JVM the exit code 1. */
  synchronized void mainThrew(Throwable thrown) {
    crashed(thrown);
    exitCode = exited || thrown instanceof Stop ? exitCode : 1;
  }

  synchronized boolean hasExited() {
    return exited;
  }

  public synchronized Optional<NeedsFreshJvm> whyNotWarm() {
    return whyNotWarm;
  }

  synchronized Execution end(long nanos) throws IOException, NeedsFreshJvm {
    current = null;
    if (role != Role.SOLUTION && uncaught instanceof VirtualMachineError) {
      throw NeedsFreshJvm.forRoom(role);
    } else if (whyNotWarm.isPresent()) {
      throw whyNotWarm.get();
    }
    long printed = exited ? printedAtExit : files.printed();
    boolean flooded = printed > limits.outputBytes();
    Content output = files.collect(flooded ? 0 : printed);

    if (files.leftAnother()) {
      throw new NeedsFreshJvm(role, "writes a file other than its output");
    }
    return new Execution(
        flooded ? Execution.Ending.OUTPUT_LIMIT : Execution.Ending.EXITED,
        exitCode,
        uncaught == null ? "" : ExceptionUtils.getStackTrace(uncaught),
        output,
        stderr,
        Execution.Usage.ofWarmRun(nanos));
  }
}
