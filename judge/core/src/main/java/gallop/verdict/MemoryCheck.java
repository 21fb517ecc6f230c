package gallop.verdict;

import gallop.problem.Settings;
import gallop.problem.Site;
import gallop.run.Execution;
import gallop.run.FreshProgram;
import gallop.run.Workspace;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * Holds the stack and the heap together to the memory limit, as -Xmx limits only the heap. The
 * resident memory shows both, but garbage too. So a run that is over the limit is done again, with
 * a heap that grows only when the live objects need it to.
 */
final class MemoryCheck {
  // What a JVM takes for its own code and its compilers. Judges differ in how they count that.
  private static final long JVM_KB = 48 * 1024;
  private static final List<String> LITTLE_GARBAGE =
      List.of("-XX:+UseSerialGC", "-Xms6m", "-Xmn4m", "-XX:MinHeapFreeRatio=5");
  // Collecting so often takes time.
  private static final int SLOWDOWN = 5;

  private MemoryCheck() {}

  /** The result, or MLE in place of a pass. Only a fresh JVM has memory of its own to measure. */
  static CaseResult review(Judge judge, CaseResult result, Workspace workspace)
      throws IOException, InterruptedException {
    Settings settings = judge.settings();
    long limitKb = Math.max(settings.memoryLimitKb(), settings.heapAllowedKb());
    if (residentKb(result) <= limitKb
        || result.verdict().blamesSolution()
        || result.verdict() == Verdict.FAIL
        || settings.site().has(Site.Rule.STACK_IS_FREE)
        || !(judge.solution() instanceof FreshProgram solution)) {
      return result;
    }
    long neededKb = residentKb(result) - JVM_KB;
    if (neededKb > limitKb) {
      Judge frugal =
          judge.alone(
              solution.replacing(List.of(), LITTLE_GARBAGE), SLOWDOWN * settings.timeAllowedMs());
      neededKb =
          residentKb(frugal.judge(result.evidence().input(), Optional.empty(), workspace)) - JVM_KB;
    }
    if (neededKb <= limitKb) {
      return result.withNote(
          Note.warning(
              "garbage and the JVM itself take the memory over the limit; some judges count those"));
    }
    String message =
        "the stack and the heap need %s MB together, and the limit is %s MB; recurse less deeply, or keep less"
            .formatted(neededKb / 1024, limitKb / 1024);
    return result.with(new Outcome(Verdict.MLE, message));
  }

  private static long residentKb(CaseResult result) {
    return result.usage().flatMap(Execution.Usage::memoryKb).orElse(0L);
  }
}
