package gallop.output;

import gallop.problem.Case;
import gallop.problem.Cases;
import gallop.problem.Content;
import gallop.problem.Problem;
import gallop.problem.Role;
import gallop.problem.Settings;
import gallop.problem.SetupException;
import gallop.spec.Spec;
import gallop.verdict.CaseResult;
import gallop.verdict.Cause;
import gallop.verdict.Outcome;
import gallop.verdict.Verdict;
import java.io.IOException;
import java.util.Optional;

/** Holds an output to the spec's rules on 'output', whatever has accepted it. */
public record OutputRules(Optional<Spec> spec) {
  /** Refuses a rule that an answer breaks. With a checker, an answer file may hold anything. */
  public static OutputRules of(Problem problem, Optional<Spec> spec) throws IOException {
    OutputRules rules = new OutputRules(spec.filter(Spec::hasOutputRules));
    if (rules.spec.isEmpty() || problem.has(Role.CHECKER) || problem.has(Role.INTERACTOR)) {
      return rules;
    }
    for (Case next : Cases.find(problem.tests()).answeredSmallestFirst()) {
      Settings settings = problem.settingsFile().settingsOfCase(next.name());
      Optional<String> breach = rules.breachIn(next.readAnswer().orElseThrow(), settings);
      if (breach.isPresent()) {
        throw new SetupException(
            next.answer().orElseThrow(), breach.get() + "; fix the rule, or this answer");
      }
    }
    return rules;
  }

  public CaseResult review(CaseResult result, Settings settings) throws IOException {
    CaseResult.Evidence seen = result.evidence();
    Optional<String> breach =
        isStanding(result) ? breachIn(seen.output().orElseThrow(), settings) : Optional.empty();
    if (breach.isEmpty()) {
      return result;
    }
    boolean shared =
        seen.answer().isPresent() && breachIn(seen.answer().get(), settings).isPresent();
    String message = breach.get() + (shared ? "; so does the answer, so check that rule" : "");
    // An answer that breaks the rule is not to be shown or saved.
    Optional<Content> answer = seen.answer().filter(any -> !shared);
    return new CaseResult(
        new Outcome(Verdict.WA, message, Cause.Plain.BAD_FORM),
        result.usage(),
        result.notes(),
        new CaseResult.Evidence(
            seen.input(), answer, seen.output(), seen.stderr(), seen.dialogue()));
  }

  /** Whether there is an output in which nothing has found a fault. A dialogue has none. */
  static boolean isStanding(CaseResult result) {
    return (result.verdict().passes() || result.verdict() == Verdict.UNCHECKED)
        && result.evidence().output().isPresent()
        && result.evidence().dialogue().isEmpty();
  }

  private Optional<String> breachIn(Content text, Settings settings) throws IOException {
    return spec.isPresent()
        ? spec.get().breachIn(text, settings.comparison().ignoreCase())
        : Optional.empty();
  }
}
