package gallop.spec;

import gallop.draws.Tape;
import gallop.problem.Content;
import java.io.IOException;
import java.util.List;
import java.util.SplittableRandom;

/**
 * What a generator or a spec has made of a recipe.
 *
 * @param tape its draws, as far as they were recorded
 * @param peaks if a spec has made it: each variable's largest absolute value
 * @param stoppedGrowing whether the spec allows more than the 64 MB at which it was cut short
 */
public record Input(
    Recipe recipe, Content content, Tape tape, List<Long> peaks, boolean stoppedGrowing) {
  public Input(Recipe recipe, Content content, Tape tape) {
    this(recipe, content, tape, List.of(), false);
  }

  /** Stands for the input of a generator that failed. */
  public static Input none(Recipe recipe) {
    return new Input(recipe, Content.EMPTY, Tape.EMPTY);
  }

  /** If so, its seed alone does not make it again. */
  public boolean wasEdited() {
    return recipe.isEdited() && tape.length() > 0;
  }

  public int tokens() throws IOException {
    int tokens = 0;
    boolean inToken = false;
    for (byte b : content.bytes()) {
      boolean visible = b < 0 || b > ' ';
      tokens += visible && !inToken ? 1 : 0;
      inToken = visible;
    }
    return tokens;
  }

  /** Of the content alone. */
  public long hash() throws IOException {
    long hash = content.size();
    for (byte b : content.bytes()) {
      hash = Long.rotateLeft((hash ^ b) * 0x9E3779B97F4A7C15L, 23);
    }
    return new SplittableRandom(hash).nextLong();
  }
}
