package gallop.stress;

import gallop.verdict.Verdict;
import java.util.Optional;

/**
 * How a stress run ended.
 *
 * @param message why it is no pass, or nothing
 * @param warm false if any part of the search had to use fresh JVMs
 */
public record StressResult(
    Verdict verdict,
    String message,
    Progress progress,
    long seed,
    boolean warm,
    Optional<Counterexample> failure) {

  public static StressResult notRun(Verdict verdict, String why, long seed, boolean warm) {
    return new StressResult(
        verdict, why, new Progress(0, 0, 0, true), seed, warm, Optional.empty());
  }

  /**
   * How far the search has come.
   *
   * @param distinct the different inputs; an estimate unless distinctExact
   */
  public record Progress(long runs, double seconds, long distinct, boolean distinctExact) {}
}
