package gallop.run;

import gallop.problem.Comparison;
import gallop.problem.Content;
import gallop.problem.Settings;
import java.util.Optional;

/**
 * What one run may use.
 *
 * @param wallMs the backstop for a program that waits and so uses no CPU time
 * @param stopMs the CPU time at which it is stopped; past cpuMs only to see how far over it is
 */
public record Limits(long cpuMs, long wallMs, long outputBytes, long stopMs) {
  private static final long LEAST_OUTPUT = 256 << 10;
  private static final long MOST_OUTPUT = 256L << 20;

  public Limits(long cpuMs, long wallMs, long outputBytes) {
    this(cpuMs, wallMs, outputBytes, cpuMs);
  }

  /** Where a right output is about as long as the answer, endless output is stopped early. */
  public static Limits ofSolution(Settings settings, Optional<Content> answer) {
    Comparison rules = settings.comparison();
    long output = MOST_OUTPUT;
    if (settings.outputLimitKb().isPresent()) {
      output = settings.outputLimitKb().get() << 10;
    } else if (answer.isPresent() && rules.tolerance().isEmpty()) {
      boolean mayPad =
          rules.mode() == Comparison.Mode.TOKENS || rules.mode() == Comparison.Mode.TOKEN_LINES;
      output = Math.max(LEAST_OUTPUT, (mayPad ? 32 : 2) * answer.get().size());
    }
    long time = settings.timeAllowedMs();
    return new Limits(time, backstopMs(time), output, 2 * time);
  }

  public static Limits ofHelper(Settings settings) {
    long time = Math.max(settings.helperTimeLimitMs(), settings.timeAllowedMs());
    return new Limits(time, time, MOST_OUTPUT);
  }

  /** The same, with this much CPU time and the wall time that a solution gets for that. */
  public Limits withTime(long millis) {
    return new Limits(millis, backstopMs(millis), outputBytes);
  }

  private static long backstopMs(long cpuMs) {
    return 2 * cpuMs + 1000;
  }

  /** The same, with no more time than this. */
  public Limits within(long millis) {
    return new Limits(Math.min(cpuMs, millis), Math.min(wallMs, millis), outputBytes);
  }
}
