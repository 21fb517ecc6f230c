package gallop.stress.warm;

import static java.nio.charset.StandardCharsets.UTF_8;

import gallop.problem.Content;
import gallop.problem.Role;
import gallop.run.Execution;
import gallop.run.Launcher;
import gallop.run.Limits;
import gallop.run.Program;
import gallop.run.Workspace;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinWorkerThread;

/**
 * A program that stays loaded, so the JIT's work on it is kept, and whose every run starts from
 * nothing. Time limits are the business of the worker's watchdog.
 */
public final class WarmProgram implements Program {
  private static final long LAST_WORDS_MS = 100;
  private static final Locale LOCALE = Locale.getDefault();

  private static final Optional<Field> IO_READER = ioReader();

  private final Role role;
  private final ProgramLoader loader;
  private final Method main;
  private final Streams streams;
  private PrintStream stderr = newStderr();
  private long lastNanos;

  /** If it needs files for its streams, their names begin with the given path. */
  public WarmProgram(Role role, WarmClasses program, Path stem)
      throws ReflectiveOperationException {
    this.role = role;
    loader = new ProgramLoader(program.classes());
    main = Launcher.mainMethod(loader.loadClass(program.classes().entry()));
    streams = program.usesDescriptors() ? new FileStreams(stem) : new MemoryStreams();
  }

  @Override
  public Execution run(List<String> arguments, Content input, Limits limits, Workspace workspace)
      throws IOException, InterruptedException {
    streams.install(input, limits.outputBytes());
    System.setErr(stderr);
    WarmRun run = WarmRun.begin(role, limits, streams);
    Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> run.crashed(thrown));
    long start = System.nanoTime();
    try {
      Launcher.call(main, arguments.toArray(new String[0]));
    } catch (Throwable thrown) {
      run.crashed(thrown);
    }
    Thread.interrupted();
    if (Thread.activeCount() > 1) {
      awaitThreads(run);
    }
    lastNanos = System.nanoTime() - start;
    restore();
    return run.end(lastNanos);
  }

  public long lastNanos() {
    return lastNanos;
  }

  /**
   * A JVM ends with its last user thread, or at an exit; a thread that is left over spoils ours.
   */
  private static void awaitThreads(WarmRun run) throws InterruptedException {
    long giveUpAt = System.nanoTime() + LAST_WORDS_MS * 1_000_000;
    for (List<Thread> alive = programThreads(); !alive.isEmpty(); alive = programThreads()) {
      Optional<Thread> user = alive.stream().filter(thread -> !thread.isDaemon()).findFirst();
      if (user.isPresent() && !run.hasExited()) {
        user.get().join(1);
        giveUpAt = System.nanoTime() + LAST_WORDS_MS * 1_000_000;
      } else if (System.nanoTime() - giveUpAt < 0) {
        // The JVM is over here: what a daemon thread still prints would be lost.
        run.markExit(0);
        alive.get(0).join(1);
      } else {
        run.markUnfit("leaves a thread running");
        return;
      }
    }
  }

  /** The common pool's threads are the JDK's, and keep nothing of a run. */
  private static List<Thread> programThreads() {
    Thread[] threads = new Thread[Thread.activeCount() + 8];
    List<Thread> alive =
        new ArrayList<>(Arrays.asList(threads).subList(0, Thread.enumerate(threads)));
    alive.remove(Thread.currentThread());
    alive.removeIf(
        t ->
            t instanceof ForkJoinWorkerThread worker
                && worker.getPool().equals(ForkJoinPool.commonPool()));
    return alive;
  }

  private void restore() {
    try {
      loader.resetStatics();
      if (IO_READER.isPresent()) {
        IO_READER.get().set(null, null);
      }
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
    if (!LOCALE.equals(Locale.getDefault())
        || !LOCALE.equals(Locale.getDefault(Locale.Category.FORMAT))) {
      Locale.setDefault(LOCALE);
    }
  }

  /** From Java 25 on, IO.readln keeps one reader on the first System.in that it saw. */
  private static Optional<Field> ioReader() {
    try {
      Field reader = Class.forName("java.lang.IO").getDeclaredField("br");
      reader.setAccessible(true);
      return Optional.of(reader);
    } catch (ReflectiveOperationException e) {
      return Optional.empty();
    }
  }

  private PrintStream newStderr() {
    return new PrintStream(
        new OutputStream() {
          @Override
          public void write(int b) {
            WarmRun.current().stderr().write(b);
          }

          @Override
          public void write(byte[] bytes, int offset, int length) {
            WarmRun.current().stderr().write(bytes, offset, length);
          }

          @Override
          public void close() {
            stderr = newStderr();
          }
        },
        false,
        UTF_8);
  }
}
