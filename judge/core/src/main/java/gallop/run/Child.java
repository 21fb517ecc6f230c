package gallop.run;

import gallop.problem.Content;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;

/**
 * One running process. Closing it ends the process and all that it started. It runs under
 * supervise.sh, except on Windows and when a worker starts it. A worker's child stays in the
 * worker's process group.
 */
public final class Child implements RunningProgram {
  private static final long TICK_MS = 25;
  // Only a process that has left its group can hold a pipe open for longer than this.
  private static final long DRAIN_MS = 5000;

  private final Path record;
  private final boolean supervised;
  // This is supervise.sh if the run is supervised, and otherwise the program itself.
  private final Process supervisor;
  private final long startNanos;
  private final HeadAndTail stderr = new HeadAndTail();
  private final List<Future<Long>> pumps = new CopyOnWriteArrayList<>();
  private volatile Optional<Long> peakAtKillKb = Optional.empty();
  private volatile Optional<ProcessHandle> process;

  /** Starts the builder's command. The record is a path in the scratch folder that ends in .run. */
  public Child(Scratch scratch, Path record, ProcessBuilder builder) throws IOException {
    this.record = record;
    supervised = !scratch.supervisor().isEmpty();
    if (supervised) {
      List<String> command = new ArrayList<>(scratch.supervisor());
      command.add(record.toString());
      command.addAll(builder.command());
      builder.command(command);
    }
    startNanos = System.nanoTime();
    supervisor = supervised ? builder.start() : scratch.start(builder);
    process = supervised ? Optional.empty() : Optional.of(supervisor.toHandle());
    pump(supervisor.getErrorStream(), stderr);
  }

  @Override
  public OutputStream stdin() {
    return supervisor.getOutputStream();
  }

  public InputStream stdout() {
    return supervisor.getInputStream();
  }

  @Override
  public void sendOutputTo(OutputStream target) {
    pump(stdout(), target);
  }

  private void pump(InputStream from, OutputStream to) {
    pumps.add(
        Tasks.start(
            () -> {
              try (from) {
                return IOUtils.copyLarge(from, to);
              }
            }));
  }

  @Override
  public Execution await(Limits limits, BooleanSupplier flooded, IOSupplier<Content> output)
      throws IOException, InterruptedException {
    Timekeeper timekeeper = new Timekeeper(limits);
    Optional<Execution.Ending> stop = Optional.empty();
    long cpuMs = 0;
    while (stop.isEmpty() && !supervisor.waitFor(TICK_MS, TimeUnit.MILLISECONDS)) {
      cpuMs = Math.max(cpuMs, cpuSoFarMs());
      stop =
          flooded.getAsBoolean()
              ? Optional.of(Execution.Ending.OUTPUT_LIMIT)
              : timekeeper.check(cpuMs, wallMs());
    }
    kill();
    long wallNanos = System.nanoTime() - startNanos;
    for (Future<Long> pump : pumps) {
      if (Tasks.endsWithin(pump, DRAIN_MS)) {
        Tasks.await(pump);
      }
    }
    RunRecord notes = new RunRecord(record);
    if (supervised) {
      cpuMs =
          notes
              .cpuMs()
              .orElseThrow(
                  () -> new FileSystemException(record.toString(), null, "could not be written"));
    } else {
      cpuMs = Math.max(cpuMs, Platform.CURRENT.cpuMs(supervisor.toHandle(), record));
      if (cpuMs == 0) {
        cpuMs = Math.min(wallNanos / 1_000_000, limits.cpuMs()); // It ended before it was measured.
      }
    }
    Execution.Ending ending = stop.orElse(Execution.Ending.EXITED);
    if (flooded.getAsBoolean()) {
      ending = Execution.Ending.OUTPUT_LIMIT;
    } else if (cpuMs > limits.cpuMs()) {
      ending = Execution.Ending.CPU_LIMIT;
    }
    // Under Wine there is a /proc, but its figure is not that of a Windows process.
    Optional<Long> peakKb =
        Platform.WINDOWS ? Optional.empty() : notes.peakKb().or(() -> peakAtKillKb);
    return new Execution(
        ending,
        supervisor.exitValue(),
        notes.trace(),
        output.get(),
        stderr,
        new Execution.Usage(cpuMs, wallNanos, peakKb));
  }

  @Override
  public boolean isWorking() throws InterruptedException {
    long before = cpuSoFarMs();
    return !supervisor.waitFor(Timekeeper.WINDOW_MS, TimeUnit.MILLISECONDS)
        && cpuSoFarMs() - before >= Timekeeper.LEAST_WORK_MS;
  }

  @Override
  public boolean hasEnded() {
    return !supervisor.isAlive();
  }

  private long wallMs() {
    return (System.nanoTime() - startNanos) / 1_000_000;
  }

  private long cpuSoFarMs() {
    // Asking costs time, and most runs are over before any limit comes into question.
    if (wallMs() < 4 * TICK_MS) {
      return 0;
    }
    return process().map(running -> Platform.CURRENT.cpuMs(running, record)).orElse(0L);
  }

  private Optional<ProcessHandle> process() {
    if (process.isEmpty()) {
      process = new RunRecord(record).pid().flatMap(ProcessHandle::of);
    }
    return process;
  }

  /** Ends the process if it still runs. The supervisor then ends the rest of its group. */
  @Override
  public void kill() {
    while (supervisor.isAlive() && process().isEmpty()) {
      // The supervisor is about to record the process, or to exit.
      LockSupport.parkNanos(1_000_000);
    }
    if (supervisor.isAlive()) {
      ProcessHandle running = process().orElseThrow();
      peakAtKillKb = new RunRecord(Path.of("/proc/" + running.pid() + "/status")).peakKb();
      if (supervised) {
        running.destroyForcibly();
      }
    }
    if (!supervised) {
      Platform.CURRENT.end(supervisor.toHandle());
    }
    if (supervisor.isAlive()) {
      supervisor.onExit().join(); // Unlike waitFor, it waits through Ctrl-C too.
    }
  }

  @Override
  public void close() {
    kill();
    FileUtils.deleteQuietly(record.toFile());
  }
}
