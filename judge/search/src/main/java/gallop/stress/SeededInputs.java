package gallop.stress;

import gallop.search.Inputs;
import gallop.spec.Recipe;
import gallop.trial.Trial;
import gallop.verdict.Cause;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Inputs from a generator. Uniform draws almost never give n = 1 or equal elements, so some runs
 * have their draws pushed to the bounds. A generator may be valid only by luck, so a pushed run in
 * which it or the reference fails is done again with plain draws.
 */
final class SeededInputs extends RandomInputs {
  private static final int MOST_TIMEOUTS = 3;
  private static final int SAME_INPUT_TO_BLAME = 4;
  private static final int SAME_INPUT_TO_STOP = 1000;

  private final boolean vetted;
  private String firstLeftOut = "";
  private long leftOut;
  private int timeouts;
  // Pushed draws vary even where the generator ignores its seed, so these count plain runs only.
  private long plainRuns;
  private long firstHash;
  private boolean varied;

  /** Vetted means that a spec has held each input to its rules. */
  SeededInputs(Inputs inputs, boolean vetted, StressOptions options) {
    super(inputs, options);
    this.vetted = vetted;
  }

  @Override
  public Optional<Recipe> recipe(long run) {
    return varied || plainRuns < SAME_INPUT_TO_STOP ? super.recipe(run) : Optional.empty();
  }

  @Override
  public synchronized Recipe fit(Recipe recipe) {
    return inputs.canRecord() && timeouts < MOST_TIMEOUTS ? recipe : recipe.unedited();
  }

  /** A helper is not blamed for draws that it might never have got. */
  @Override
  public synchronized Optional<Recipe> substitute(Trial trial) {
    if (!trial.recipe().isEdited()
        || !trial.endedEarly()
        || (vetted && trial.isUnreadable())
        || trial.cause() == Cause.Plain.OUT_OF_ROOM) {
      return Optional.empty();
    }
    firstLeftOut = leftOut++ == 0 ? trial.message() : firstLeftOut;
    timeouts += trial.cause() == Cause.Plain.TIMEOUT ? 1 : 0;
    return Optional.of(trial.recipe().unedited());
  }

  @Override
  public void learn(Trial trial) throws IOException {
    super.learn(trial);
    if (trial.passes() && !varied && !trial.recipe().isEdited()) {
      long hash = trial.input().hash();
      firstHash = plainRuns++ == 0 ? hash : firstHash;
      varied = hash != firstHash;
    }
  }

  @Override
  Optional<String> flaw() {
    return varied || plainRuns < SAME_INPUT_TO_BLAME ? Optional.empty() : Optional.of(sameInput());
  }

  private String sameInput() {
    return "the generator printed the same input for "
        + plainRuns
        + " seeds; draw from new Random(Long.parseLong(args[0]))";
  }

  @Override
  synchronized List<String> limits() {
    List<String> all = new ArrayList<>();
    if (leftOut > 0) {
      all.add(
          leftOut
              + (leftOut == 1 ? " pushed input was" : " pushed inputs were")
              + " left out, and plain draws used instead; on the first, "
              + firstLeftOut);
    }
    if (timeouts >= MOST_TIMEOUTS) {
      all.add(
          "no more draws were pushed to their bounds after a helper hung on "
              + timeouts
              + " such inputs");
    }
    if (!varied && plainRuns > 1 && flaw().isEmpty()) {
      all.add(sameInput());
    }
    return all;
  }
}
