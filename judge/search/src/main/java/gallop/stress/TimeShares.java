package gallop.stress;

import gallop.problem.Problem;
import gallop.problem.Role;
import gallop.run.Execution;
import gallop.warm.worker.Trial;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Which program a search spends its time in. All times are in nanoseconds. */
final class TimeShares {
  // Less than this in all is mostly start-up, and less than this a run is no low rate.
  private static final long LEAST_TOTAL = 2_000_000_000;
  private static final long SLOW_RUN = 2_000_000;

  private long runs;
  private long making;
  private long judging;
  private long reference;
  private long solution;
  private long solutionIdle;

  void add(Trial pass) {
    Execution.Usage usage = pass.result().usage().orElseThrow();
    runs++;
    making += pass.makingNanos();
    judging += pass.nanos();
    reference += pass.referenceNanos();
    solution += usage.wallNanos();
    solutionIdle += Math.max(0, usage.wallMs() - usage.cpuMs()) * 1_000_000;
  }

  /** Names the slowest, if the rate is low. */
  Optional<String> note(Problem problem) {
    long total = making + judging;
    if (total < LEAST_TOTAL || total < SLOW_RUN * runs) {
      return Optional.empty();
    }
    // In a dialogue, a solution that is idle waits for the interactor.
    boolean interactive = problem.has(Role.INTERACTOR);
    long own = interactive ? solution - solutionIdle : solution;
    Map<Role, Long> shares = new EnumMap<>(Role.class);
    shares.put(Role.GENERATOR, making);
    shares.put(Role.REFERENCE, reference);
    shares.put(Role.SOLUTION, own);
    shares.put(interactive ? Role.INTERACTOR : Role.CHECKER, judging - reference - own);
    Role role = Collections.max(shares.entrySet(), Map.Entry.comparingByValue()).getKey();
    String absent = role == Role.GENERATOR ? "making the inputs" : "comparing the outputs";
    // The passing of the turn between the two sides is in the interactor's share.
    String name = role == Role.INTERACTOR ? "waiting for the interactor" : "the " + role;
    return Optional.of(
        String.format(
            Locale.ROOT,
            "%s takes %d%% of the time, %.1f ms a run%s",
            role == Role.SOLUTION || problem.has(role) ? name : absent,
            100 * shares.get(role) / total,
            (double) shares.get(role) / 1e6 / (double) runs,
            problem.settings().commands().containsKey(role)
                ? "; a command has to start each time, and tests/" + role.fileName() + " would not"
                : ""));
  }
}
