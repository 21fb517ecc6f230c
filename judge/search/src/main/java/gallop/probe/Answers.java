package gallop.probe;

import gallop.compile.CompileException;
import gallop.problem.Case;
import gallop.problem.Cases;
import gallop.problem.Content;
import gallop.run.Programs;
import gallop.run.Workspace;
import gallop.verdict.CaseResult;
import gallop.verdict.Judge;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Finds out whether a wrap does harm, by a case with the same input or by the reference. */
final class Answers {
  private final Programs programs;
  private final Consumer<String> notes;
  // Null until a wrap makes it worth compiling the reference.
  private Judge judge;
  private volatile long hopelessBytes = Long.MAX_VALUE;

  Answers(Programs programs, Consumer<String> notes) {
    this.programs = programs;
    this.notes = notes;
  }

  /**
   * Gives none if no answer is to be had. The reference gets as long as the solution may take.
   *
   * @param insists whether to ask it even though it has failed on an input up to ten times as large
   */
  Optional<CaseResult> judge(Content input, boolean insists, Workspace workspace)
      throws CompileException, IOException, InterruptedException {
    for (Case next : Cases.find(programs.problem().tests()).all()) {
      if (next.answer().isPresent() && Content.of(next.input()).sameAs(input)) {
        return Optional.of(prepared().judge(input, next.readAnswer(), workspace));
      }
    }
    if (!hasReference() || (!insists && input.size() >= hopelessBytes)) {
      return Optional.empty();
    }
    CaseResult result = prepared().judge(input, Optional.empty(), workspace);
    if (result.usage().isEmpty()) {
      hopelessBytes = Math.min(hopelessBytes, input.size() / 10);
      return Optional.empty();
    }
    return Optional.of(result);
  }

  /** One that shares code with the solution would share its wraps too. */
  boolean hasReference() throws CompileException, IOException {
    return prepared().reference().isPresent()
        && programs.classes().whyReferenceProvesNothing().isEmpty();
  }

  private synchronized Judge prepared() throws CompileException, IOException {
    if (judge == null) {
      try {
        judge =
            Judge.fresh(programs, List.of(), true, note -> {})
                .withPatience(programs.problem().settings().timeAllowedMs());
      } catch (CompileException e) {
        notes.accept("the reference does not compile, so it is not asked whether a wrap does harm");
        judge = Judge.fresh(programs, List.of(), false, note -> {});
      }
    }
    return judge;
  }
}
