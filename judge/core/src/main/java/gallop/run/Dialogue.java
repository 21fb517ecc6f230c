package gallop.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import gallop.problem.Content;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.concurrent.Future;
import java.util.function.Predicate;
import org.apache.commons.io.IOUtils;

/**
 * One conversation between a solution and an interactor. Every byte passes through the harness, so
 * it can be shown, and so that neither side learns of the other's end before the harness does.
 *
 * @param interactorEndedFirst whether it ended without having seen the end of the solution's output
 * @param interactorWasBusy whether it was still at work when the solution ended
 */
public record Dialogue(
    Execution solution,
    Execution interactor,
    boolean interactorEndedFirst,
    boolean interactorWasBusy,
    HeadAndTail transcript) {
  public static Dialogue hold(
      InteractiveProgram solution,
      Limits limits,
      InteractiveProgram interactor,
      List<String> arguments,
      Limits interactorLimits,
      Predicate<Execution> accepts,
      Workspace workspace)
      throws IOException, InterruptedException {
    Transcript transcript = new Transcript();
    try (RunningProgram judge = interactor.start(arguments, workspace);
        RunningProgram player = solution.start(List.of(), workspace)) {
      Relay fromJudge = new Relay(player.stdin(), transcript, "interactor: ");
      Relay fromPlayer = new Relay(judge.stdin(), transcript, "solution:   ");
      judge.sendOutputTo(fromJudge);
      player.sendOutputTo(fromPlayer);

      Future<Execution> judging =
          Tasks.start(
              () -> {
                try (fromJudge) {
                  Execution run = judge.await(interactorLimits, () -> false, () -> Content.EMPTY);
                  if (!accepts.test(run)) {
                    player.kill();
                  }
                  return run;
                }
              });
      Execution played =
          player.await(limits, () -> fromPlayer.size > limits.outputBytes(), () -> Content.EMPTY);
      // A solution that is told it is wrong often dies before the interactor has finished saying
      // so. However long that takes, the interactor hears of the end only once it has gone idle.
      boolean busy = judge.isWorking();
      boolean working = busy && played.ending() != Execution.Ending.WALL_LIMIT;
      while (working) {
        working = judge.isWorking();
      }
      boolean endedFirst = judge.hasEnded();
      fromPlayer.close();
      if (!played.succeeded()) {
        judge.kill();
      }
      return new Dialogue(played, Tasks.await(judging), endedFirst, busy, transcript.text);
    }
  }

  /** Both sides' lines in the order in which they were sent, each behind its side's mark. */
  private static final class Transcript {
    private final HeadAndTail text = new HeadAndTail();
    private String midLineOf = "";

    synchronized void add(String mark, byte[] bytes, int offset, int length) throws IOException {
      for (int i = offset; i < offset + length; i++) {
        if (!midLineOf.equals(mark)) {
          text.write(((midLineOf.isEmpty() ? "" : "\n") + mark).getBytes(UTF_8));
        }
        text.write(bytes[i]);
        midLineOf = bytes[i] == '\n' ? "" : mark;
      }
    }
  }

  /** Passes one side's output on. Once the other side has ended, it is dropped. */
  private static final class Relay extends OutputStream {
    private final OutputStream listener;
    private final Transcript transcript;
    private final String mark;
    private volatile long size;

    Relay(OutputStream listener, Transcript transcript, String mark) {
      this.listener = listener;
      this.transcript = transcript;
      this.mark = mark;
    }

    @Override
    public void write(int b) throws IOException {
      write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
      size += length;
      transcript.add(mark, bytes, offset, length);
      try {
        listener.write(bytes, offset, length);
        listener.flush();
      } catch (IOException e) {
        // The listener has ended, and its own result says how.
      }
    }

    @Override
    public void close() {
      IOUtils.closeQuietly(listener);
    }
  }
}
