package gallop.stress;

import gallop.problem.Content;
import gallop.run.Execution;
import gallop.run.Limits;
import gallop.run.Program;
import gallop.run.Tasks;
import gallop.run.Workspace;
import gallop.verdict.Judge;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Future;

/**
 * The solution, started on an input while the reference still runs. Its output limit depends on the
 * answer, so it gets the least that there is, and runs again if that was too little.
 */
final class HeadStart implements Program, AutoCloseable {
  private final Program solution;
  private final Content expected;
  private final Future<Execution> early;

  HeadStart(Judge judge, Content input, Workspace workspace) {
    solution = judge.solution();
    expected = input;
    Limits least = Limits.ofSolution(judge.settings(), Optional.of(Content.EMPTY));
    early = Tasks.start(() -> solution.run(List.of(), input, least, workspace));
  }

  @Override
  public Execution run(List<String> arguments, Content input, Limits limits, Workspace workspace)
      throws IOException, InterruptedException {
    // Tidying may have changed the input.
    if (input.sameAs(expected) && Tasks.await(early).ending() != Execution.Ending.OUTPUT_LIMIT) {
      return Tasks.await(early);
    }
    close();
    return solution.run(arguments, input, limits, workspace);
  }

  @Override
  public void close() {
    early.cancel(true);
  }
}
