package gallop.warm.worker;

import gallop.draws.Draws;
import gallop.problem.Content;
import gallop.problem.Settings;
import gallop.run.Execution;
import gallop.run.Limits;
import gallop.run.Program;
import gallop.run.Workspace;
import gallop.spec.Input;
import gallop.spec.Recipe;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The user's generator, warm or fresh. Only a rewritten one heeds a recipe's edits. */
public record Generator(Program program, Settings settings, List<String> userArguments) {
  private static final long LARGEST_INPUT = 16 << 20;

  /** The generator made no input. */
  public static final class FailedException extends Exception {
    private static final long serialVersionUID = 1;

    public final transient Execution run;

    FailedException(Execution run) {
      super(null, null, false, false);
      this.run = run;
    }
  }

  public Limits limits() {
    Limits helper = Limits.ofHelper(settings);
    return new Limits(helper.cpuMs(), helper.wallMs(), LARGEST_INPUT);
  }

  public Input generate(Recipe recipe, Workspace workspace)
      throws FailedException, IOException, InterruptedException {
    List<String> arguments = new ArrayList<>(userArguments);
    arguments.add(0, Integer.toString(recipe.seed()));
    Draws draws = Draws.begin(recipe.seed(), recipe.mode(), recipe.script());
    Execution run = program.run(arguments, Content.EMPTY, limits(), workspace);
    if (!run.succeeded() || draws.overran()) {
      throw new FailedException(run);
    }
    return new Input(recipe, Content.of(run.output().bytes()), draws.tape());
  }
}
