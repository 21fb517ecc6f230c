package gallop.warm.worker;

import gallop.input.Input;
import gallop.verdict.CaseResult;
import gallop.verdict.Verdict;

/** A generated input and what came of it, warm or fresh. */
public record Trial(Input input, CaseResult result) {
  public Verdict verdict() {
    return result.verdict();
  }

  public long run() {
    return input.recipe().run();
  }
}
