package gallop.stress;

import gallop.run.Tasks;
import gallop.warm.worker.WarmPrograms;
import gallop.warm.worker.WorkerProcess;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Future;

/**
 * A thread and a worker for each core. A worker starts when it is used, and lasts from job to job.
 */
final class Lanes implements AutoCloseable {
  private static final long PROGRESS_MS = 200;

  private final WarmPrograms programs;
  private final Runnable progress;
  private final List<WorkerProcess> workers = new ArrayList<>();

  interface Job {
    void run(WorkerProcess worker) throws IOException, InterruptedException;
  }

  Lanes(WarmPrograms programs, long count, Runnable progress) {
    this.programs = programs;
    this.progress = progress;
    for (int i = 0; i < count; i++) {
      workers.add(programs.newWorker());
    }
  }

  void startWorkers() throws IOException, InterruptedException {
    for (WorkerProcess worker : workers) {
      worker.start();
    }
  }

  /** Runs the job in each lane, and waits for them all. */
  void run(Job job) throws IOException, InterruptedException {
    List<Future<Void>> lanes = new ArrayList<>();
    try {
      for (WorkerProcess worker : workers) {
        lanes.add(
            Tasks.start(
                () -> {
                  job.run(worker);
                  return null;
                }));
      }
      for (Future<Void> lane : lanes) {
        while (!Tasks.endsWithin(lane, PROGRESS_MS)) {
          progress.run();
        }
        Tasks.await(lane);
      }
    } finally {
      lanes.forEach(lane -> lane.cancel(true));
    }
  }

  /** The one that is kept has the JIT's work behind it, which serves the shrinking. */
  WorkerProcess keepOneWorker() {
    replaceFrom(1);
    return workers.get(0);
  }

  void replaceWorkers() {
    replaceFrom(0);
  }

  private void replaceFrom(int first) {
    for (int i = first; i < workers.size(); i++) {
      workers.set(i, programs.newWorker()).close();
    }
  }

  @Override
  public void close() {
    workers.forEach(WorkerProcess::close);
  }
}
