package gallop.warm;

import static java.nio.charset.StandardCharsets.UTF_8;

import gallop.problem.Content;
import gallop.problem.Role;
import gallop.problem.Settings;
import gallop.run.Execution;
import gallop.run.InteractiveProgram;
import gallop.run.Launcher;
import gallop.run.Limits;
import gallop.run.NamedFiles;
import gallop.run.RunningProgram;
import gallop.run.Workspace;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.List;

/**
 * A program that stays loaded, so the JIT's work on it is kept, and whose every run starts from
 * nothing. Time limits are the business of the worker's watchdog.
 */
public final class WarmProgram implements InteractiveProgram {

  private static final int RESERVE = 1 << 18;

  private final Role role;
  private final ProgramLoader loader;
  private final Method main;
  private final WarmFiles files;
  private final ProgramThreads threads = new ProgramThreads();
  private PrintStream stderr = newStderr();

  private byte[] reserve = new byte[RESERVE];

  /** If it needs files for its streams, their names begin with the given path. */
  public WarmProgram(Role role, WarmClasses program, Settings settings, Path stem)
      throws ReflectiveOperationException {
    this.role = role;
    Globals.reset(); // It notes them before any program has run.
    loader = new ProgramLoader(program.classes(), role != Role.SOLUTION);
    main = Launcher.mainMethod(loader.loadClass(program.classes().entry()));
    files =
        new WarmFiles(
            program.usesDescriptors() ? new FileStreams(stem) : new MemoryStreams(),
            NamedFiles.of(role, settings),
            !program.realFiles(),
            role.leavesFiles());
  }

  @Override
  public Path fileOf(Content content, String name, Workspace workspace) throws IOException {
    return files.offer(content, workspace.newPath(name));
  }

  @Override
  public Execution run(List<String> arguments, Content input, Limits limits, Workspace workspace)
      throws IOException, InterruptedException {
    files.install(input, limits.outputBytes());
    return perform(arguments, limits);
  }

  @Override
  public RunningProgram start(List<String> arguments, Workspace workspace) throws NeedsFreshJvm {
    if (files.standard instanceof FileStreams) {
      throw new NeedsFreshJvm(role, "needs a real FileDescriptor");
    }
    return new RunningWarmProgram(this, arguments);
  }

  Execution talk(List<String> arguments, InputStream heard, OutputStream said, Limits limits)
      throws IOException, InterruptedException {
    ((MemoryStreams) files.standard).connect(heard, said, limits.outputBytes());
    return perform(arguments, limits);
  }

  private Execution perform(List<String> arguments, Limits limits)
      throws IOException, InterruptedException {
    System.setErr(stderr);
    WarmRun run = WarmRun.begin(role, limits, files, threads);
    long start = System.nanoTime();
    try {
      Launcher.call(main, arguments.toArray(new String[0]));
    } catch (Throwable thrown) {
      run.mainThrew(thrown);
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
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
    Globals.reset();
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
