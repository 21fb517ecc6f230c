package gallop.probe;

import gallop.search.Inputs;
import gallop.shrink.Candidates;
import gallop.spec.Input;
import gallop.spec.Spec;
import java.io.IOException;
import java.util.Optional;
import java.util.function.IntSupplier;

/** The passes that shrink an extreme input as a whole. */
record SizeShrinker(Candidates candidates, Inputs inputs) {
  private static final int LEAP = 8;
  private static final int SMALL_INPUTS = 300;
  // A large input that is a few percent smaller is no easier to read, and not worth a long wait.
  private static final int ROUGH = 16;
  private static final long EXACT_NANOS = 1_000_000_000;

  /**
   * Returns whether a small input of any shape fails too. A random graph has long paths only when
   * it is huge, where another shape needs four vertices.
   */
  boolean trySmallInputs(IntSupplier affordable) throws IOException, InterruptedException {
    Optional<Spec> spec = inputs.spec();
    for (int run = 0;
        spec.isPresent() && run < Math.min(SMALL_INPUTS, affordable.getAsInt());
        run++) {
      Optional<Input> input = inputs.record(Screening.smallRecipe(spec.get(), 0, run, false));
      if (input.isPresent() && candidates.failsOn(input.get())) {
        return true;
      }
    }
    return false;
  }

  /** Leaps up from the least size, where runs are quick, and then bisects. */
  void scaleDown() throws IOException, InterruptedException {
    long start = System.nanoTime();
    Input first = candidates.best();
    long full = first.tape().length() > LEAP ? Scaling.largest(inputs.sizes(first)) : 0;
    long passes = 0;
    long fails = full;
    while (fails - passes
        > (System.nanoTime() - start < EXACT_NANOS ? 1 : Math.max(1, fails / ROUGH))) {
      long size =
          passes < fails / (2 * LEAP) ? Math.max(1, LEAP * passes) : passes + (fails - passes) / 2;
      Optional<Input> input = inputs.record(inputs.scaled(first, (double) size / (double) full));
      if (input.isPresent() && candidates.failsOn(input.get())) {
        fails = size;
      } else {
        passes = size;
      }
    }
  }
}
