package gallop.verdict;

import gallop.problem.Role;
import gallop.problem.Settings;
import gallop.problem.Site;
import gallop.run.Execution;
import gallop.run.Limits;
import java.util.Optional;

/** Rules on a run that went wrong before its output came into question. */
public final class RunErrors {
  /** What the message says of a helper that had to be stopped. */
  public static final String HANG = "did not end";

  private static final long FLOOD_BYTES = 32 * 1024;
  private static final int SIGNAL_BASE = 128;

  private RunErrors() {}

  static Optional<Outcome> ofSolution(Execution run, Limits limits, Settings settings) {
    if (run.succeeded()) {
      return settings.site().has(Site.Rule.SCANS_STDERR) && run.stderr().mentionsException()
          ? Optional.of(
              new Outcome(
                  Verdict.RE,
                  settings.site()
                      + " takes the word Exception on stderr for a crash; remove that print"))
          : Optional.empty();
    } else if (run.ending() == Execution.Ending.OUTPUT_LIMIT) {
      return Optional.of(
          new Outcome(Verdict.OLE, "printed more than " + limits.outputBytes() / 1024 + " KB"));
    } else if (run.trace().isEmpty() && run.ending() != Execution.Ending.EXITED) {
      return Optional.of(new Outcome(Verdict.TLE, timeout(run, limits)));
    }
    String crash = crash(run);
    if (crash.startsWith("OutOfMemoryError") && !crash.contains("native thread")) {
      return Optional.of(
          new Outcome(
              Verdict.MLE,
              "the heap of " + settings.heapAllowedKb() / 1024 + " MB is full: " + crash));
    } else if (crash.startsWith("StackOverflowError")) {
      crash += stackRemedy(run.trace() + run.stderr().text(), settings);
    }
    return Optional.of(new Outcome(Verdict.RE, crash));
  }

  /** Says how a helper that did not succeed went wrong. */
  public static Outcome ofHelper(Role role, Execution run, Limits limits) {
    String what =
        switch (run.ending()) {
          case EXITED -> "failed: " + crash(run);
          case OUTPUT_LIMIT ->
              "printed more than " + (limits.outputBytes() >> 20) + " MB; make it print less";
          case CPU_LIMIT, WALL_LIMIT ->
              HANG
                  + " within "
                  + limits.cpuMs()
                  + " ms; mend it, use smaller inputs or raise helper-time-limit";
        };
    return new Outcome(Verdict.FAIL, "the " + role + " " + what);
  }

  private static String stackRemedy(String trace, Settings settings) {
    Site judge = settings.site();
    String stack =
        settings.jvmFlags().stream()
            .filter(flag -> flag.startsWith("-Xss"))
            .findFirst()
            .orElse("Java's small default stack");
    boolean ownThread =
        trace.contains("Exception in thread") && !trace.contains("Exception in thread \"main\"");
    return "; if this stack overflow"
        + StackTrace.recursingMethod(trace).map(name -> " in " + name).orElse("")
        + " is no endless recursion, "
        + (ownThread
            ? "give its thread a larger stack, as in new Thread(null, task, \"\", 1 << 28), or use a loop"
            : "run the solution in new Thread(null, task, \"\", 1 << 28), as "
                + (judge == Site.PLAIN ? "an unknown judge may give" : judge + " gives")
                + " main only "
                + stack);
  }

  private static String timeout(Execution run, Limits limits) {
    String message =
        run.ending() == Execution.Ending.CPU_LIMIT
            ? "used more than " + limits.cpuMs() + " ms of CPU time"
            : "still waiting or asleep after " + run.usage().wallMs() + " ms";
    long printed = run.output().size();
    return printed < FLOOD_BYTES
        ? message
        : message + ", with a flood of output (" + printed / 1024 + " KB)";
  }

  private static String crash(Execution run) {
    if (!run.trace().isEmpty()) {
      return StackTrace.describe(run.trace())
          .orElseGet(() -> StackTrace.exception(run.trace().lines().findFirst().orElse("")));
    }
    // Many templates catch everything, print the trace and exit.
    String stderr = run.stderr().text().strip();
    String lastLine = StackTrace.exception(stderr.substring(stderr.lastIndexOf('\n') + 1));
    int code = run.exitCode();
    return StackTrace.describe(stderr)
        .orElse(
            "exit code "
                + code
                + (code > SIGNAL_BASE && code < SIGNAL_BASE + 32
                    ? " (signal " + (code - SIGNAL_BASE) + ")"
                    : "")
                + (lastLine.isEmpty() ? "" : ": " + lastLine));
  }
}
