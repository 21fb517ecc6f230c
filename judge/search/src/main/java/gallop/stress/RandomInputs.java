package gallop.stress;

import gallop.search.Coverage;
import gallop.search.Inputs;
import gallop.search.Reducer;
import gallop.search.Strategy;
import gallop.shrink.Candidates;
import gallop.shrink.Shrinker;
import gallop.spec.Recipe;
import gallop.trial.Trial;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.IntSupplier;

/** What both strategies of 'stress' share: each run has a seed of its own, and is counted. */
abstract class RandomInputs implements Strategy, Reducer.Passes {
  final Tally tally = new Tally();
  final Inputs inputs;
  final Coverage coverage;
  private final StressOptions options;
  private volatile boolean passesOverCrashes;

  RandomInputs(Inputs inputs, StressOptions options) {
    this.inputs = inputs;
    this.options = options;
    coverage = new Coverage(inputs.spec());
  }

  /** What has held the search back. */
  abstract List<String> limits();

  /** What to divide the spec's sizes by for {@link gallop.probe.FullSize}; none to do without. */
  List<Integer> divisors() {
    return List.of();
  }

  /** From now on a run on which the reference crashes is left out, unless most of them are. */
  void passOverCrashes() {
    passesOverCrashes = true;
  }

  boolean passesOver(Trial trial) {
    return passesOverCrashes && trial.crashedReference();
  }

  @Override
  public boolean isFailure(Trial trial) {
    return Strategy.super.isFailure(trial) && !passesOver(trial);
  }

  /** Why the passes prove nothing, if the inputs are to blame. */
  Optional<String> flaw() {
    return Optional.empty();
  }

  @Override
  public Optional<Recipe> recipe(long run) {
    boolean givesUp = passesOverCrashes && tally.isMostlyLeftOut();
    return givesUp
        ? Optional.empty()
        : Optional.of(Recipe.of(options.seed(), run, options.edges()));
  }

  @Override
  public void learn(Trial trial) throws IOException {
    tally.add(trial);
  }

  @Override
  public void restartAt(long run) {
    tally.countOnly(run);
  }

  @Override
  public void shrink(Candidates candidates, IntSupplier guesses)
      throws IOException, InterruptedException {

    new Shrinker(candidates, inputs.spec(), guesses.getAsInt()).shrink();
  }
}
