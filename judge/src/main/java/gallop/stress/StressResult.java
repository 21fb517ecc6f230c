package gallop.stress;

import gallop.problem.Content;
import gallop.stress.worker.Attempt;
import gallop.verdict.CaseResult;
import gallop.verdict.Verdict;
import java.io.IOException;
import java.nio.file.Path;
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
    Optional<Failure> failure) {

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

  /**
   * A failure that a fresh JVM has shown.
   *
   * @param generatorSeed the generator's seed in the run that found it
   * @param edited whether that run's draws were pushed toward their bounds
   * @param file where it was saved, if the solution is at fault and the folder can be written
   */
  public record Failure(
      CaseResult result,
      Content input,
      int generatorSeed,
      boolean edited,
      Size found,
      Size shrunk,
      Optional<Path> file) {}

  /** The size of an input. */
  public record Size(int tokens, long bytes) {
    static Size of(Content input) throws IOException {
      return new Size(Attempt.tokens(input), input.size());
    }
  }
}
