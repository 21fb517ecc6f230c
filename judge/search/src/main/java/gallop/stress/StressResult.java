package gallop.stress;

import gallop.search.Coverage;
import gallop.verdict.Outcome;
import gallop.verdict.Verdict;
import java.util.List;
import java.util.Optional;

/**
 * How a stress run ended.
 *
 * @param message why it is no pass; or of a pass, what has held the search back, if anything
 * @param warm false if a Java program had to use fresh JVMs in any part of the search
 * @param reached how large the inputs that passed were, if a spec made them
 */
public record StressResult(
    Verdict verdict,
    String message,
    Progress progress,
    long seed,
    boolean warm,
    Origin origin,
    List<Coverage.Reached> reached,
    Optional<Counterexample> failure) {
  /** What made the inputs. */
  public enum Origin {
    GENERATOR,
    VETTED_GENERATOR,
    SPEC
  }

  public static StressResult notRun(Outcome why, long seed, boolean warm) {
    return new StressResult(
        why.verdict(),
        why.message(),
        new Progress(0, 0, 0, true, 0),
        seed,
        warm,
        Origin.GENERATOR,
        List.of(),
        Optional.empty());
  }

  StressResult with(Counterexample found) {
    Outcome said = found.smallest().result().outcome();
    return new StressResult(
        said.verdict(), said.message(), progress, seed, warm, origin, reached, Optional.of(found));
  }

  /**
   * How far the search has come.
   *
   * @param distinctExact false once the different inputs are too many to count
   */
  public record Progress(
      long runs, double seconds, long distinct, boolean distinctExact, long largestBytes) {
    Progress endingOn(long run) {
      return new Progress(run + 1, seconds, distinct, distinctExact, largestBytes);
    }
  }
}
