package gallop.probe;

import gallop.compile.CompileException;
import gallop.problem.Case;
import gallop.problem.Cases;
import gallop.problem.Content;
import gallop.problem.Role;
import gallop.run.FreshProgram;
import gallop.run.Programs;
import gallop.run.Workspace;
import gallop.search.Oracle;
import gallop.trial.Trial;
import gallop.verdict.CaseResult;
import gallop.verdict.Judge;
import gallop.verdict.Outcome;
import gallop.verdict.Verdict;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Holds an output to an answer where one is to be had: from a case with the same input, or from the
 * reference, which gets as long as the solution may take.
 */
final class Answers implements Oracle {
  private final Programs programs;
  private final Consumer<String> notes;
  // Null until it is needed, as most probes need not compile the reference.
  private Judge judge;
  private volatile long hopelessBytes = Long.MAX_VALUE;

  Answers(Programs programs, Consumer<String> notes) {
    this.programs = programs;
    this.notes = notes;
  }

  /** Turns an OK into AC, WA or PE if it can. */
  @Override
  public Trial examine(Trial trial, Workspace workspace) throws IOException, InterruptedException {
    if (trial.verdict() != Verdict.OK) {
      return trial;
    }
    Content input = trial.input().content();
    Optional<Content> known = answerOfCase(input);
    if (known.isEmpty() && !hasReference()) {
      return trial;
    }
    CaseResult answered = judge().judge(input, known, workspace);
    if (answered.usage().isEmpty()) {
      hopelessBytes = Math.min(hopelessBytes, input.size() / 10);
    } else if (answered.verdict() == Verdict.AC) {
      return trial.with(trial.result().with(Outcome.ACCEPTED));
    }
    return answered.verdict().isWrongOutput() ? trial.with(answered) : trial;
  }

  /** Whether the reference has failed on an input that is at most ten times as large. */
  boolean isHopeless(Trial trial) {
    return trial.input().content().size() >= hopelessBytes;
  }

  private Optional<Content> answerOfCase(Content input) throws IOException {
    for (Case next : Cases.find(programs.problem().tests()).all()) {
      if (next.answer().isPresent() && Content.of(next.input()).sameAs(input)) {
        return next.readAnswer();
      }
    }
    return Optional.empty();
  }

  /** One that shares code with the solution would share its wraps too, and does not count. */
  boolean hasReference() throws IOException {
    return judge().reference().isPresent()
        && programs.classes().whyReferenceProvesNothing().isEmpty();
  }

  private synchronized Judge judge() throws IOException {
    if (judge == null) {
      judge = Judge.fresh(programs, List.of(), false, note -> {});
      try {
        Optional<FreshProgram> reference =
            judge.interaction().isEmpty() ? programs.helper(Role.REFERENCE) : Optional.empty();
        if (reference.isPresent()) {
          judge = judge.asking(reference.get(), judge.settings().timeAllowedMs());
        }
      } catch (CompileException e) {
        notes.accept("the reference does not compile, so it is not asked whether a wrap does harm");
      }
    }
    return judge;
  }
}
