package gallop.warm.worker;

import gallop.problem.Role;
import gallop.run.Timekeeper;
import gallop.warm.WarmRun;
import java.io.IOException;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;

/** The worker's second thread: it ends the worker when a warm run passes its limits. */
final class Watchdog {
  private static final long TICK_MS = 20;
  private static final int MOST_BLIND_TICKS = 50;

  private final Worker worker;
  // The two runs of a dialogue take turns, and each tick is charged to the one that it finds.
  private final Map<Role, Clock> clocks = new EnumMap<>(Role.class);
  private long lastCpuMs;

  private static final class Clock {
    final WarmRun run;
    final Timekeeper timekeeper;
    final long startNanos = System.nanoTime();
    long cpuMs;

    Clock(WarmRun run, long patienceMs) {
      this.run = run;
      timekeeper = new Timekeeper(run.limits.within(patienceMs));
    }
  }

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
    lastCpuMs = cpuMs(); // Loads its classes while the heap has room for them.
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
    }
    long spentMs = cpuMs() - lastCpuMs;
    lastCpuMs += spentMs;
    Clock clock = clocks.get(run.role);
    if (clock == null || !run.equals(clock.run)) {
      long patienceMs = run.role == Role.SOLUTION ? worker.request().patienceMs() : Long.MAX_VALUE;
      clocks.put(run.role, new Clock(run, patienceMs));
      return;
    }
    clock.cpuMs += spentMs;
    long nanos = System.nanoTime() - clock.startNanos;
    if (run.flooded() || clock.timekeeper.check(clock.cpuMs, nanos / 1_000_000).isPresent()) {
      if (run.whyNotWarm().isPresent()) {
        worker.refuse(run.whyNotWarm().get());
      }
      worker.giveUpOn(run, nanos);
    }
  }

  private static long cpuMs() {
    return ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO).toMillis();
  }
}
