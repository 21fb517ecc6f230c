package gallop.search;

import gallop.spec.Recipe;
import gallop.trial.Trial;
import java.io.IOException;
import java.util.Optional;

/** Decides which inputs a search tries. The runs are numbered from 0. */
public interface Strategy {
  /** The recipe of a run, or none if there is nothing more to try until more has been learnt. */
  Optional<Recipe> recipe(long run);

  /** Takes each trial that has not stopped the search, in the order of the runs. */
  void learn(Trial trial) throws IOException, InterruptedException;

  /** Whether the trial stops the search, once it is confirmed. */
  default boolean isFailure(Trial trial) {
    return !trial.passes() && !trial.isSkipped();
  }

  /** Adjusts a recipe to the latest knowledge, just before it runs. Any thread may call this. */
  default Recipe fit(Recipe recipe) {
    return recipe;
  }

  /** What to run in place of a trial that is not to count. Any thread may call this. */
  default Optional<Recipe> substitute(Trial trial) throws IOException {
    return Optional.empty();
  }

  /** Hears that the search goes back to this run, with slower programs. */
  default void restartAt(long run) {}
}
