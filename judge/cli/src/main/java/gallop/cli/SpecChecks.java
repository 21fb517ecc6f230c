package gallop.cli;

import gallop.output.OutputRules;
import gallop.output.Plausibility;
import gallop.output.SubTestSearch;
import gallop.problem.Case;
import gallop.problem.SetupException;
import gallop.run.Programs;
import gallop.run.Workspace;
import gallop.spec.Spec;
import gallop.verdict.CaseResult;
import gallop.verdict.Judge;
import gallop.verdict.Verdict;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * What the spec adds to 'test'. Parsing it takes time, so that waits until it is needed. A fault in
 * it is only a warning, unless it may hide a rule on the output.
 */
final class SpecChecks {
  private static final Pattern OUTPUT_RULE = Pattern.compile("(?m)^[^#\\n]*\\boutput\\b");

  private final Programs programs;
  private final OutputRules rules;
  private final Set<String> warnings = new LinkedHashSet<>();
  // Null until a case has no answer.
  private Plausibility plausibility;

  SpecChecks(Programs programs) throws IOException {
    this.programs = programs;
    boolean hasRules = false;
    try {
      hasRules = OUTPUT_RULE.matcher(programs.problem().readSpec().orElse("")).find();
    } catch (SetupException e) {
      warnings.add(e.getMessage());
    }
    rules =
        OutputRules.of(
            programs.problem(), hasRules ? Spec.of(programs.problem()) : Optional.empty());
  }

  Set<String> warnings() {
    return warnings;
  }

  CaseResult checkOutput(Judge judge, Case judged, CaseResult given, Workspace workspace)
      throws IOException, InterruptedException {
    CaseResult result = rules.review(given, judge.settings());
    boolean unanswered = result.verdict() == Verdict.OK || result.verdict() == Verdict.UNCHECKED;
    return unanswered ? plausibility(judge).review(result, judge, workspace) : result;
  }

  private synchronized Plausibility plausibility(Judge judge)
      throws IOException, InterruptedException {
    if (plausibility == null) {
      plausibility = Plausibility.of(programs, judge, spec());
    }
    return plausibility;
  }

  /** Also tells if the case breaks the spec, as that may be why it fails. */
  synchronized CaseResult narrow(Judge judge, Case failed, CaseResult result, Workspace workspace)
      throws IOException, InterruptedException {
    Optional<Spec> spec = SubTestSearch.isWorthTrying(result) ? spec() : Optional.empty();
    if (spec.isEmpty()) {
      return result;
    }
    spec.get().check(failed).ifPresent(warnings::add);
    return SubTestSearch.narrow(spec.get(), judge, result, workspace);
  }

  private Optional<Spec> spec() throws IOException {
    try {
      return Spec.of(programs.problem());
    } catch (SetupException e) {
      warnings.add(e.getMessage());
      return Optional.empty();
    }
  }
}
