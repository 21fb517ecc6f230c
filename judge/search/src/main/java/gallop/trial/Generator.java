package gallop.trial;

import gallop.draws.Draws;
import gallop.problem.Content;
import gallop.problem.Role;
import gallop.problem.Settings;
import gallop.run.Execution;
import gallop.run.Limits;
import gallop.run.Program;
import gallop.run.Workspace;
import gallop.spec.Input;
import gallop.spec.Recipe;
import gallop.verdict.CaseResult;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The user's generator, warm or fresh. Only a rewritten one heeds a recipe's edits. */
public record Generator(Program program, Settings settings, List<String> userArguments) {
  private static final long LARGEST_INPUT = 16 << 20;

  /** The trial is a FAIL if the generator has made no input. */
  public Trial make(Recipe recipe, Workspace workspace) throws IOException, InterruptedException {
    List<String> arguments = new ArrayList<>(userArguments);
    arguments.add(0, Integer.toString(recipe.seed()));
    Limits helper = Limits.ofHelper(settings);
    Limits limits = new Limits(helper.cpuMs(), helper.wallMs(), LARGEST_INPUT);
    Draws draws = Draws.begin(recipe.seed(), recipe.mode(), recipe.script());
    Execution run = program.run(arguments, Content.EMPTY, limits, workspace);
    if (!run.succeeded() || draws.overran()) {
      return Trial.withNoInput(
          recipe, CaseResult.ofHelper(Role.GENERATOR, run, limits, Content.EMPTY));
    }
    return Trial.of(new Input(recipe, Content.of(run.output().bytes()), draws.tape()));
  }
}
