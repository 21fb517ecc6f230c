package gallop.search;

import gallop.run.Scratch;
import gallop.run.Tasks;
import gallop.run.Workspace;
import gallop.spec.Input;
import gallop.spec.Recipe;
import gallop.trial.Trial;
import gallop.verdict.Cause;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;

/** Has oracles examine each input, with a new JVM for each untouched program. */
public final class FreshRunner implements Runner {
  private final Scratch scratch;
  private final Inputs inputs;
  private final List<Oracle> oracles;
  private final boolean oneAtATime;
  private final Semaphore turns;

  /** With oneAtATime, the other inputs can only be made while one is examined. */
  public FreshRunner(Scratch scratch, Inputs inputs, List<Oracle> oracles, boolean oneAtATime) {
    this.scratch = scratch;
    this.inputs = inputs;
    this.oracles = oracles;
    this.oneAtATime = oneAtATime;
    turns = new Semaphore(oneAtATime ? 1 : Integer.MAX_VALUE);
  }

  Inputs inputs() {
    return inputs;
  }

  @Override
  public void run(List<Recipe> batch, Trial.Receiver receiver)
      throws IOException, InterruptedException {
    receiver.take(examine(inputs.make(batch.get(0))));
  }

  /** A program that is out of time may only have been slowed by the runs beside it. */
  @Override
  public boolean isSureOf(Trial failure) {
    return failure.cause() != Cause.Plain.TIMEOUT || oneAtATime;
  }

  Trial judge(Input input) throws IOException, InterruptedException {
    return examine(Trial.of(input));
  }

  /** Does a trial again, with the generator's part if that may have been warm. */
  Trial repeat(Trial earlier) throws IOException, InterruptedException {
    Input input = earlier.input();
    if (earlier.endedEarly() && input.content().size() == 0) {
      return examine(inputs.make(input.recipe()));
    } else if (!inputs.needsRepeating(input.recipe())) {
      return judge(input);
    }
    // The generator nearly always prints the same again, so the judging need not wait for it.
    Future<Trial> making = Tasks.start(() -> inputs.make(input.recipe()));
    try {
      Trial again = judge(input);
      Trial made = Tasks.await(making);
      return made.input().content().sameAs(input.content()) ? again : examine(made);
    } finally {
      making.cancel(true);
    }
  }

  /** An input that has come without a record of its draws is made again to get one. */
  Input withDraws(Input input) throws IOException, InterruptedException {
    if (input.tape().length() > 0 || !inputs.canRecord()) {
      return input;
    }
    Input again = inputs.record(input.recipe()).orElse(input);
    return again.content().sameAs(input.content()) ? again : input;
  }

  private Trial examine(Trial made) throws IOException, InterruptedException {
    Workspace workspace = scratch.newWorkspace();
    Trial trial = made;
    turns.acquire();
    try {
      for (Oracle oracle : oracles) {
        trial = trial.endedEarly() ? trial : oracle.examine(trial, workspace);
      }
    } finally {
      turns.release();
    }
    // A failure is shown and saved later, so its files stay until the scratch folder goes.
    if (trial.passes()) {
      workspace.close();
    }
    return trial;
  }
}
