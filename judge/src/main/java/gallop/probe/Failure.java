package gallop.probe;

import gallop.input.Input;
import gallop.verdict.CaseResult;
import gallop.watch.Finding;
import java.util.List;
import java.util.Optional;

/**
 * What a probe has found.
 *
 * @param name the kind of input on which it first showed
 * @param result on the smallest input that shows it
 * @param findings the lines of the solution that explain it, the chief one first
 */
public record Failure(
    String name,
    CaseResult result,
    List<Finding> findings,
    Optional<Scaling> scaling,
    Input first) {
  public Optional<Integer> line() {
    return result.judgement().line().or(() -> findings.stream().findFirst().map(Finding::line));
  }
}
