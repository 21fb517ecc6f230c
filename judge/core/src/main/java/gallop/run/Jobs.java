package gallop.run;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Runs jobs side by side, and hands over their results in the order in which they were given. */
public final class Jobs<T> implements AutoCloseable {
  private static final long PROGRESS_MS = 200;

  private final ExecutorService threads;
  private final int mostPending;
  private final Queue<Future<T>> pending = new ArrayDeque<>();
  private long progressNanos = System.nanoTime();

  /**
   * Takes how many run at a time.
   *
   * @param lead how many jobs for each thread may be given before the first result is taken
   */
  public Jobs(int atOnce, int lead) {
    threads = Executors.newFixedThreadPool(atOnce);
    mostPending = atOnce * lead;
  }

  public boolean hasRoom() {
    return pending.size() < mostPending;
  }

  public boolean isEmpty() {
    return pending.isEmpty();
  }

  public void submit(Callable<T> job) {
    pending.add(threads.submit(job));
  }

  /** Returns the next result, or throws what its job threw. Progress is shown now and then. */
  public T take(Runnable progress) throws IOException, InterruptedException {
    do {
      if (System.nanoTime() - progressNanos >= PROGRESS_MS * 1_000_000) {
        progressNanos = System.nanoTime();
        progress.run();
      }
    } while (!Tasks.endsWithin(pending.element(), PROGRESS_MS));
    return Tasks.await(pending.remove());
  }

  /** Drops the jobs that are left, and interrupts those that have begun. */
  @Override
  public void close() {
    threads.shutdownNow();
  }
}
