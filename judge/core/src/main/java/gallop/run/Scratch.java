package gallop.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import gallop.problem.SafeFiles;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The temporary folder of one command. A small process, the sweeper, removes it and ends every run
 * still going when this closes or the harness dies.
 */
public final class Scratch implements AutoCloseable {
  private final Path folder;
  private final Optional<Process> sweeper;
  private final List<String> supervisor;
  private final AtomicLong names = new AtomicLong();

  public Scratch() throws IOException {
    String parent = System.getenv("TMPDIR");
    boolean usable = parent != null && new File(parent).isDirectory();
    // Files.createTempDirectory would spend tens of ms on seeding a SecureRandom.
    folder =
        Path.of(usable ? parent : System.getProperty("java.io.tmpdir"))
            .toAbsolutePath()
            .resolve("gallop-" + ProcessHandle.current().pid() + "-" + System.nanoTime());
    List<String> sweep = Platform.CURRENT.sweeper(folder);
    Files.createDirectory(folder, SafeFiles.ownerOnly());
    sweeper =
        Optional.of(
            new ProcessBuilder(sweep)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start());
    supervisor = Platform.CURRENT.supervisor(folder);
  }

  /** A worker's folder. The harness sweeps that, and ends all that the worker has started. */
  public Scratch(Path folder) {
    this.folder = folder;
    sweeper = Optional.empty();
    supervisor = List.of();
  }

  /** The bytes of one of the harness's own classes, to be copied beside a program's. */
  public static byte[] classFile(Class<?> type) throws IOException {
    return resource("/" + type.getName().replace('.', '/') + ".class");
  }

  static byte[] resource(String name) throws IOException {
    try (InputStream in = Scratch.class.getResourceAsStream(name)) {
      return in.readAllBytes();
    }
  }

  /** See {@link Platform#supervisor}. */
  List<String> supervisor() {
    return supervisor;
  }

  /** Starts a process that has no supervisor, and tells the sweeper of it. */
  Process start(ProcessBuilder builder) throws IOException {
    Process process = builder.start();
    try {
      if (sweeper.isPresent()) {
        OutputStream list = sweeper.get().getOutputStream();
        list.write((Sweeper.entry(process.toHandle()) + "\n").getBytes(UTF_8));
        list.flush();
      }
      return process;
    } catch (IOException e) {
      process.destroyForcibly(); // The folder has been closed.
      throw e;
    }
  }

  /** A path in this folder that nothing else has. */
  public Path newPath(String suffix) {
    return folder.resolve(names.incrementAndGet() + suffix);
  }

  public Workspace newWorkspace() {
    return new Workspace(newPath(""));
  }

  @Override
  public void close() throws IOException {
    if (sweeper.isPresent()) {
      sweeper.get().getOutputStream().close();
      sweeper.get().onExit().join(); // Unlike waitFor, it waits through Ctrl-C too.
    }
  }
}
