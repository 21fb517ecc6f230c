package gallop.search;

import gallop.problem.Role;
import gallop.spec.Recipe;
import gallop.trial.Trial;
import gallop.warm.NeedsFreshJvm;
import gallop.warm.worker.WorkerProcess;
import gallop.warm.worker.Workers;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Runs batches in workers for as long as those can be trusted, and then in fresh JVMs. */
public final class WarmRunner implements Runner {
  private final Workers workers;
  private final FreshRunner fresh;
  private final Consumer<String> notes;
  private volatile boolean trusted = true;

  public WarmRunner(Workers workers, FreshRunner fresh, Consumer<String> notes) {
    this.workers = workers;
    this.fresh = fresh;
    this.notes = notes;
    workers.programs().whyNotWarm().forEach(why -> note(why, " for it"));
  }

  @Override
  public void run(List<Recipe> batch, Trial.Receiver receiver)
      throws IOException, InterruptedException {
    if (!trusted) {
      fresh.run(batch, receiver);
      return;
    }
    WorkerProcess worker = workers.borrow();
    try {
      worker.run(batch, receiver);
    } finally {
      workers.giveBack(worker);
    }
  }

  @Override
  public boolean isSureOf(Trial failure) {
    return !trusted && fresh.isSureOf(failure);
  }

  @Override
  public boolean isWarm() {
    return trusted;
  }

  @Override
  public void fallBack(NeedsFreshJvm why) throws IOException {
    // Fresh runs have a roomier worker for the generator, where its draws are still recorded.
    Optional<Role> alone = why.role.filter(role -> !(why.outOfRoom && role == Role.GENERATOR));
    if (alone.isPresent()) {
      workers.programs().goFresh(alone.get(), why.getMessage());
    } else {
      trusted = false;
    }
    workers.close();
    note(why.getMessage(), alone.isPresent() ? " for it" : "");
  }

  private void note(String why, String forWhom) {
    notes.accept(why + "; going on with fresh JVMs" + forWhom + ", which are slower");
  }

  @Override
  public void cancel() {
    workers.closeBusy();
  }
}
