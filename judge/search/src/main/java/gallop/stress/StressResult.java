package gallop.stress;

import gallop.trial.Trial;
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
    List<Reached> reached,
    Optional<Counterexample> failure) {
  /** What made the inputs. */
  public enum Origin {
    GENERATOR,
    VETTED_GENERATOR,
    SPEC
  }

  /** A variable's largest absolute value, and the largest that the spec allows. */
  public record Reached(String name, long peak, long limit) {}

  public static StressResult notRun(Verdict verdict, String why, long seed, boolean warm) {
    return new StressResult(
        verdict,
        why,
        new Progress(0, 0, 0, true),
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
  public record Progress(long runs, double seconds, long distinct, boolean distinctExact) {
    Progress endingOn(Trial failure) {
      return new Progress(failure.run() + 1, seconds, distinct, distinctExact);
    }
  }
}
