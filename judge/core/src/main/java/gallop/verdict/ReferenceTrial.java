package gallop.verdict;

import gallop.problem.Case;
import gallop.problem.Cases;
import gallop.problem.Content;
import gallop.problem.HelperException;
import gallop.problem.Problem;
import gallop.problem.Role;
import gallop.problem.Settings;
import gallop.run.FreshProgram;
import gallop.run.Program;
import gallop.run.Programs;
import gallop.run.Workspace;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.io.function.IOPredicate;

/** Holds the reference to the cases that have answers, before it may blame the solution. */
public final class ReferenceTrial {
  private ReferenceTrial() {}

  /**
   * Takes the smallest cases first, until their times add up to the time limit. A brute force need
   * not manage the larger ones, but an answer that it gives must be right.
   *
   * @param counts whether a case is like the inputs that the reference is going to get
   */
  public static void require(Programs programs, IOPredicate<Case> counts, Consumer<String> notes)
      throws IOException, InterruptedException {
    Problem problem = programs.problem();
    Program own = programs.helper(Role.REFERENCE).orElseThrow();
    // As it is no FreshProgram then, the judge does not measure its memory.
    Program reference =
        (words, input, limits, files) ->
            own.run(words, input, limits.withTime(limits.cpuMs()), files);
    Optional<FreshProgram> checker = programs.helper(Role.CHECKER);
    long spentMs = 0;
    int tried = 0;
    for (Case next : Cases.find(problem.tests()).answeredSmallestFirst()) {
      if (spentMs > problem.settings().timeAllowedMs() || !counts.test(next)) {
        continue;
      }
      Settings settings = problem.settingsFile().settingsOfCase(next.name());
      Judge judge =
          new Judge(settings, false, reference, Optional.empty(), checker, Optional.empty());
      try (Workspace workspace = programs.scratch().newWorkspace()) {
        CaseResult result = judge.judge(Content.of(next.input()), next.readAnswer(), workspace);
        spentMs += result.usage().orElseThrow().wallMs();
        String what = "the reference fails this case: " + result.outcome().message();
        boolean crashed = result.verdict() == Verdict.RE || result.verdict() == Verdict.OLE;
        if (result.verdict().isWrongOutput() || (crashed && tried == 0)) {
          throw new HelperException(next.input(), what + remedy(result, judge));
        } else if (crashed) {
          notes.accept(next.input() + ": " + what);
        }
        tried++;
      }
    }
  }

  private static String remedy(CaseResult result, Judge judge) {
    if (result.outcome().cause() == Cause.Plain.ROUNDING) {
      return "; if the problem allows an error, set float-tolerance";
    } else if (result.outcome().cause() == Cause.Plain.LETTER_CASE) {
      return "; if the judge takes either case, set ignore-case = true";
    } else if (!result.verdict().isWrongOutput()) {
      return "; fix it, or if this case is too large for it, add a smaller one";
    } else if (judge.checker().isPresent()) {
      return "; fix the reference or the checker";
    }
    return result.verdict() == Verdict.PE
        ? "; if the judge ignores the layout, set compare = tokens"
        : "; if several answers are right, write a checker, and if not, fix the reference";
  }
}
