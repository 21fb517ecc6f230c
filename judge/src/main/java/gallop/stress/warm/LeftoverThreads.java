package gallop.stress.warm;

import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinWorkerThread;

/** Waits for the threads that a program has left when its main method returns. */
final class LeftoverThreads {
  private static final long LAST_WORDS_NANOS = 100_000_000;

  private LeftoverThreads() {}

  /**
   * A JVM ends with its last user thread, or at an exit. A thread that outlasts that spoils ours.
   */
  static void await(WarmRun run) throws InterruptedException {
    long giveUpAt = System.nanoTime() + LAST_WORDS_NANOS;
    for (Thread thread = next(); thread != null; thread = next()) {
      if (!thread.isDaemon() && !run.hasExited()) {
        thread.join(10);
        giveUpAt = System.nanoTime() + LAST_WORDS_NANOS;
      } else if (System.nanoTime() - giveUpAt < 0) {
        // The JVM is over here: what a daemon thread still prints would be lost.
        run.markExit(0);
        thread.join(1);
      } else {
        run.markUnfit("leaves a thread running");
        return;
      }
    }
  }

  /** A user thread if there is one, else a daemon, else null. */
  private static Thread next() {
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
        && !(thread instanceof ForkJoinWorkerThread worker
            && worker.getPool().equals(ForkJoinPool.commonPool()));
  }
}
