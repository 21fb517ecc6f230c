package gallop.run;

import gallop.problem.Content;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A program of which every run is a new process. Where a warm run disagrees, this one decides. */
public final class FreshProgram implements InteractiveProgram {
  /** In a command, stands for the path of the run's record, which a launcher has to be told. */
  static final String RECORD = "\0";

  private final Scratch scratch;
  private final List<String> command;
  private final Optional<Path> home;
  private final NamedFiles files;

  /** A shell command runs in its home. Any other has none, and each run gets an empty one. */
  FreshProgram(Scratch scratch, List<String> command, Optional<Path> home, NamedFiles files) {
    this.scratch = scratch;
    this.command = command;
    this.home = home;
    this.files = files;
  }

  public List<String> command() {
    return command;
  }

  /** The same Java program, with flags before its own. */
  public FreshProgram with(List<String> flags) {
    List<String> longer = new ArrayList<>(command);
    longer.addAll(1, flags);
    return new FreshProgram(scratch, longer, home, files);
  }

  /** The same Java program without some flags, and with others that override the rest. */
  public FreshProgram replacing(List<String> old, List<String> flags) {
    List<String> changed = new ArrayList<>(command);
    changed.removeAll(old);
    changed.addAll(changed.indexOf("-cp"), flags); // The JVM goes by the last flag of a kind.
    return new FreshProgram(scratch, changed, home, files);
  }

  /** Sends it to a worker, which itself starts the programs that cannot run warm. */
  public void writeTo(DataOutputStream out) throws IOException {
    out.writeInt(command.size());
    for (String word : command) {
      out.writeUTF(word);
    }
    out.writeUTF(home.map(folder -> folder.toAbsolutePath().toString()).orElse(""));
  }

  public static FreshProgram readFrom(DataInputStream in, Scratch scratch, NamedFiles files)
      throws IOException {
    List<String> command = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      command.add(in.readUTF());
    }
    Optional<Path> home = Optional.of(in.readUTF()).filter(name -> !name.isEmpty()).map(Path::of);
    return new FreshProgram(scratch, command, home, home.isEmpty() ? files : NamedFiles.NONE);
  }

  private List<String> commandFor(Path record) {
    List<String> words = new ArrayList<>(command);
    Collections.replaceAll(words, RECORD, record.toString());
    return words;
  }

  @Override
  public Execution run(List<String> arguments, Content input, Limits limits, Workspace workspace)
      throws IOException, InterruptedException {
    Path folder = folder(workspace);
    File stdin = files.offer(workspace.fileOf(input, "input"), folder);
    Capture output = new Capture(workspace.newPath("output"), limits.outputBytes());
    try (Child child = start(arguments, folder, ProcessBuilder.Redirect.from(stdin))) {
      child.sendOutputTo(output);
      return child.await(
          limits,
          () -> output.overflowed() || files.outputSize(folder) > limits.outputBytes(),
          () -> {
            Content printed = files.collect(output.content(), folder);
            return command.contains(RECORD) ? printed : Platform.withPlainLineEnds(printed);
          });
    }
  }

  @Override
  public RunningProgram start(List<String> arguments, Workspace workspace) throws IOException {
    return start(arguments, folder(workspace), ProcessBuilder.Redirect.PIPE);
  }

  private Child start(List<String> arguments, Path folder, ProcessBuilder.Redirect stdin)
      throws IOException {
    Path record = scratch.newPath(".run");
    ProcessBuilder builder;
    if (home.isPresent()) {
      builder = Platform.CURRENT.call(command, arguments);
    } else {
      builder = new ProcessBuilder(commandFor(record));
      builder.command().addAll(arguments);
    }
    return new Child(scratch, record, builder.directory(folder.toFile()).redirectInput(stdin));
  }

  private Path folder(Workspace workspace) throws IOException {
    return home.isPresent() ? home.get() : workspace.newFolder("run");
  }

  /**
   * Runs it on the harness's own streams with no limit of time. It stays in the terminal's process
   * group, so that it can read the keyboard.
   *
   * @return nothing if it ended well; else its stack trace, or "" for a mere exit code
   */
  public Optional<String> runAtTerminal(Optional<Path> input, Workspace workspace)
      throws IOException, InterruptedException {
    Path record = scratch.newPath(".run");
    ProcessBuilder builder = new ProcessBuilder(commandFor(record)).inheritIO();
    builder
        .environment()
        .keySet()
        .removeAll(Set.of("JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS"));
    Path folder = folder(workspace);
    if (files.input().isPresent() && input.isEmpty()) {
      input = Optional.of(workspace.fileOf(Content.of(System.in.readAllBytes()), "input"));
    }
    if (input.isPresent()) {
      builder.redirectInput(files.offer(input.get(), folder));
    }
    Process process = scratch.start(builder.directory(folder.toFile()));
    try {
      int exitCode = process.waitFor();
      String trace = new RunRecord(record).trace();
      try (InputStream written = files.collect(Content.EMPTY, folder).open()) {
        written.transferTo(System.out);
      }
      return exitCode == 0 && trace.isEmpty() ? Optional.empty() : Optional.of(trace);
    } finally {
      Platform.CURRENT.end(process.toHandle());
    }
  }
}
