package gallop.verdict;

import gallop.problem.Case;
import java.util.List;

/**
 * How the cases of one problem went.
 *
 * @param message what kept the cases from being judged, or nothing
 * @param results one for each case
 * @param notes warnings that are about no one case
 */
public record SuiteResult(
    Verdict verdict,
    String message,
    List<Case> cases,
    List<CaseResult> results,
    List<String> notes) {
  public static SuiteResult notRun(Judgement why) {
    return new SuiteResult(why.verdict(), why.message(), List.of(), List.of(), List.of());
  }

  public long count(Verdict wanted) {
    return results.stream().filter(one -> one.verdict() == wanted).count();
  }
}
