package gallop.trial;

import gallop.problem.Content;
import gallop.run.Workspace;
import gallop.spec.Input;
import gallop.spec.Recipe;
import gallop.verdict.CaseResult;
import gallop.verdict.Cause;
import gallop.verdict.Judge;
import gallop.verdict.Outcome;
import gallop.verdict.Verdict;
import gallop.watch.Finding;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * An input and what has come of it so far, warm or fresh.
 *
 * @param nanos how long the judging took, with the reference and the checker
 * @param findings lines of the solution that explain the result, the chief one first
 */
public record Trial(Input input, CaseResult result, long nanos, List<Finding> findings) {
  private static final CaseResult UNJUDGED =
      CaseResult.ofInput(new Outcome(Verdict.OK, ""), Content.EMPTY);

  /** Takes each trial of a batch, and returns whether the rest are still wanted. */
  public interface Receiver {
    boolean take(Trial trial) throws IOException;
  }

  public Trial(Input input, CaseResult result, long nanos) {
    this(input, result, nanos, List.of());
  }

  /** One that nothing has judged yet, and that so passes. */
  public static Trial of(Input input) {
    return new Trial(input, UNJUDGED, 0);
  }

  public static Trial withNoInput(Recipe recipe, CaseResult why) {
    return new Trial(Input.none(recipe), why, 0);
  }

  /** A run that is left out, through no program's fault. */
  public static Trial skipped(Recipe recipe, String why) {
    return withNoInput(
        recipe, CaseResult.ofInput(new Outcome(Verdict.UNCHECKED, why), Content.EMPTY));
  }

  public Trial judgedBy(Judge judge, Workspace workspace) throws IOException, InterruptedException {
    long start = System.nanoTime();
    CaseResult judged = judge.judge(input.content(), Optional.empty(), workspace);
    return new Trial(input, judged, System.nanoTime() - start);
  }

  public Trial with(CaseResult other) {
    return new Trial(input, other, nanos, findings);
  }

  public Trial with(List<Finding> other) {
    return new Trial(input, result, nanos, other);
  }

  /** The input of a trial that nothing has judged, if there is one. */
  public Optional<Input> made() {
    return Optional.of(input).filter(any -> passes());
  }

  public boolean passes() {
    return verdict().passes();
  }

  /** Whether a helper failed, or no input was made, before the solution had any part. */
  public boolean endedEarly() {
    return !passes() && result.usage().isEmpty();
  }

  public boolean isSkipped() {
    return endedEarly() && verdict() == Verdict.UNCHECKED;
  }

  /** A generator that fails leaves no input. */
  public boolean crashedReference() {
    boolean crashed = cause() instanceof Cause.Thrown || cause() instanceof Cause.ExitCode;
    return crashed && endedEarly() && input.content().size() > 0;
  }

  /** Whether the reference could not even read the input, which no smaller input would excuse. */
  public boolean isUnreadable() {
    return crashedReference() && cause().isUnreadableInput();
  }

  /** An extreme input that fills the stack, the heap or the time is not worth shrinking. */
  public boolean needsItsSize() {
    return Set.of(Verdict.TLE, Verdict.MLE, Verdict.OLE).contains(verdict())
        || cause().isThrown("StackOverflowError");
  }

  public Verdict verdict() {
    return result.verdict();
  }

  public Cause cause() {
    return result.outcome().cause();
  }

  public String message() {
    return result.outcome().message();
  }

  public Recipe recipe() {
    return input.recipe();
  }

  public long run() {
    return recipe().run();
  }
}
