package gallop.warm;

import java.util.Optional;

/**
 * Takes the place of a big-stack thread that is only ever started and joined. Its task goes to the
 * program's {@link SpareThread} if that can take it, and otherwise this is an ordinary thread.
 */
public final class StandInThread extends Thread {
  private final Runnable task;
  private final long stackBytes;
  private final boolean inDefaultGroup;
  private boolean started;
  private Optional<SpareThread> spare = Optional.empty();

  public StandInThread(ThreadGroup group, Runnable task, String name, long stackBytes) {
    super(group, task, name, stackBytes);
    this.task = task;
    this.stackBytes = stackBytes;
    inDefaultGroup = group == null;
  }

  /** Thread.join is final, so the rewrite calls this in its place. */
  public static void join(Thread thread) throws InterruptedException {
    if (thread instanceof StandInThread standIn && standIn.spare.isPresent()) {
      standIn.spare.get().awaitEndOf(standIn);
    } else {
      thread.join();
    }
  }

  @Override
  public synchronized void start() {
    if (started) {
      throw new IllegalThreadStateException();
    }
    started = true;
    if (inDefaultGroup && task != null) {
      spare = WarmRun.current().threads.lend(this);
    }
    if (spare.isEmpty()) {
      super.start();
    }
  }

  long stackBytes() {
    return stackBytes;
  }

  void perform() {
    task.run();
  }
}
