package gallop.verdict;

import gallop.problem.Case;
import gallop.problem.Cases;
import gallop.problem.Content;
import gallop.problem.HelperException;
import gallop.problem.Problem;
import gallop.problem.Role;
import gallop.problem.Settings;
import gallop.run.Execution;
import gallop.run.FreshProgram;
import gallop.run.Limits;
import gallop.run.Program;
import gallop.run.Programs;
import gallop.run.Workspace;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.io.function.IOPredicate;

/** Holds the reference to the cases that have answers, before it may blame the solution. */
public final class ReferenceTrial {
  private ReferenceTrial() {}

  /**
   * Takes the smallest cases first, for as long in all as the solution may take on one. A brute
   * force need not manage the larger ones, but an answer that it gives must be right.
   *
   * @param counts whether a case is like the inputs that the reference is going to get
   */
  public static void hold(
      Programs programs, Program reference, IOPredicate<Case> counts, Consumer<String> notes)
      throws IOException, InterruptedException {
    Problem problem = programs.problem();

    Optional<FreshProgram> checker = programs.helper(Role.CHECKER);
    long leftMs = problem.settings().timeAllowedMs();
    boolean answered = false;
    for (Case next : Cases.find(problem.tests()).answeredSmallestFirst()) {
      if (leftMs <= 0 || !counts.test(next)) {
        continue;
      }
      Settings settings = problem.settingsFile().settingsOfCase(next.name());
      Judge judge =
          new Judge(settings, false, reference, Optional.empty(), checker, Optional.empty());
      Limits limits = Limits.ofHelper(settings).within(problem.settings().timeAllowedMs());
      try (Workspace workspace = programs.scratch().newWorkspace()) {
        Content input = judge.tidy(Content.of(next.input()), Content.EMPTY, workspace, note -> {});
        Execution run = reference.run(List.of(), input, limits, workspace);
        leftMs -= run.usage().wallMs();
        if (run.succeeded()) {
          Content answer =
              judge.tidy(next.readAnswer().orElseThrow(), run.output(), workspace, note -> {});
          Outcome outcome = judge.check(input, run.output(), Optional.of(answer), workspace);
          if (outcome.verdict().isWrongOutput()) {
            throw new HelperException(
                next.input(),
                "the reference fails this case: " + outcome.message() + remedy(outcome, judge));
          }
          answered = true;
        } else if (run.ending() == Execution.Ending.EXITED) {
          String why = RunErrors.ofHelper(Role.REFERENCE, run, limits).message();
          if (!answered) {
            String remedy = Hints.forTrace(run.trace()).orElse("mend it, or add a smaller case");
            throw new HelperException(next.input(), why + "; " + remedy);
          }
          notes.accept(next.input() + ": " + why);
        }
      }
    }
  }

  private static String remedy(Outcome outcome, Judge judge) {
    if (outcome.cause() == Cause.Plain.NEARLY_RIGHT) {
      return ""; // The message names the setting.
    } else if (outcome.verdict() == Verdict.PE && judge.checker().isEmpty()) {
      return "; if the judge ignores the layout, set compare = tokens";
    }
    return judge.checker().isPresent()
        ? "; mend the reference or the checker"
        : "; if several answers are right, write a checker, and if not, mend the reference";
  }
}
