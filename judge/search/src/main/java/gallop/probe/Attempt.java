package gallop.probe;

import gallop.run.Workspace;
import gallop.verdict.CaseResult;
import gallop.verdict.Verdict;
import gallop.watch.Observation;

/**
 * One input, with what came of the timed run and of the watched one.
 *
 * @param answered the same against an answer, if there was a reason to seek one and it was found;
 *     it is AC only if the output is known to be right
 * @param workspace holds the files of the result's evidence
 */
record Attempt(
    Plan plan,
    Plan.Sample sample,
    CaseResult result,
    Observation seen,
    CaseResult answered,
    Workspace workspace) {
  boolean isRight() {
    return answered.verdict() == Verdict.AC;
  }

  boolean isWrong() {
    return answered.verdict() == Verdict.WA || answered.verdict() == Verdict.PE;
  }

  /** A right output excuses any wrap, and a wrong one outweighs any excuse. */
  boolean fails() {
    return result.verdict() != Verdict.OK || isWrong() || (!isRight() && !seen.wraps().isEmpty());
  }
}
