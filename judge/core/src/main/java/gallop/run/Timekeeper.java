package gallop.run;

import java.util.Optional;

/**
 * Decides when a running program is out of time. On a busy machine a right program can pass the
 * wall-clock backstop merely by waiting for a core, so the backstop spares one that is still using
 * CPU time, for a while.
 */
public final class Timekeeper {
  /** How many times the backstop a program that is still working may take. */
  public static final int LONGEST_REPRIEVE = 5;

  // A program is at work if it gets this much CPU time within a window.
  public static final long WINDOW_MS = 500;
  static final long LEAST_WORK_MS = WINDOW_MS / 20;

  private final Limits limits;
  private long windowStartWallMs;
  private long windowStartCpuMs;
  private boolean working = true;

  public Timekeeper(Limits limits) {
    this.limits = limits;
  }

  /** Returns the limit that has been passed, if one has. Call it several times a second. */
  public Optional<Execution.Ending> check(long cpuMs, long wallMs) {
    if (wallMs - windowStartWallMs >= WINDOW_MS) {
      working = cpuMs - windowStartCpuMs >= LEAST_WORK_MS;
      windowStartWallMs = wallMs;
      windowStartCpuMs = cpuMs;
    }
    if (cpuMs > limits.stopMs()) {
      return Optional.of(Execution.Ending.CPU_LIMIT);
    } else if (wallMs > limits.wallMs() * (working ? LONGEST_REPRIEVE : 1)) {
      return Optional.of(Execution.Ending.WALL_LIMIT);
    }
    return Optional.empty();
  }
}
