package gallop.stress;

import gallop.run.Scratch;
import gallop.run.Tasks;
import gallop.run.Workspace;
import gallop.spec.Input;
import gallop.spec.Recipe;
import gallop.verdict.CaseResult;
import gallop.verdict.Judge;
import gallop.verdict.MemoryCheck;
import gallop.verdict.Verdict;
import gallop.warm.worker.Inputs;
import gallop.warm.worker.Trial;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Future;

/**
 * Judges inputs with a new JVM for each untouched program: the authority on every verdict.
 *
 * @param atOnce whether a case's programs start side by side, as when nothing else is running
 */
record FreshRuns(Scratch scratch, Inputs inputs, Judge judge, boolean atOnce) {
  /** The same, but with a reference that is given up on sooner. */
  FreshRuns withPatience(long millis) {
    return new FreshRuns(scratch, inputs, judge.withPatience(millis), atOnce);
  }

  FreshRuns inTurn() {
    return new FreshRuns(scratch, inputs, judge, false);
  }

  Trial run(Recipe recipe) throws IOException, InterruptedException {
    List<CaseResult> failure = new ArrayList<>();
    long start = System.nanoTime();
    Optional<Input> input = inputs.generate(recipe, !inputs.canRepeat(recipe), failure::add);
    return input.isPresent()
        ? judge(input.get(), System.nanoTime() - start)
        : new Trial(Input.none(inputs.canRecord() ? recipe : recipe.unedited()), failure.get(0), 0);
  }

  Trial judge(Input input) throws IOException, InterruptedException {
    return judge(input, 0);
  }

  private Trial judge(Input input, long makingNanos) throws IOException, InterruptedException {
    // A failure is shown and saved later, so its files stay until the scratch folder goes.
    Workspace workspace = scratch.newWorkspace();
    Trial trial;
    if (atOnce && judge.reference().isPresent()) {
      try (HeadStart solution = new HeadStart(judge, input.content(), workspace)) {
        trial = Trial.judge(judge.withSolution(solution), input, makingNanos, workspace);
      }
      trial = trial.with(input, MemoryCheck.review(judge, trial.result(), workspace));
    } else {
      trial = Trial.judge(judge, input, makingNanos, workspace);
    }
    if (trial.verdict() == Verdict.AC) {
      workspace.close();
    }
    return trial;
  }

  /**
   * Does again what a worker has done, the generating too where that was warm and can be repeated.
   */
  Trial repeat(Trial warm) throws IOException, InterruptedException {
    Input input = warm.input();
    if (input.content().size() == 0 && warm.endedEarly()) {
      return run(input.recipe());
    } else if (!inputs.canRecord() || !inputs.canRepeat(input.recipe())) {
      return judge(input);
    }
    // The generator nearly always prints the same again, so the judging need not wait for it.
    Future<Optional<Input>> making =
        Tasks.start(() -> inputs.generate(input.recipe(), false, failure -> {}));
    try {
      if (!atOnce) {
        Tasks.await(making);
      }
      Trial again = judge(input);
      Optional<Input> made = Tasks.await(making);
      return made.isPresent() && made.get().content().sameAs(input.content())
          ? again
          : run(input.recipe());
    } finally {
      making.cancel(true);
    }
  }
}
