package gallop.warm.worker;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;

/** A pool of workers. Each lasts from batch to batch, and so keeps the JIT's work. */
public final class Workers implements AutoCloseable {
  private final WarmPrograms programs;
  private final Deque<WorkerProcess> idle = new ArrayDeque<>();
  private final Set<WorkerProcess> busy = new HashSet<>();

  public Workers(WarmPrograms programs) {
    this.programs = programs;
  }

  public WarmPrograms programs() {
    return programs;
  }

  /** Starts JVMs ahead of their first batch. The programs need not be ready. */
  public synchronized void start(long count) throws IOException, InterruptedException {
    while (idle.size() < count) {
      idle.push(programs.newWorker());
      idle.element().start();
    }
  }

  public synchronized WorkerProcess borrow() {
    WorkerProcess worker = idle.isEmpty() ? programs.newWorker() : idle.pop();
    busy.add(worker);
    return worker;
  }

  public synchronized void giveBack(WorkerProcess worker) {
    if (busy.remove(worker)) {
      idle.push(worker);
    }
  }

  public synchronized void closeBusy() {
    busy.forEach(WorkerProcess::close);
    busy.clear();
  }

  /** Ends all workers. A later batch gets a new one. */
  @Override
  public synchronized void close() {
    closeBusy();
    idle.forEach(WorkerProcess::close);
    idle.clear();
  }
}
