package gallop.warm.worker;

import gallop.draws.Tape;
import gallop.problem.Content;
import gallop.problem.Role;
import gallop.run.Execution;
import gallop.spec.Input;
import gallop.spec.Recipe;
import gallop.trial.Trial;
import gallop.verdict.CaseResult;
import gallop.verdict.Cause;
import gallop.verdict.Note;
import gallop.verdict.Outcome;
import gallop.verdict.Place;
import gallop.verdict.Verdict;
import gallop.warm.NeedsFreshJvm;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/**
 * A worker's answer to a request. A result comes without its evidence, which a fresh JVM will give.
 *
 * @param last whether the worker has ended, as Java cannot stop a thread that is past its limit
 */
record Reply(Trial trial, boolean last) {
  private static final List<Verdict> VERDICTS = List.of(Verdict.values());
  private static final List<Cause.Plain> CAUSES = List.of(Cause.Plain.values());
  private static final int THROWN = -1;
  private static final int EXIT_CODE = -2;
  private static final int LONGEST_TEXT = 1000;

  /** In place of a reply. The harness's end throws it. */
  static void refuse(DataOutputStream out, NeedsFreshJvm why) throws IOException {
    out.writeBoolean(false);
    out.writeUTF(why.role.orElseThrow().name());
    out.writeBoolean(why.outOfRoom);
    out.writeUTF(StringUtils.left(why.getMessage(), LONGEST_TEXT));
  }

  void writeTo(DataOutputStream out) throws IOException {
    CaseResult result = trial.result();
    out.writeBoolean(true);
    trial.input().content().writeTo(out);
    // Nobody will shrink a pass, so its draws stay behind.
    (result.verdict() == Verdict.AC ? Tape.EMPTY : trial.input().tape()).writeTo(out);
    write(result.outcome(), out);
    out.writeLong(result.usage().map(Execution.Usage::wallNanos).orElse(-1L));
    out.writeInt(result.notes().size());
    for (Note note : result.notes()) {
      out.writeUTF(note.text());
      out.writeBoolean(note.isWarning());
    }
    out.writeLong(trial.nanos());
    out.writeBoolean(last);
  }

  /** Replies come in the order of their requests, so the recipe is not sent back. */
  static Reply readFrom(DataInputStream in, Recipe recipe) throws IOException {
    if (!in.readBoolean()) {
      throw new NeedsFreshJvm(
          Optional.of(Role.valueOf(in.readUTF())), in.readBoolean(), in.readUTF());
    }
    Input input = new Input(recipe, Content.readFrom(in), Tape.readFrom(in));
    Outcome outcome = readOutcome(in);
    long solutionNanos = in.readLong();
    Optional<Execution.Usage> usage =
        solutionNanos < 0
            ? Optional.empty()
            : Optional.of(Execution.Usage.ofWarmRun(solutionNanos));
    List<Note> notes = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      notes.add(new Note(in.readUTF(), in.readBoolean()));
    }
    CaseResult result = new CaseResult(outcome, usage, notes, CaseResult.Evidence.NONE);
    return new Reply(new Trial(input, result, in.readLong()), in.readBoolean());
  }

  private static void write(Outcome outcome, DataOutputStream out) throws IOException {
    out.writeByte(VERDICTS.indexOf(outcome.verdict()));
    out.writeUTF(StringUtils.left(outcome.message(), LONGEST_TEXT));
    if (outcome.cause() instanceof Cause.Thrown thrown) {
      out.writeByte(THROWN);
      out.writeUTF(StringUtils.left(thrown.type(), LONGEST_TEXT));
    } else if (outcome.cause() instanceof Cause.ExitCode exit) {
      out.writeByte(EXIT_CODE);
      out.writeInt(exit.code());
    } else {
      out.writeByte(CAUSES.indexOf(outcome.cause()));
    }
    out.writeByte(outcome.places().size());
    for (Place place : outcome.places()) {
      out.writeUTF(place.file());
      out.writeInt(place.line());
    }
  }

  private static Outcome readOutcome(DataInputStream in) throws IOException {
    Verdict verdict = VERDICTS.get(in.readByte());
    String message = in.readUTF();
    int kind = in.readByte();
    Cause cause =
        switch (kind) {
          case THROWN -> new Cause.Thrown(in.readUTF());
          case EXIT_CODE -> new Cause.ExitCode(in.readInt());
          default -> CAUSES.get(kind);
        };
    List<Place> places = new ArrayList<>();
    for (int left = in.readByte(); left > 0; left--) {
      places.add(new Place(in.readUTF(), in.readInt()));
    }
    return new Outcome(verdict, message, cause, places, Optional.empty());
  }
}
