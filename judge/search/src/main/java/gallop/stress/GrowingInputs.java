package gallop.stress;

import gallop.search.Coverage;
import gallop.search.Inputs;
import gallop.spec.Recipe;
import gallop.trial.Trial;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Inputs from a spec, which start tiny and grow for as long as the programs keep up. */
final class GrowingInputs extends RandomInputs {
  private static final long BRUTE_FORCE_SIZE = 30;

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
  List<Integer> divisors() {
    List<Coverage.Reached> fellShort =
        coverage.reached().stream().filter(one -> one.peak() < one.limit()).toList();
    // Smaller sizes would not help a reference that has been slow on tiny ones already.
    long least = limits().isEmpty() ? 0 : BRUTE_FORCE_SIZE;
    if (fellShort.stream().anyMatch(one -> one.isSize() && one.peak() > least)) {
      return List.of(1, 3, 10);
    }
    return fellShort.isEmpty() ? List.of() : List.of(1);
  }

  @Override
  void passOverCrashes() {
    super.passOverCrashes();
    ceiling.lift();
  }
}
