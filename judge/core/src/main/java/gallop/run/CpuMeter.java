package gallop.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;

/**
 * Notes a JVM's CPU time while it runs and when it ends, where the harness cannot measure it. Like
 * {@link Launcher}, this one class file is copied beside the program's.
 */
final class CpuMeter implements Runnable {
  private final OutputStream record;

  private CpuMeter(OutputStream record) {
    this.record = record;
  }

  static void start(OutputStream record) {
    // Outside the program's group, where Thread.activeCount() would count it.
    Thread noting =
        new Thread(Thread.currentThread().getThreadGroup().getParent(), new CpuMeter(record));
    noting.setDaemon(true);
    noting.start();
    Runtime.getRuntime().addShutdownHook(new Thread(new CpuMeter(record)));
  }

  @Override
  public void run() {
    try {
      noteTime();
      while (Thread.currentThread().isDaemon()) {
        Thread.sleep(50);
        noteTime();
      }
    } catch (IOException | InterruptedException | OutOfMemoryError e) {
      // The wall clock still ends the run.
    }
  }

  private void noteTime() throws IOException {
    Duration used = ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO);
    record.write("cpu ".concat(Long.toString(used.toMillis())).concat("\n").getBytes(UTF_8));
  }
}
