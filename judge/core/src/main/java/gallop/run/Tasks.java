package gallop.run;

import java.io.IOException;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Background threads that never keep the harness alive, and whose failures reach the caller. */
public final class Tasks {
  private static final ExecutorService POOL = Executors.newCachedThreadPool(Tasks::newThread);

  private static volatile boolean daemons = true;

  private Tasks() {}

  /** For a worker, where an interactor runs in a task and its threads would be daemons too. */
  public static void useUserThreads() {
    daemons = false;
  }

  /** A warm run takes the threads of its group for the program's, so each has a group apart. */
  private static Thread newThread(Runnable work) {
    ThreadGroup root = Thread.currentThread().getThreadGroup();
    while (root.getParent() != null) {
      root = root.getParent();
    }
    Thread thread = new Thread(new ThreadGroup(root, "task"), work);
    thread.setDaemon(daemons);
    return thread;
  }

  public static <T> Future<T> start(Callable<T> work) {
    return POOL.submit(work);
  }

  /** Returns the task's result, or throws what it threw. */
  public static <T> T await(Future<T> task) throws IOException, InterruptedException {
    try {
      return task.get();
    } catch (ExecutionException e) {
      throw ExceptionUtils.asRuntimeException(e.getCause()); // It throws the cause as it is.
    }
  }

  /** Waits a while, and returns whether the task has ended, well or not. */
  public static boolean endsWithin(Future<?> task, long millis) throws InterruptedException {
    try {
      task.get(millis, TimeUnit.MILLISECONDS);
      return true;
    } catch (ExecutionException | TimeoutException e) {
      return task.isDone();
    }
  }
}
