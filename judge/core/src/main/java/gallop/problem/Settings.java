package gallop.problem;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The contents of tests/problem.properties, with the defaults filled in.
 *
 * @param timeFactor how many times slower this machine is than the judge
 * @param release the Java release that the judge compiles for, if it is known
 * @param commands the shell commands that stand in for helpers' Java files
 * @param required the helpers without which no verdict would mean anything
 * @param library source folders, as they are written
 * @param mainClass what the judge wants the submitted class to be called
 */
public record Settings(
    long timeLimitMs,
    double timeFactor,
    long memoryLimitKb,
    Optional<Long> outputLimitKb,
    long helperTimeLimitMs,
    Optional<Integer> release,
    Site site,
    Comparison comparison,
    Optional<String> inputFile,
    Optional<String> outputFile,
    Map<Role, String> commands,
    Protocol protocol,
    List<Role> required,
    List<String> library,
    String mainClass) {
  private static final long LEAST_TIME_MS = 100;
  private static final long LEAST_HEAP_KB = 8 * 1024;

  /** How a checker or an interactor is called, and how it answers. */
  public enum Protocol {
    TESTLIB,
    KATTIS
  }

  /** The CPU time that the solution may use, with the judge's allowance and the time factor. */
  public long timeAllowedMs() {
    return Math.round((double) site.timeAllowedMs(timeLimitMs) * timeFactor);
  }

  /** The heap that the solution may use, with the judge's allowance. */
  public long heapAllowedKb() {
    return site.heapAllowedKb(memoryLimitKb);
  }

  /** The flags with which the judge starts the solution. */
  public List<String> jvmFlags() {
    return site.jvmFlags(memoryLimitKb);
  }

  public boolean usesNamedFiles() {
    return inputFile.isPresent() || outputFile.isPresent();
  }

  /** The cause and the remedy, if even an empty Java program would break the limits. */
  public Optional<String> whyNoJvmFits() {
    if (timeAllowedMs() < LEAST_TIME_MS) {
      return Optional.of(
          "no JVM fits a time limit of "
              + timeLimitMs
              + " ms; set time-limit to what the judge allows Java, 100ms at least");
    } else if (heapAllowedKb() < LEAST_HEAP_KB) {
      return Optional.of(
          "no JVM fits a memory limit of "
              + memoryLimitKb
              + " KB; set memory-limit to what the judge allows Java, enough for a heap of 8MB");
    }
    return Optional.empty();
  }
}
