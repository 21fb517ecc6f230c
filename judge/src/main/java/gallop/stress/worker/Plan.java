package gallop.stress.worker;

import gallop.problem.Content;
import gallop.stress.draws.Draws;
import gallop.stress.draws.Tape;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.SplittableRandom;

/**
 * How to make one input, and how far to go with it.
 *
 * @param run its number in the search
 * @param seed the generator's first argument
 * @param script draws that replace the generator's first ones
 * @param mostTokens an input with more is made but not judged
 * @param patienceMs a time limit for each program, where that is less than its own
 */
public record Plan(
    long run, int seed, Draws.Mode mode, Tape script, int mostTokens, long patienceMs) {
  public static final int ANY_SIZE = Integer.MAX_VALUE;
  public static final int UNJUDGED = -1;
  public static final long PATIENT = Long.MAX_VALUE;

  private static final int EDGE_EVERY = 3;
  private static final List<Draws.Mode> MODES = List.of(Draws.Mode.values());

  /** The seed is scrambled: Random's first draws are nearly alike for seeds that count upward. */
  public static Plan of(long searchSeed, long run, boolean edges) {
    long stream = new SplittableRandom(searchSeed).nextLong();
    int seed = new SplittableRandom(stream + run).nextInt() >>> 1;
    boolean pushed = edges && run % EDGE_EVERY == EDGE_EVERY - 1;
    return new Plan(
        run, seed, pushed ? Draws.Mode.EDGES : Draws.Mode.NATURAL, Tape.EMPTY, ANY_SIZE, PATIENT);
  }

  public boolean isEdited() {
    return mode != Draws.Mode.NATURAL || script.length() > 0;
  }

  public Plan unedited() {
    return new Plan(run, seed, Draws.Mode.NATURAL, Tape.EMPTY, mostTokens, patienceMs);
  }

  public Plan upTo(int tokens) {
    return new Plan(run, seed, mode, script, tokens, patienceMs);
  }

  public boolean wantsVerdictOn(Content input) throws IOException {
    return mostTokens == ANY_SIZE
        || (mostTokens != UNJUDGED && Attempt.tokens(input) <= mostTokens);
  }

  void writeTo(DataOutputStream out) throws IOException {
    out.writeLong(run);
    out.writeInt(seed);
    out.writeByte(MODES.indexOf(mode));
    script.writeTo(out);
    out.writeInt(mostTokens);
    out.writeLong(patienceMs);
  }

  static Plan readFrom(DataInputStream in) throws IOException {
    return new Plan(
        in.readLong(),
        in.readInt(),
        MODES.get(in.readByte()),
        Tape.readFrom(in),
        in.readInt(),
        in.readLong());
  }
}
