package gallop.warm.worker;

import gallop.draws.Tape;
import gallop.problem.Content;
import gallop.problem.Role;
import gallop.run.Execution;
import gallop.spec.Input;
import gallop.spec.Recipe;
import gallop.verdict.CaseResult;
import gallop.verdict.Outcome;
import gallop.verdict.Verdict;
import gallop.warm.NeedsFreshJvm;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/**
 * A worker's answer to a request. A result comes without its evidence, which a fresh JVM will give.
 *
 * @param trial OK if an input was only to be made, and was
 * @param last whether the worker has ended, as Java cannot stop a thread that is past its limit
 */
record Reply(Trial trial, boolean last) {
  static final CaseResult MADE = CaseResult.ofInput(new Outcome(Verdict.OK, ""), Content.EMPTY);

  private static final List<Verdict> VERDICTS = List.of(Verdict.values());
  private static final int LONGEST_TEXT = 1000;

  /** In place of a reply. The harness's end throws it. */
  static void refuse(DataOutputStream out, NeedsFreshJvm why) throws IOException {
    out.writeBoolean(false);
    out.writeUTF(why.role.orElseThrow().name());
    out.writeUTF(StringUtils.left(why.getMessage(), LONGEST_TEXT));
  }

  void writeTo(DataOutputStream out) throws IOException {
    CaseResult result = trial.result();
    out.writeBoolean(true);
    trial.input().content().writeTo(out);
    // Nobody will shrink a pass, so its draws stay behind.
    (result.verdict() == Verdict.AC ? Tape.EMPTY : trial.input().tape()).writeTo(out);
    out.writeByte(VERDICTS.indexOf(result.verdict()));
    out.writeUTF(StringUtils.left(result.outcome().message(), LONGEST_TEXT));
    out.writeLong(result.usage().map(Execution.Usage::wallNanos).orElse(-1L));
    out.writeInt(result.usage().isPresent() ? (int) result.usage().get().cpuMs() : 0);
    out.writeUTF(String.join("\n", result.notes()));
    out.writeLong(trial.nanos());
    out.writeLong(trial.referenceNanos());
    out.writeLong(trial.makingNanos());
    out.writeBoolean(last);
  }

  /** Replies come in the order of their requests, so the recipe is not sent back. */
  static Reply readFrom(DataInputStream in, Recipe recipe) throws IOException {
    if (!in.readBoolean()) {
      throw new NeedsFreshJvm(Optional.of(Role.valueOf(in.readUTF())), in.readUTF());
    }
    Input input = new Input(recipe, Content.readFrom(in), Tape.readFrom(in));
    Outcome outcome = new Outcome(VERDICTS.get(in.readByte()), in.readUTF());
    long solutionNanos = in.readLong();
    Optional<Execution.Usage> usage =
        Optional.of(new Execution.Usage(in.readInt(), solutionNanos, Optional.empty()))
            .filter(given -> solutionNanos >= 0);
    List<String> notes = List.of(StringUtils.split(in.readUTF(), '\n'));
    CaseResult result = new CaseResult(outcome, usage, notes, CaseResult.Evidence.NONE);
    return new Reply(
        new Trial(input, result, in.readLong(), in.readLong(), in.readLong()), in.readBoolean());
  }
}
