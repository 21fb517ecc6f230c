package gallop.warm;

import gallop.run.Tasks;
import java.util.Optional;
import java.util.concurrent.Future;

/**
 * Takes the place of a big-stack thread that is only ever started and joined. Its task goes to the
 * program's spare thread if that can take it, and otherwise this is an ordinary thread.
 */
public final class StandInThread extends Thread {
  private final Runnable task;
  private final long stackBytes;
  private final boolean inDefaultGroup;
  private boolean started;
  private Optional<Future<?>> spare = Optional.empty();

  public StandInThread(ThreadGroup group, Runnable task, String name, long stackBytes) {
    super(group, task, name, stackBytes);
    this.task = task;
    this.stackBytes = stackBytes;
    inDefaultGroup = group == null;
  }

  /** Thread.join is final, so the rewrite calls this in its place. */
  public static void join(Thread thread) throws InterruptedException {
    if (thread instanceof StandInThread standIn && standIn.spare.isPresent()) {
      Tasks.endsWithin(standIn.spare.get(), Long.MAX_VALUE);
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
      spare = WarmRun.current().threads.lend(this::perform, stackBytes);
    }
    if (spare.isEmpty()) {
      super.start();
    }
  }

  /** Runs the task as this thread would, and leaves nothing of it on the spare. */
  private void perform() {
    Thread host = currentThread();
    try {
      host.setName(getName());
      task.run();
    } catch (Throwable thrown) {
      host.getUncaughtExceptionHandler().uncaughtException(host, thrown);
    } finally {
      host.setUncaughtExceptionHandler(null);
    }
  }
}
