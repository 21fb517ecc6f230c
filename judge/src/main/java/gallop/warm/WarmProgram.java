package gallop.warm;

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
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A program that stays loaded, so the JIT's work on it is kept, and whose every run starts from
 * nothing. Time limits are the business of the worker's watchdog.
 */
public final class WarmProgram implements Program {

  private static final int RESERVE = 1 << 18;
  private static final Locale LOCALE = Locale.getDefault();

  private static final Optional<Field> IO_READER = ioReader();

  private final Role role;
  private final ProgramLoader loader;
  private final Method main;
  private final Streams streams;
  private final ProgramThreads threads = new ProgramThreads();
  private PrintStream stderr = newStderr();

  private byte[] reserve = new byte[RESERVE];

  /** If it needs files for its streams, their names begin with the given path. */
  public WarmProgram(Role role, WarmClasses program, Path stem)
      throws ReflectiveOperationException {
    this.role = role;
    loader = new ProgramLoader(program.classes(), role != Role.SOLUTION);
    main = Launcher.mainMethod(loader.loadClass(program.classes().entry()));
    streams = program.usesDescriptors() ? new FileStreams(stem) : new MemoryStreams();
  }

  @Override
  public Execution run(List<String> arguments, Content input, Limits limits, Workspace workspace)
      throws IOException, InterruptedException {
    streams.install(input, limits.outputBytes());
    System.setErr(stderr);
    WarmRun run = WarmRun.begin(role, limits, streams, threads);
    Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> run.crashed(thrown));
    long start = System.nanoTime();
    try {
      Launcher.call(main, arguments.toArray(new String[0]));
    } catch (Throwable thrown) {
      run.crashed(thrown);
    }
    Thread.interrupted();
    windUp(run);
    return run.end(System.nanoTime() - start);
  }

  /**
   * Even this takes a little memory, and the program's statics or threads may hold all there is.
   */
  private void windUp(WarmRun run) throws InterruptedException {
    while (true) {
      try {
        if (reserve == null) {
          restore();
        }
        threads.awaitLeftovers(run);
        restore();
        reserve = reserve == null ? new byte[RESERVE] : reserve;
        return;
      } catch (OutOfMemoryError e) {
        reserve = null;
        run.crashed(e);
      }
    }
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
            WarmRun.current().stderr.write(b);
          }

          @Override
          public void write(byte[] bytes, int offset, int length) {
            WarmRun.current().stderr.write(bytes, offset, length);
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
