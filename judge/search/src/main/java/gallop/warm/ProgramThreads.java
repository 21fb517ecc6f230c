package gallop.warm;

import gallop.run.Tasks;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.concurrent.Future;

/**
 * The threads of one program: those that are left when its main returns, and a spare one that it
 * keeps from run to run. Contestants start a thread to get a large stack, and the system takes
 * several times as long over that as a small case does.
 */
final class ProgramThreads {
  private static final long LAST_WORDS_NANOS = 100_000_000;

  private final Thread main = Thread.currentThread();
  // Null until the program first asks for a large stack, whose size it then keeps.
  private ExecutorService spare;
  private volatile Thread spareThread;
  private long spareBytes;
  private Future<?> spareTask = CompletableFuture.completedFuture(null);

  /** By its type, the other programs in a worker know that it is none of theirs. */
  private static final class Spare extends Thread {
    Spare(Runnable work, long stackBytes) {
      super(null, work, "spare", stackBytes);
    }
  }

  /**
   * Gives the task to the spare thread, if that is free and has the right stack. Only the main
   * thread is served, so that no task can begin after main has returned.
   */
  Optional<Future<?>> lend(Runnable task, long stackBytes) {
    if (!Thread.currentThread().equals(main) || !spareTask.isDone()) {
      return Optional.empty();
    } else if (spare == null) {
      spare = Executors.newSingleThreadExecutor(work -> spareThread = new Spare(work, stackBytes));
      spareBytes = stackBytes;
    } else if (stackBytes != spareBytes) {
      return Optional.empty();
    }
    spareTask = spare.submit(task);
    return Optional.of(spareTask);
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

  private void awaitEnd(Thread thread, long mostMillis) throws InterruptedException {
    if (thread instanceof Spare) {
      Tasks.endsWithin(spareTask, mostMillis);
    } else {
      thread.join(mostMillis);
    }
  }

  /** A user thread if there is one, else a daemon, else null. */
  private Thread next() {
    // The spare comes first: until it is idle it may start threads that the count would miss.
    if (!spareTask.isDone()) {
      return spareThread;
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
        && !(thread instanceof Spare)
        && !(thread instanceof ForkJoinWorkerThread worker
            && worker.getPool().equals(ForkJoinPool.commonPool()));
  }
}
