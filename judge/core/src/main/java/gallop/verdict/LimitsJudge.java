package gallop.verdict;

import gallop.problem.Case;
import gallop.problem.Cases;
import gallop.problem.Content;
import gallop.problem.Role;
import gallop.run.Programs;
import gallop.run.Workspace;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Judges an input that has no answer, and is too large to get one from the reference. It is held to
 * the limits, and to a checker or an interactor that can decide alone.
 */
public record LimitsJudge(Judge judge) {
  /** The folder under tests/ in which an input needs no answer. */
  public static final String FOLDER = "probe";

  private static final int MOST_TRIALS = 3;

  /** Tries the checker on the smallest cases, to learn whether it can do without their answers. */
  public static LimitsJudge of(Judge full, Programs programs, Consumer<String> notes)
      throws IOException, InterruptedException {
    boolean usable = true;
    if (full.checker().isPresent() && full.interaction().isEmpty()) {
      List<Case> answered =
          Cases.find(programs.problem().tests()).answeredSmallestFirst().stream()
              .limit(MOST_TRIALS)
              .toList();
      usable = !answered.isEmpty() || !programs.problem().has(Role.REFERENCE);
      for (Case next : answered) {
        try (Workspace workspace = programs.scratch().newWorkspace()) {
          Content input = full.tidy(Content.of(next.input()), Content.EMPTY, workspace, note -> {});
          Content answer =
              full.tidy(next.readAnswer().orElseThrow(), Content.EMPTY, workspace, note -> {});
          usable =
              usable
                  && full.check(input, answer, Optional.empty(), workspace).verdict() == Verdict.AC
                  && full.check(input, Content.EMPTY, Optional.empty(), workspace).verdict()
                      != Verdict.AC;
        }
      }
    }
    if (!usable) {
      notes.accept(
          "the checker is not asked about inputs with no answer, as no case shows that it can do without one");
    }
    return new LimitsJudge(
        new Judge(
            full.settings(),
            full.raw(),
            full.solution(),
            Optional.empty(),
            usable ? full.checker() : Optional.empty(),
            full.interaction()));
  }

  static boolean covers(Case next) {
    return next.answer().isEmpty() && next.name().startsWith(FOLDER + "/");
  }

  /** Whether an OK of this judge's means that the output is right. */
  public boolean checksOutput() {
    return judge.checker().isPresent() || judge.interaction().isPresent();
  }

  /** An input with no answer is OK at best. */
  public static CaseResult asOk(CaseResult result) {
    return result.verdict() == Verdict.AC || result.verdict() == Verdict.UNCHECKED
        ? result.with(new Outcome(Verdict.OK, ""))
        : result;
  }
}
