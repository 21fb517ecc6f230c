package gallop.testing;

import gallop.shrink.Candidates;
import gallop.shrink.Shrinker;
import gallop.spec.Input;
import gallop.spec.Spec;
import gallop.stress.Ceiling;
import gallop.warm.worker.InputSource;
import java.io.IOException;
import java.util.Optional;

/** Shrinks an input of a spec as a search would. */
public final class Shrinking {
  private Shrinking() {}

  public static Input shrink(Spec spec, Input failure, int guesses, Candidates.Bug bug)
      throws IOException, InterruptedException {
    Ceiling ceiling = new Ceiling(spec);
    InputSource source = new InputSource(Optional.empty(), Optional.of(spec));
    Candidates candidates =
        new Candidates(
            failure, recipe -> source.generate(ceiling.fitGuess(recipe), null, why -> {}), bug);
    new Shrinker(candidates, Optional.of(spec), guesses).shrink();
    return candidates.best();
  }
}
