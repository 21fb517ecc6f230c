package gallop.problem;

import java.util.Map;
import java.util.Optional;

/**
 * The contents of tests/problem.properties, with the defaults filled in.
 *
 * @param release the Java release that the judge compiles for, if it is known
 * @param commands the shell commands that stand in for helpers' Java files
 */
public record Settings(
    String name,
    String url,
    long timeLimitMs,
    long memoryLimitKb,
    long helperTimeLimitMs,
    Optional<Integer> release,
    OnlineJudge judge,
    Comparison comparison,
    Optional<String> inputFile,
    Optional<String> outputFile,
    Map<Role, String> commands,
    Protocol protocol) {

  /** How a checker or an interactor is called, and how it answers. */
  public enum Protocol {
    TESTLIB,
    KATTIS
  }

  /** The CPU time that the solution may use, with the judge's allowance. */
  public long timeAllowedMs() {
    return judge.timeAllowedMs(timeLimitMs);
  }

  /** The heap that the solution may use, with the judge's allowance. */
  public long heapAllowedKb() {
    return judge.heapAllowedKb(memoryLimitKb);
  }

  public boolean usesNamedFiles() {
    return inputFile.isPresent() || outputFile.isPresent();
  }
}
