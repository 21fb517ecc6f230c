package gallop.stress.worker;

import gallop.problem.Content;
import gallop.stress.draws.Tape;
import gallop.verdict.Verdict;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * What came of a plan.
 *
 * @param input absent if the generator failed
 * @param tape the generator's draws; left out of a pass, which nobody will shrink
 * @param verdict UNCHECKED if the input was not judged
 * @param nanos how long the solution took
 * @param message why it failed, or with {@link Worker.State#UNFIT}, why it cannot run warm
 */
public record Attempt(
    Plan plan,
    Optional<Content> input,
    Tape tape,
    Verdict verdict,
    long nanos,
    String message,
    Worker.State worker) {

  private static final List<Verdict> VERDICTS = List.of(Verdict.values());
  private static final List<Worker.State> STATES = List.of(Worker.State.values());
  private static final int LONGEST_MESSAGE = 1000;

  /** An attempt that no worker has judged, and so has no time or message of a worker's. */
  public static Attempt of(Plan plan, Optional<Content> input, Tape tape, Verdict verdict) {
    return new Attempt(plan, input, tape, verdict, 0, "", Worker.State.WELL);
  }

  public static int tokens(Content input) throws IOException {
    int tokens = 0;
    boolean inToken = false;
    for (byte b : input.bytes()) {
      boolean visible = b < 0 || b > ' ';
      tokens += visible && !inToken ? 1 : 0;
      inToken = visible;
    }
    return tokens;
  }

  public boolean needsFreshJvm() {
    return worker == Worker.State.UNFIT;
  }

  /** The plan is not sent back: attempts come in the order of their plans. */
  void writeTo(DataOutputStream out) throws IOException {
    out.writeInt(input.isPresent() ? (int) input.get().size() : -1);
    out.write(input.orElse(Content.EMPTY).bytes());
    tape.writeTo(out);
    out.writeByte(VERDICTS.indexOf(verdict));
    out.writeLong(nanos);
    out.writeUTF(message.substring(0, Math.min(message.length(), LONGEST_MESSAGE)));
    out.writeByte(STATES.indexOf(worker));
  }

  static Attempt readFrom(DataInputStream in, Plan plan) throws IOException {
    int size = in.readInt();
    return new Attempt(
        plan,
        size < 0 ? Optional.empty() : Optional.of(Content.of(in.readNBytes(size))),
        Tape.readFrom(in),
        VERDICTS.get(in.readByte()),
        in.readLong(),
        in.readUTF(),
        STATES.get(in.readByte()));
  }
}
