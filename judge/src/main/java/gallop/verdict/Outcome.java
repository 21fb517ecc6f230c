package gallop.verdict;

import gallop.problem.Content;
import gallop.problem.Role;
import gallop.run.Clip;
import gallop.run.Execution;
import gallop.run.Limits;
import java.util.Optional;

/**
 * All that judging one input produced. Its contents last only as long as their workspace.
 *
 * @param run the solution's run, unless a helper failed before it
 * @param answer the given answer, or the reference's
 * @param stderr that of the program to blame, or else the solution's
 */
public record Outcome(
    Ruling ruling,
    Optional<Execution> run,
    Optional<Content> answer,
    Clip stderr,
    Optional<Clip> dialogue) {

  /** The outcome when a generator or a reference did not succeed. */
  public static Outcome ofFailedHelper(Role role, Execution run, Limits limits) {
    return new Outcome(
        Faults.ofHelper(role, run, limits),
        Optional.empty(),
        Optional.empty(),
        run.stderr(),
        Optional.empty());
  }

  public Verdict verdict() {
    return ruling.verdict();
  }
}
