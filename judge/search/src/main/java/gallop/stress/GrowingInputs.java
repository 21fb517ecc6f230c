package gallop.stress;

import gallop.search.Inputs;
import gallop.spec.Recipe;
import gallop.trial.Trial;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Inputs from a spec, which start tiny and grow for as long as the programs keep up. */
final class GrowingInputs extends RandomInputs {
  private final Ceiling ceiling;

  GrowingInputs(Inputs inputs, StressOptions options) {
    super(inputs, options);
    ceiling = new Ceiling(inputs.spec().orElseThrow(), coverage);
  }

  @Override
  public Recipe fit(Recipe recipe) {
    return ceiling.fit(recipe);
  }

  @Override
  public Recipe fitGuess(Recipe recipe) {
    return ceiling.fitGuess(recipe);
  }

  @Override
  public Optional<Recipe> substitute(Trial trial) throws IOException {
    return !passesOver(trial) && ceiling.wantsAgain(trial)
        ? Optional.of(fit(trial.recipe()))
        : Optional.empty();
  }

  @Override
  public void restartAt(long run) {
    super.restartAt(run);
    ceiling.forgetPace();
  }

  @Override
  List<String> limits() {
    return ceiling.notes();
  }

  @Override
  void passOverCrashes() {
    super.passOverCrashes();
    ceiling.lift();
  }
}
