package gallop.warm.worker;

import gallop.input.Recipe;
import gallop.problem.Role;
import gallop.run.Limits;
import gallop.run.Timekeeper;
import gallop.warm.WarmRun;
import java.io.IOException;
import java.time.Duration;

/** The worker's second thread: it ends the worker when a warm run passes its limits. */
final class Watchdog {
  private static final long TICK_MS = 20;
  private static final int MOST_BLIND_TICKS = 50;
  // Edited draws or a spec can lead a helper far outside what it was written for; such a run is
  // left out.
  private static final long HELPER_PATIENCE_ON_EDITS_MS = 1000;

  private final Worker worker;
  private WarmRun watched;
  private Timekeeper timekeeper;
  private long startNanos;
  private long startCpuMs;

  private Watchdog(Worker worker) {
    this.worker = worker;
  }

  /** It runs outside the main thread's group, where programs' threads are counted. */
  static void start(Worker worker) {
    Thread thread =
        new Thread(
            Thread.currentThread().getThreadGroup().getParent(),
            new Watchdog(worker)::watch,
            "watchdog");
    thread.setDaemon(true);
    thread.start();
  }

  private void watch() {
    Runtime runtime = Runtime.getRuntime();
    int blindTicks = 0;
    startCpuMs = cpuMs(); // Loads its classes while the heap has room for them.
    while (true) {
      try {
        Thread.sleep(TICK_MS);
        worker.flush();
        look();
        blindTicks = 0;
      } catch (OutOfMemoryError e) {
        // The program has filled the heap and is about to find out, unless it catches that too.
        if (++blindTicks > MOST_BLIND_TICKS) {
          runtime.halt(1);
        }
      } catch (IOException | InterruptedException | RuntimeException | LinkageError e) {
        runtime.halt(1);
      }
    }
  }

  private void look() throws IOException {
    WarmRun run = WarmRun.current();
    if (run == null) {
      return;
    } else if (!run.equals(watched)) {
      watched = run;
      timekeeper = new Timekeeper(limits(run));
      startNanos = System.nanoTime();
      startCpuMs = cpuMs();
      return;
    }
    long nanos = System.nanoTime() - startNanos;
    if (run.flooded() || timekeeper.check(cpuMs() - startCpuMs, nanos / 1_000_000).isPresent()) {
      if (run.whyNotWarm().isPresent()) {
        worker.refuse(run.whyNotWarm().get());
      }
      worker.giveUpOn(run, nanos);
    }
  }

  private Limits limits(WarmRun run) {
    long patience = run.role == Role.SOLUTION ? worker.request().patienceMs() : Long.MAX_VALUE;
    Recipe recipe = worker.request().recipe();
    if (run.role.precedesSolution() && (recipe.isEdited() || !recipe.reach().isEmpty())) {
      patience = HELPER_PATIENCE_ON_EDITS_MS;
    }
    return run.limits.within(patience);
  }

  private static long cpuMs() {
    return ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO).toMillis();
  }
}
