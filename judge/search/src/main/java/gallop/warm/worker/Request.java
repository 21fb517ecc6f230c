package gallop.warm.worker;

import gallop.draws.Draws;
import gallop.draws.Tape;
import gallop.problem.Content;
import gallop.spec.Recipe;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What a worker is asked to do: make an input, judge one, or both.
 *
 * @param given the input to judge, if it is made already
 * @param patienceMs a time limit for the solution, where that is less than its own
 */
record Request(Recipe recipe, Optional<Content> given, boolean judged, long patienceMs) {
  private static final List<Draws.Mode> MODES = List.of(Draws.Mode.values());

  /** A shape is not sent, as the harness makes such inputs itself. */
  void writeTo(DataOutputStream out) throws IOException {
    out.writeLong(recipe.run());
    out.writeInt(recipe.seed());
    out.writeByte(MODES.indexOf(recipe.mode()));
    recipe.script().writeTo(out);
    out.writeShort(recipe.reach().size());
    for (long reach : recipe.reach()) {
      out.writeLong(reach);
    }
    out.writeBoolean(given.isPresent());
    given.orElse(Content.EMPTY).writeTo(out);
    out.writeBoolean(judged);
    out.writeLong(patienceMs);
  }

  static Request readFrom(DataInputStream in) throws IOException {
    Recipe recipe =
        new Recipe(
            in.readLong(),
            in.readInt(),
            MODES.get(in.readByte()),
            Tape.readFrom(in),
            readReach(in),
            Optional.empty());
    boolean isGiven = in.readBoolean();
    Content given = Content.readFrom(in);
    return new Request(
        recipe, isGiven ? Optional.of(given) : Optional.empty(), in.readBoolean(), in.readLong());
  }

  private static List<Long> readReach(DataInputStream in) throws IOException {
    List<Long> reach = new ArrayList<>();
    for (int left = in.readShort(); left > 0; left--) {
      reach.add(in.readLong());
    }
    return reach;
  }
}
