package gallop.stress;

import gallop.input.Input;
import gallop.input.Recipe;
import gallop.run.Scratch;
import gallop.run.Workspace;
import gallop.verdict.CaseResult;
import gallop.verdict.Judge;
import gallop.verdict.Verdict;
import gallop.warm.worker.Inputs;
import gallop.warm.worker.Trial;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Judges inputs with a new JVM for each untouched program: the authority on every verdict. */
record FreshRuns(Scratch scratch, Inputs inputs, Judge judge) {
  /** The same, but with a reference that is given up on sooner. */
  FreshRuns withPatience(long millis) {
    return new FreshRuns(scratch, inputs, judge.withPatience(millis));
  }

  Trial run(Recipe recipe) throws IOException, InterruptedException {
    List<CaseResult> failure = new ArrayList<>();
    Optional<Input> input = inputs.generate(recipe, !inputs.canRepeat(recipe), failure::add);
    return input.isPresent()
        ? judge(input.get())
        : new Trial(Input.none(inputs.canRecord() ? recipe : recipe.unedited()), failure.get(0), 0);
  }

  Trial judge(Input input) throws IOException, InterruptedException {
    // A failure is shown and saved later, so its files stay until the scratch folder goes.
    Workspace workspace = scratch.newWorkspace();
    long start = System.nanoTime();
    CaseResult result = judge.judge(input.content(), Optional.empty(), workspace);
    if (result.verdict() == Verdict.AC) {
      workspace.close();
    }
    return new Trial(input, result, System.nanoTime() - start);
  }

  /** Does again what a worker has done, the generating too where that can be repeated. */
  Trial repeat(Trial warm) throws IOException, InterruptedException {
    Input input = warm.input();
    boolean madeNone = input.content().size() == 0 && warm.endedEarly();
    if (!madeNone && !inputs.canRepeat(input.recipe())) {
      return judge(input);
    }
    Trial again = run(input.recipe());
    // An untouched generator leaves no record of its draws, so the worker's is kept.
    return again.input().content().sameAs(input.content())
        ? new Trial(input, again.result(), again.nanos())
        : again;
  }
}
