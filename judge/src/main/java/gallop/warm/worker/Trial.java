package gallop.warm.worker;

import gallop.input.Input;
import gallop.verdict.CaseResult;
import gallop.verdict.Verdict;

/**
 * A generated input and what came of it, warm or fresh.
 *
 * @param nanos how long the judging took, with the reference and the checker
 */
public record Trial(Input input, CaseResult result, long nanos) {
  /** Whether a helper failed, or no input was made, before the solution had any part. */
  public boolean endedEarly() {
    return result.usage().isEmpty();
  }

  public Verdict verdict() {
    return result.verdict();
  }

  public long run() {
    return input.recipe().run();
  }
}
