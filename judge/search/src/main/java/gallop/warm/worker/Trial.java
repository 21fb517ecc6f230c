package gallop.warm.worker;

import gallop.run.Execution;
import gallop.run.Workspace;
import gallop.spec.Input;
import gallop.verdict.CaseResult;
import gallop.verdict.Judge;
import gallop.verdict.Verdict;
import java.io.IOException;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A generated input and what came of it, warm or fresh.
 *
 * @param nanos how long the judging took, with the reference and the checker
 * @param referenceNanos the reference's part of that
 * @param makingNanos how long the input took before that
 */
public record Trial(
    Input input, CaseResult result, long nanos, long referenceNanos, long makingNanos) {
  // These are what Scanner, FastReader, StringTokenizer and parseInt throw.
  private static final Pattern UNREADABLE =
      Pattern.compile("\\b(InputMismatch|NoSuchElement|NumberFormat)Exception\\b");

  /** One whose parts were not timed. */
  public Trial(Input input, CaseResult result, long nanos) {
    this(input, result, nanos, 0, 0);
  }

  public static Trial judge(Judge judge, Input input, long makingNanos, Workspace workspace)
      throws IOException, InterruptedException {
    long[] referenceNanos = {0};
    Judge timed =
        judge.withReference(
            reference ->
                (arguments, given, limits, files) -> {
                  Execution run = reference.run(arguments, given, limits, files);
                  referenceNanos[0] = run.usage().wallNanos();
                  return run;
                });
    long start = System.nanoTime();
    CaseResult result = timed.judge(input.content(), Optional.empty(), workspace);
    return new Trial(input, result, System.nanoTime() - start, referenceNanos[0], makingNanos);
  }

  /** The same times, with another record of the input or another result. */
  public Trial with(Input otherInput, CaseResult otherResult) {
    return new Trial(otherInput, otherResult, nanos, referenceNanos, makingNanos);
  }

  /** Whether a helper failed, or no input was made, before the solution had any part. */
  public boolean endedEarly() {
    return result.usage().isEmpty();
  }

  /** Whether the reference could not even read the input, which no smaller input would excuse. */
  public boolean isUnreadable() {
    return endedEarly()
        && input.content().size() > 0
        && UNREADABLE.matcher(result.outcome().message()).find();
  }

  public Verdict verdict() {
    return result.verdict();
  }

  public long run() {
    return input.recipe().run();
  }
}
