package gallop.warm;

/**
 * A thread that one program keeps from run to run. Contestants start a thread to get a large stack,
 * and the system takes several times as long over that as a small case does.
 */
final class SpareThread extends Thread {
  private final long stackBytes;
  private final Object lock = new Object();
  // Null while this is idle. Guarded by the lock.
  private StandInThread task;

  SpareThread(long stackBytes) {
    super(null, null, "spare", stackBytes);
    this.stackBytes = stackBytes;
  }

  /** Begins the task, unless it is busy or its stack is not the size that the task asks for. */
  boolean take(StandInThread offered) {
    synchronized (lock) {
      if (task != null || offered.stackBytes() != stackBytes) {
        return false;
      }
      task = offered;
      lock.notifyAll();
      return true;
    }
  }

  boolean isBusy() {
    synchronized (lock) {
      return task != null;
    }
  }

  void awaitIdle(long mostMillis) throws InterruptedException {
    long giveUpAt = System.nanoTime() + mostMillis * 1_000_000;
    synchronized (lock) {
      while (task != null && System.nanoTime() - giveUpAt < 0) {
        lock.wait(mostMillis);
      }
    }
  }

  void awaitEndOf(StandInThread taken) throws InterruptedException {
    synchronized (lock) {
      while (taken.equals(task)) {
        lock.wait();
      }
    }
  }

  @Override
  public void run() {
    while (true) {
      try {
        perform(awaitTask());
      } catch (Throwable e) {
        // A late interrupt, or a failure of the handler itself, which a JVM ignores too.
      }
    }
  }

  private StandInThread awaitTask() throws InterruptedException {
    synchronized (lock) {
      while (task == null) {
        lock.wait();
      }
      return task;
    }
  }

  private void perform(StandInThread next) {
    try {
      setName(next.getName());
      next.perform();
    } catch (Throwable thrown) {
      getUncaughtExceptionHandler().uncaughtException(this, thrown);
    } finally {
      setUncaughtExceptionHandler(null);
      Thread.interrupted();
      synchronized (lock) {
        task = null;
        lock.notifyAll();
      }
    }
  }
}
