package gallop.warm;

import java.util.Optional;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinWorkerThread;

/** The threads of one program: its spare one, and those that are left when its main returns. */
final class ProgramThreads {
  private static final long LAST_WORDS_NANOS = 100_000_000;

  private final Thread main = Thread.currentThread();
  private Optional<SpareThread> spare = Optional.empty();

  /** Only the main thread is served, so once main has returned an idle spare stays idle. */
  Optional<SpareThread> lend(StandInThread task) {
    if (!Thread.currentThread().equals(main)) {
      return Optional.empty();
    } else if (spare.isEmpty()) {
      SpareThread first = new SpareThread(task.stackBytes());
      first.start();
      spare = Optional.of(first);
    }
    return spare.get().take(task) ? spare : Optional.empty();
  }

  /**
   * A JVM ends with its last user thread, or at an exit. A thread that outlasts that spoils ours.
   */
  void awaitLeftovers(WarmRun run) throws InterruptedException {
    long giveUpAt = System.nanoTime() + LAST_WORDS_NANOS;
    for (Thread thread = next(); thread != null; thread = next()) {
      if (!thread.isDaemon() && !run.hasExited()) {
        awaitEnd(thread, 10);
        giveUpAt = System.nanoTime() + LAST_WORDS_NANOS;
      } else if (System.nanoTime() - giveUpAt < 0) {
        // The JVM is over here: what a daemon thread still prints would be lost.
        run.markExit(0);
        awaitEnd(thread, 1);
      } else {
        run.markUnfit("leaves a thread running");
        return;
      }
    }
  }

  private static void awaitEnd(Thread thread, long mostMillis) throws InterruptedException {
    if (thread instanceof SpareThread busy) {
      busy.awaitIdle(mostMillis);
    } else {
      thread.join(mostMillis);
    }
  }

  /** A user thread if there is one, else a daemon, else null. */
  private Thread next() {
    // The spare comes first: until it is idle it may start threads that the count would miss.
    if (spare.isPresent() && spare.get().isBusy()) {
      return spare.get();
    }
    int count = Thread.activeCount();
    if (count == 1) {
      return null;
    }
    Thread[] threads = new Thread[count + 8];
    Thread found = null;
    for (int i = Thread.enumerate(threads) - 1; i >= 0; i--) {
      if (isTheProgramsOwn(threads[i]) && (found == null || found.isDaemon())) {
        found = threads[i];
      }
    }
    return found;
  }

  /** The common pool's threads are the JDK's, and keep nothing of a run. */
  private static boolean isTheProgramsOwn(Thread thread) {
    return !thread.equals(Thread.currentThread())
        && !(thread instanceof SpareThread)
        && !(thread instanceof ForkJoinWorkerThread worker
            && worker.getPool().equals(ForkJoinPool.commonPool()));
  }
}
