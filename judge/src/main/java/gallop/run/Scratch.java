package gallop.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import gallop.problem.SafeFiles;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The temporary folder of one command. A small shell process, sweep.sh, removes it and ends every
 * run still going when this closes or the harness dies.
 */
public final class Scratch implements AutoCloseable {

  private final Path folder;
  private final Optional<Process> sweeper;
  private final AtomicLong names = new AtomicLong();

  public Scratch() throws IOException {
    String parent = System.getenv("TMPDIR");
    // Files.createTempDirectory would spend tens of ms on seeding a SecureRandom.
    folder =
        Path.of(parent != null && new File(parent).isDirectory() ? parent : "/tmp")
            .toAbsolutePath()
            .resolve("gallop-" + ProcessHandle.current().pid() + "-" + System.nanoTime());
    String sweep = new String(resource("sweep.sh"), UTF_8);
    Files.createDirectory(folder, SafeFiles.OWNER_ONLY);
    sweeper =
        Optional.of(
            new ProcessBuilder(bash("-c", sweep, "sweep.sh", folder.toString()))
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start());
    Files.write(supervisor().orElseThrow(), resource("supervise.sh"));
  }

  /** A worker's folder. The harness sweeps that, and ends all that the worker has started. */
  public Scratch(Path folder) {
    this.folder = folder;
    sweeper = Optional.empty();
  }

  /** The option -p keeps bash from reading the user's start-up files, options and functions. */
  static List<String> bash(String... arguments) {
    List<String> command = new ArrayList<>(List.of("bash", "-p"));
    Collections.addAll(command, arguments);
    return command;
  }

  /** One of the harness's own, to be copied beside a program's. */
  public static byte[] classFile(Class<?> type) throws IOException {
    return resource("/" + type.getName().replace('.', '/') + ".class");
  }

  static byte[] resource(String name) throws IOException {
    try (InputStream in = Scratch.class.getResourceAsStream(name)) {
      return in.readAllBytes();
    }
  }

  Optional<Path> supervisor() {
    return sweeper.map(own -> folder.resolve("supervise.sh"));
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
