package gallop.spec;

import gallop.draws.Draws;
import gallop.draws.Tape;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/**
 * How to make one input.
 *
 * @param run its number in the search
 * @param seed the generator's first argument
 * @param script draws that replace the generator's first ones
 * @param reach for a spec: how far each variable may go from the simplest value that it can take
 * @param shape for a spec: what the input is to look like, if the seed is not to decide that
 */
public record Recipe(
    long run, int seed, Draws.Mode mode, Tape script, List<Long> reach, Optional<Shape> shape) {
  private static final int EDGE_EVERY = 3;

  public Recipe(long run, int seed, Draws.Mode mode, Tape script) {
    this(run, seed, mode, script, List.of(), Optional.empty());
  }

  /** The input that a seed gives with no draw changed. */
  public static Recipe plain(long run, int seed) {
    return new Recipe(run, seed, Draws.Mode.NATURAL, Tape.EMPTY);
  }

  /** The seed is scrambled: Random's first draws are nearly alike for seeds that count upward. */
  public static Recipe of(long searchSeed, long run, boolean edges) {
    long stream = new SplittableRandom(searchSeed).nextLong();
    int seed = new SplittableRandom(stream + run).nextInt() >>> 1;
    boolean pushed = edges && run % EDGE_EVERY == EDGE_EVERY - 1;
    return new Recipe(run, seed, pushed ? Draws.Mode.EDGES : Draws.Mode.NATURAL, Tape.EMPTY);
  }

  public boolean isEdited() {
    return mode != Draws.Mode.NATURAL || script.length() > 0;
  }

  /** Whether its input may lie far outside what a helper was written for. */
  public boolean isExploratory() {
    return isEdited() || !reach.isEmpty();
  }

  public Recipe withRun(long other) {
    return new Recipe(other, seed, mode, script, reach, shape);
  }

  public Recipe unedited() {
    return new Recipe(run, seed, Draws.Mode.NATURAL, Tape.EMPTY, reach, shape);
  }

  public Recipe withReach(List<Long> other) {
    return new Recipe(run, seed, mode, script, other, shape);
  }

  public Recipe withShape(Shape other) {
    return new Recipe(run, seed, mode, script, reach, Optional.of(other));
  }
}
