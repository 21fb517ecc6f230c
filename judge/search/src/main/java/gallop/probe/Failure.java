package gallop.probe;

import gallop.spec.Input;
import gallop.verdict.CaseResult;
import gallop.watch.Finding;
import java.nio.file.Path;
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
  public Optional<Integer> lineIn(Path solution) {
    return result
        .outcome()
        .lineIn(solution)
        .or(
            () ->
                findings.stream()
                    .limit(1)
                    .filter(chief -> chief.file().equals(solution))
                    .findFirst()
                    .map(Finding::line));
  }
}
