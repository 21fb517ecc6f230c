package gallop.probe;

import gallop.problem.Case;
import gallop.problem.Cases;
import gallop.problem.Content;
import gallop.problem.Problem;
import gallop.run.Workspace;
import gallop.search.Oracle;
import gallop.trial.Trial;
import gallop.verdict.CaseResult;
import gallop.verdict.Judge;
import gallop.verdict.Outcome;
import gallop.verdict.Verdict;
import java.io.IOException;
import java.util.Optional;

/**
 * Holds an output to an answer where one is to be had: from a case with the same input, or from the
 * reference.
 *
 * @param onlyAfterWraps true where nothing shows that the reference is meant for such inputs
 */
record Answers(
    Problem problem, Judge judge, Optional<QuickReference> reference, boolean onlyAfterWraps)
    implements Oracle {
  /** Turns an OK into AC, WA or PE if it can. */
  @Override
  public Trial examine(Trial trial, Workspace workspace) throws IOException, InterruptedException {
    if (trial.verdict() != Verdict.OK) {
      return trial;
    }
    Content input = trial.input().content();
    Optional<Content> known = answerOfCase(input);
    CaseResult answered = trial.result();
    if (known.isPresent()) {
      answered = judge.judge(input, known, workspace);
    } else if (reference.isPresent()) {
      answered = reference.get().examine(trial, workspace).result();
    }
    if (answered.verdict() == Verdict.AC) {
      return trial.with(trial.result().with(Outcome.ACCEPTED));
    }
    boolean wrong = answered.verdict().isWrongOutput() || answered.verdict() == Verdict.OLE;
    return wrong ? trial.with(answered) : trial;
  }

  boolean isWorthAsking(Trial trial, boolean wrapped) {
    return (wrapped || !onlyAfterWraps)
        && reference.filter(asked -> asked.isHopeless(trial)).isEmpty();
  }

  private Optional<Content> answerOfCase(Content input) throws IOException {
    for (Case next : Cases.find(problem.tests()).all()) {
      if (next.answer().isPresent() && Content.of(next.input()).sameAs(input)) {
        return next.readAnswer();
      }
    }
    return Optional.empty();
  }
}
