package gallop.warm.worker;

import gallop.input.Input;
import gallop.input.Recipe;
import gallop.input.draws.Tape;
import gallop.problem.Content;
import gallop.run.Execution;
import gallop.verdict.CaseResult;
import gallop.verdict.Judgement;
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
 * @param result none if an input was only to be made, and was
 * @param nanos how long the judging took
 * @param last whether the worker has ended, as Java cannot stop a thread that is past its limit
 */
record Reply(Input input, Optional<CaseResult> result, long nanos, boolean last) {
  private static final List<Verdict> VERDICTS = List.of(Verdict.values());
  private static final int LONGEST_TEXT = 1000;

  /** In place of a reply. The harness's end throws it. */
  static void refuse(DataOutputStream out, String whyNotWarm) throws IOException {
    out.writeBoolean(false);
    out.writeUTF(StringUtils.left(whyNotWarm, LONGEST_TEXT));
  }

  void writeTo(DataOutputStream out) throws IOException {
    out.writeBoolean(true);
    input.content().writeTo(out);
    input.tape().writeTo(out);
    out.writeLong(nanos);
    out.writeBoolean(last);
    out.writeBoolean(result.isPresent());
    if (result.isPresent()) {
      out.writeByte(VERDICTS.indexOf(result.get().verdict()));
      out.writeUTF(StringUtils.left(result.get().judgement().message(), LONGEST_TEXT));
      out.writeLong(result.get().usage().map(Execution.Usage::wallNanos).orElse(-1L));
      out.writeUTF(String.join("\n", result.get().notes()));
    }
  }

  /** Replies come in the order of their requests, so the recipe is not sent back. */
  static Reply readFrom(DataInputStream in, Recipe recipe) throws IOException {
    if (!in.readBoolean()) {
      throw new NeedsFreshJvm(in.readUTF());
    }
    Input input = new Input(recipe, Content.readFrom(in), Tape.readFrom(in));
    long nanos = in.readLong();
    boolean last = in.readBoolean();
    if (!in.readBoolean()) {
      return new Reply(input, Optional.empty(), nanos, last);
    }
    Judgement judgement = new Judgement(VERDICTS.get(in.readByte()), in.readUTF());
    long solutionNanos = in.readLong();
    Optional<Execution.Usage> usage =
        solutionNanos < 0
            ? Optional.empty()
            : Optional.of(Execution.Usage.ofWarmRun(solutionNanos));
    List<String> notes = List.of(StringUtils.split(in.readUTF(), '\n'));
    return new Reply(
        input,
        Optional.of(new CaseResult(judgement, usage, notes, CaseResult.Evidence.NONE)),
        nanos,
        last);
  }
}
