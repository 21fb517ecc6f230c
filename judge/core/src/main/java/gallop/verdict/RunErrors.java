package gallop.verdict;

import gallop.problem.HelperException;
import gallop.problem.Role;
import gallop.problem.Settings;
import gallop.problem.Site;
import gallop.run.Execution;
import gallop.run.Limits;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rules on a run that went wrong before its output came into question. */
public final class RunErrors {

  private static final long LONG_OUTPUT_BYTES = 32 * 1024;
  private static final int SIGNAL_BASE = 128;
  private static final Pattern MISSING_MODULE =
      Pattern.compile("(?s)File \"(.+?)\".*ModuleNotFoundError: No module named '(\\w+)");

  private RunErrors() {}

  public static Optional<Outcome> ofSolution(Execution run, Limits limits, Settings settings) {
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
      return Optional.of(new Outcome(Verdict.TLE, timeout(run, limits), Cause.Plain.TIMEOUT));
    }
    Outcome crash = crash(run);
    String printed = run.trace() + run.stderr().text();
    if (crash.cause().isThrown("OutOfMemoryError") && !printed.contains("native thread")) {
      String heap = "the heap of " + settings.heapAllowedKb() / 1024 + " MB is full: ";
      return Optional.of(crash.reworded(Verdict.MLE, heap + crash.message()));
    } else if (crash.cause().isThrown("StackOverflowError")) {
      return Optional.of(
          crash.reworded(Verdict.RE, crash.message() + "; " + stackRemedy(printed, settings)));
    }
    return Optional.of(crash);
  }

  /** Says how a helper that did not succeed went wrong. */
  public static Outcome ofHelper(Role role, Execution run, Limits limits) {
    String helper = "the " + role;
    return switch (run.ending()) {
      case EXITED -> {
        Outcome crash = crash(run);
        yield crash.reworded(Verdict.FAIL, helper + " failed: " + crash.message());
      }
      case OUTPUT_LIMIT ->
          new Outcome(
              Verdict.FAIL,
              helper
                  + " printed more than "
                  + (limits.outputBytes() >> 20)
                  + " MB; make it print less");
      case CPU_LIMIT, WALL_LIMIT ->
          new Outcome(
              Verdict.FAIL,
              helper
                  + " did not end within "
                  + limits.cpuMs()
                  + " ms; fix it, use smaller inputs or raise helper-time-limit",
              Cause.Plain.TIMEOUT);
    };
  }

  private static String stackRemedy(String trace, Settings settings) {
    Site site = settings.site();
    String stack =
        settings.jvmFlags().stream()
            .filter(flag -> flag.startsWith("-Xss"))
            .findFirst()
            .orElse("Java's small default stack");
    boolean ownThread =
        trace.contains("Exception in thread") && !trace.contains("Exception in thread \"main\"");
    return "if this stack overflow"
        + StackTrace.recursingMethod(trace).map(name -> " in " + name).orElse("")
        + " is no endless recursion, "
        + (ownThread
            ? "give its thread a larger stack, as in new Thread(null, task, \"\", 1 << 28), or use a loop"
            : "run the solution in new Thread(null, task, \"\", 1 << 28), as "
                + (site == Site.PLAIN ? "an unknown judge may give" : site + " gives")
                + " main only "
                + stack);
  }

  private static String timeout(Execution run, Limits limits) {
    long printed = run.output().size();
    // A long output may be right, or may come from an endless loop. Only the user can tell.
    String output = printed < LONG_OUTPUT_BYTES ? "" : "; it had printed " + printed / 1024 + " KB";
    long usedMs = run.usage().cpuMs();
    if (run.ending() == Execution.Ending.WALL_LIMIT) {
      return "still waiting or asleep after " + run.usage().wallMs() + " ms" + output;
    } else if (usedMs > limits.stopMs()) {
      return "was stopped after %s ms of CPU time, and the limit is %s ms%s"
          .formatted(limits.stopMs(), limits.cpuMs(), output);
    }
    return "used %s ms of CPU time, %s%% over the limit of %s ms; if this machine is slower than the judge, set time-factor"
        .formatted(usedMs, Math.max(1, 100 * usedMs / limits.cpuMs() - 100), limits.cpuMs());
  }

  private static Outcome crash(Execution run) {
    if (!run.trace().isEmpty()) {
      return StackTrace.crashIn(run.trace())
          .orElseGet(() -> StackTrace.crash(run.trace().lines().findFirst().orElse(""), List.of()));
    }
    // Many templates catch everything, print the trace and exit.
    String stderr = run.stderr().text().strip();
    return StackTrace.crashIn(stderr).orElseGet(() -> exit(run.exitCode(), stderr));
  }

  private static Outcome exit(int code, String stderr) {
    Matcher module = MISSING_MODULE.matcher(stderr);
    if (module.find()) {
      // No other input would fare better.
      throw new HelperException(
          module.group(1),
          "needs the Python module " + module.group(2) + "; install that with pip");
    }
    Outcome lastLine = StackTrace.crash(stderr.substring(stderr.lastIndexOf('\n') + 1), List.of());
    boolean isSignal = code > SIGNAL_BASE && code < SIGNAL_BASE + 32;
    String message =
        "exit code "
            + code
            + (isSignal ? " (signal " + (code - SIGNAL_BASE) + ")" : "")
            + (stderr.isEmpty() ? "" : ": " + lastLine.message());
    // Some print only the exception's name.
    Cause cause =
        lastLine.cause().isUnreadableInput() ? lastLine.cause() : new Cause.ExitCode(code);
    return new Outcome(Verdict.RE, message, cause);
  }
}
