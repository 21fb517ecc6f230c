package gallop.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;

/**
 * Notes a JVM's own CPU time as it runs and at its end, where the harness cannot ask for that. Like
 * {@link Launcher}, this one class file is copied beside the program's.
 */
final class Pulse implements Runnable {
  private final OutputStream record;

  private Pulse(OutputStream record) {
    this.record = record;
  }

  static void start(OutputStream record) {
    // Outside the program's group, where Thread.activeCount() would count it.
    Thread beating =
        new Thread(Thread.currentThread().getThreadGroup().getParent(), new Pulse(record));
    beating.setDaemon(true);
    beating.start();
    Runtime.getRuntime().addShutdownHook(new Thread(new Pulse(record)));
  }

  @Override
  public void run() {
    try {
      beat();
      while (Thread.currentThread().isDaemon()) {
        Thread.sleep(50);
        beat();
      }
    } catch (IOException | InterruptedException | OutOfMemoryError e) {
      // The wall clock still ends the run.
    }
  }

  private void beat() throws IOException {
    Duration used = ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO);
    record.write("cpu ".concat(Long.toString(used.toMillis())).concat("\n").getBytes(UTF_8));
  }
}
