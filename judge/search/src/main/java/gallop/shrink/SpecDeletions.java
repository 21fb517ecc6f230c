package gallop.shrink;

import gallop.draws.Tape;
import gallop.spec.Outline;
import gallop.spec.Spec;
import java.io.IOException;
import java.util.List;

/**
 * Takes elements out of an input that a spec has made, whose {@link Outline} says where they are.
 */
final class SpecDeletions implements Deletions {
  private final Candidates candidates;
  private final Spec spec;
  private Tape outlined;
  private Outline outline;

  SpecDeletions(Candidates candidates, Spec spec) {
    this.candidates = candidates;
    this.spec = spec;
  }

  private Outline outline() {
    if (candidates.tape() != outlined) {
      outlined = candidates.tape();
      outline = spec.outline(outlined);
    }
    return outline;
  }

  @Override
  public List<Integer> counts() {
    return outline().counts();
  }

  @Override
  public void deleteElements(int count) throws IOException, InterruptedException {
    if (!counts().contains(count)) {
      return; // An earlier deletion has moved it.
    }
    for (long many = Long.highestOneBit(candidates.tape().value(count)); many > 0; many /= 2) {
      // A draw is its size, or one less.
      for (long from = 0;
          many <= candidates.tape().value(count) && from <= candidates.tape().value(count); ) {
        long before = candidates.tape().value(count);
        candidates.offer(outline().without(count, from, many));
        from += candidates.tape().value(count) < before ? 0 : many;
      }
    }
  }

  @Override
  public void deleteRuns() {
    // A spec draws nothing that it does not count.
  }
}
