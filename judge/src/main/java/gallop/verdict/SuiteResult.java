package gallop.verdict;

import gallop.problem.Role;
import gallop.run.CompileException;
import java.util.List;

/**
 * How the cases of one problem went.
 *
 * @param message what kept the cases from being judged, or nothing
 */
public record SuiteResult(Verdict verdict, String message, List<CaseResult> cases) {
  public static SuiteResult of(List<CaseResult> cases) {
    return new SuiteResult(
        Verdict.ofAll(cases.stream().map(CaseResult::verdict).toList()), "", cases);
  }

  public static SuiteResult of(CompileException failure) {
    return failure.role() == Role.SOLUTION
        ? new SuiteResult(Verdict.CE, failure.getMessage(), List.of())
        : new SuiteResult(
            Verdict.FAIL,
            "the " + failure.role() + " does not compile:\n" + failure.getMessage(),
            List.of());
  }

  public static SuiteResult unchecked(String why) {
    return new SuiteResult(Verdict.UNCHECKED, why, List.of());
  }
}
