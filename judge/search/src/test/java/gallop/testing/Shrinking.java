package gallop.testing;

import gallop.search.Coverage;
import gallop.shrink.Candidates;
import gallop.shrink.Shrinker;
import gallop.spec.Input;
import gallop.spec.Spec;
import gallop.stress.Ceiling;
import gallop.trial.InputSource;
import java.io.IOException;
import java.util.Optional;

/** Shrinks an input of a spec as a search would. */
public final class Shrinking {
  private Shrinking() {}

  public static Input shrink(Spec spec, Input failure, int guesses, Candidates.Bug bug)
      throws IOException, InterruptedException {
    Ceiling ceiling = new Ceiling(spec, new Coverage(Optional.of(spec)));
    Candidates candidates =
        new Candidates(
            failure, recipe -> InputSource.fromSpec(spec, ceiling.fitGuess(recipe)).made(), bug);
    new Shrinker(candidates, Optional.of(spec), guesses).shrink();
    return candidates.best();
  }
}
