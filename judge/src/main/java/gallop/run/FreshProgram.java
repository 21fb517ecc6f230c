package gallop.run;

import gallop.problem.Content;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** A program of which every run is a new process. Its word on a verdict is final. */
public final class FreshProgram implements Program {
  private final Scratch scratch;
  private final Function<Path, List<String>> commandForRecord;
  private final Optional<Path> home;
  private final NamedFiles files;

  /**
   * Takes the command as a function of the run's record, which a launcher has to be told.
   *
   * @param home the working folder; without one, each run gets an empty folder of its own
   */
  FreshProgram(
      Scratch scratch,
      Function<Path, List<String>> commandForRecord,
      Optional<Path> home,
      NamedFiles files) {
    this.scratch = scratch;
    this.commandForRecord = commandForRecord;
    this.home = home;
    this.files = files;
  }

  /** The same Java program, with flags before its own. */
  public FreshProgram with(List<String> flags) {
    return new FreshProgram(
        scratch,
        record -> {
          List<String> command = new ArrayList<>(commandForRecord.apply(record));
          command.addAll(1, flags);
          return command;
        },
        home,
        files);
  }

  @Override
  public Execution run(List<String> arguments, Content input, Limits limits, Workspace workspace)
      throws IOException, InterruptedException {
    Path folder = folder(workspace);
    Path stdin = files.offer(workspace.fileOf(input, "input"), folder);
    Capture output = new Capture(workspace.newPath("output"), limits.outputBytes());
    try (Child child = start(arguments, folder, ProcessBuilder.Redirect.from(stdin.toFile()))) {
      child.sendOutputTo(output);
      return child.await(
          limits,
          () -> output.overflowed() || files.outputSize(folder) > limits.outputBytes(),
          () -> files.collect(output.content(), folder));
    }
  }

  /** Starts it with a pipe on each stream. */
  Child start(List<String> arguments, Workspace workspace) throws IOException {
    return start(arguments, folder(workspace), ProcessBuilder.Redirect.PIPE);
  }

  private Child start(List<String> arguments, Path folder, ProcessBuilder.Redirect stdin)
      throws IOException {
    Path record = scratch.newPath(".run");
    List<String> command = new ArrayList<>(commandForRecord.apply(record));
    command.addAll(arguments);
    return new Child(
        scratch,
        record,
        new ProcessBuilder(command).directory(folder.toFile()).redirectInput(stdin));
  }

  private Path folder(Workspace workspace) throws IOException {
    return home.isPresent() ? home.get() : workspace.newFolder("run");
  }

  /**
   * Runs it on the harness's own streams with no limit of time. It stays in the terminal's process
   * group, so that it can read the keyboard.
   *
   * @return the stack trace of a crash, which is empty for a mere exit code; none if it ended well
   */
  public Optional<String> runAtTerminal(Optional<Path> input, Workspace workspace)
      throws IOException, InterruptedException {
    Path record = scratch.newPath(".run");
    ProcessBuilder builder = new ProcessBuilder(commandForRecord.apply(record)).inheritIO();
    builder
        .environment()
        .keySet()
        .removeAll(Set.of("JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS"));
    Path folder = folder(workspace);
    if (files.input().isPresent() && input.isEmpty()) {
      input = Optional.of(workspace.fileOf(Content.of(System.in.readAllBytes()), "input"));
    }
    if (input.isPresent()) {
      builder.redirectInput(files.offer(input.get(), folder).toFile());
    }
    Process process = builder.directory(folder.toFile()).start();
    try {
      Files.writeString(
          record,
          "kill " + process.pid() + "\n",
          StandardOpenOption.CREATE,
          StandardOpenOption.APPEND);
      int exitCode = process.waitFor();
      String trace = new RunRecord(record).trace();
      try (InputStream written = files.collect(Content.EMPTY, folder).open()) {
        written.transferTo(System.out);
      }
      return exitCode == 0 && trace.isEmpty() ? Optional.empty() : Optional.of(trace);
    } finally {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
      Files.deleteIfExists(record);
    }
  }
}
