package gallop.run;

import gallop.problem.Settings;

/**
 * What one run may use.
 *
 * @param wallMs the backstop for a program that waits and so uses no CPU time
 */
public record Limits(long cpuMs, long wallMs, long outputBytes) {
  public static final long MOST_OUTPUT = 256L << 20;

  public static Limits ofSolution(Settings settings, long outputBytes) {
    return new Limits(settings.timeAllowedMs(), 2 * settings.timeAllowedMs() + 1000, outputBytes);
  }

  public static Limits ofHelper(Settings settings) {
    long time = Math.max(settings.helperTimeLimitMs(), settings.timeAllowedMs());
    return new Limits(time, time, MOST_OUTPUT);
  }
}
