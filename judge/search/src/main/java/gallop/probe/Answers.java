package gallop.probe;

import gallop.compile.ProblemClasses;
import gallop.compile.Source;
import gallop.problem.Case;
import gallop.problem.Cases;
import gallop.problem.Content;
import gallop.problem.Problem;
import gallop.problem.Role;
import gallop.run.Programs;
import gallop.run.Workspace;
import gallop.search.Oracle;
import gallop.trial.Trial;
import gallop.verdict.CaseResult;
import gallop.verdict.Judge;
import gallop.verdict.Verdict;
import gallop.watch.Sanitizer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/**
 * Holds an output to an answer where one is to be had: from a case with the same input, or from the
 * reference.
 *
 * @param onlyAfterWraps true where nothing shows that the reference is meant for such inputs
 */
record Answers(
    Programs programs, Judge judge, Optional<QuickReference> reference, boolean onlyAfterWraps)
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
      return trial.with(trial.result().with(answered.outcome()));
    }
    return answered.verdict().isWrongOutput() ? trial.with(answered) : trial;
  }

  boolean isWorthAsking(Trial trial, boolean wrapped) {
    return (wrapped || !onlyAfterWraps)
        && reference.filter(asked -> asked.isHopeless(trial)).isEmpty();
  }

  /** Whether a pass rests on a Java reference that wraps too, as an earlier copy may well do. */
  boolean restsOnAWrap(Trial passed, Workspace workspace) throws IOException, InterruptedException {
    Problem problem = programs.problem().with(Map.of("java", "" + ProblemClasses.NEWEST_RELEASE));
    Optional<Path> file = problem.javaFile(Role.REFERENCE);
    if (file.isEmpty()
        || reference.isEmpty()
        || answerOfCase(passed.input().content()).isPresent()) {
      return false;
    }
    Programs asSolution =
        Programs.of(problem, Source.read(file.get()).tidied(), programs.scratch());
    return !new Sanitizer(asSolution).observe(judge, passed.result(), workspace).wraps().isEmpty();
  }

  private Optional<Content> answerOfCase(Content input) throws IOException {
    for (Case next : Cases.find(programs.problem().tests()).all()) {
      if (next.answer().isPresent() && Content.of(next.input()).sameAs(input)) {
        return next.readAnswer();
      }
    }
    return Optional.empty();
  }
}
