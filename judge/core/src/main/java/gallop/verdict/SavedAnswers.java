package gallop.verdict;

import gallop.compile.CompileException;
import gallop.problem.Case;
import gallop.problem.Content;
import gallop.problem.HelperException;
import gallop.problem.Role;
import gallop.run.Execution;
import gallop.run.Limits;
import gallop.run.Program;
import gallop.run.Programs;
import gallop.run.Workspace;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** An answer that Gallop has saved is only what the reference once said, so it is asked again. */
record SavedAnswers(Program reference) {
  static Optional<SavedAnswers> among(List<Case> cases, Programs programs, Consumer<String> notes)
      throws IOException, InterruptedException {
    if (cases.stream().noneMatch(SavedAnswers::includes)
        || programs.problem().has(Role.INTERACTOR)) {
      return Optional.empty();
    }
    try {
      return programs.helper(Role.REFERENCE).map(SavedAnswers::new);
    } catch (CompileException | HelperException e) {
      notes.accept("the reference cannot be built, so the answers that it once saved are trusted");
      return Optional.empty();
    }
  }

  private static boolean includes(Case next) {
    return next.answer().isPresent() && (next.name().startsWith("stress/") || next.wasSaved());
  }

  CaseResult review(Case next, CaseResult result, Judge judge, Workspace workspace)
      throws IOException, InterruptedException {
    boolean wrong = result.verdict().isWrongOutput();
    if (!includes(next) || (!wrong && result.verdict() != Verdict.AC)) {
      return result;
    }
    Content input = result.evidence().input();
    Limits limits = Limits.ofHelper(judge.settings());
    if (!wrong && !next.name().startsWith("stress/")) {
      limits = limits.within(judge.settings().timeAllowedMs()); // These may be many, and large.
    }
    Execution today = reference.run(List.of(), input, limits, workspace);
    if (!today.succeeded()) {
      return result.withNote(
          Note.of(
              "today's reference gives no answer to this input, so its saved answer is trusted"));
    }
    Content saved = result.evidence().answer().orElseThrow();
    Outcome second = judge.check(input, saved, Optional.of(today.output()), workspace);
    String message =
        "today's reference disagrees with the saved answer; if the reference is right, delete "
            + next.answer().orElseThrow();
    return second.verdict() == Verdict.AC
        ? result
        : result.with(result.outcome().reworded(Verdict.FAIL, message));
  }
}
