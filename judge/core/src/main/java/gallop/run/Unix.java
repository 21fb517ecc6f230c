package gallop.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import gallop.problem.Content;
import gallop.problem.Role;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Linux and macOS, where bash does what Java cannot. */
final class Unix implements Platform {
  // On macOS Java can read the CPU time of no process but its own, so each JVM reports its own.
  private final boolean mac;

  Unix(boolean mac) {
    this.mac = mac;
  }

  @Override
  public List<String> jvmFlags() {
    return List.of("-Dgallop.cpuMeter=" + mac);
  }

  /** On Linux, supervise.sh makes the stack large. */
  @Override
  public List<String> linkerFlags() {
    return mac ? List.of("-Wl,-stack_size,0x20000000") : List.of();
  }

  @Override
  public List<String> shell(String command, Role role, Path home) throws IOException {
    return withoutShell(command, home).orElse(bash("-c", command + " \"$@\"", role.toString()));
  }

  /** A binary with plain arguments is started directly, as a shell would slow every run down. */
  private static Optional<List<String>> withoutShell(String command, Path home) throws IOException {
    if (!command.matches("[\\w./+-]+( [\\w./+=-]+)*")) {
      return Optional.empty();
    }
    String[] words = command.split(" ", -1);
    Optional<File> file = Platform.find(words[0], home).filter(File::canRead);
    if (file.isEmpty() || !Content.of(file.get().toPath()).head().contains("\0")) {
      return Optional.empty();
    }
    words[0] = file.get().getPath();
    return Optional.of(List.of(words));
  }

  @Override
  public ProcessBuilder call(List<String> shell, List<String> arguments) {
    List<String> words = new ArrayList<>(shell);
    words.addAll(arguments);
    return new ProcessBuilder(words);
  }

  @Override
  public List<String> sweeper(Path folder) throws IOException {
    String script = new String(Scratch.resource("sweep.sh"), UTF_8);
    return bash("-c", script, "sweep.sh", folder.toString());
  }

  @Override
  public List<String> supervisor(Path folder) throws IOException {
    return bash(
        Files.write(folder.resolve("supervise.sh"), Scratch.resource("supervise.sh")).toString());
  }

  /** The option -p keeps bash from reading the user's start-up files, options and functions. */
  private static List<String> bash(String... arguments) {
    List<String> command = new ArrayList<>(List.of("bash", "-p"));
    Collections.addAll(command, arguments);
    return command;
  }

  @Override
  public long cpuMs(ProcessHandle process, Path record) {
    return mac
        ? new RunRecord(record).ownCpuMs()
        : process.info().totalCpuDuration().orElse(Duration.ZERO).toMillis();
  }

  @Override
  public void end(ProcessHandle process) {
    if (process.isAlive()) {
      List<ProcessHandle> started = process.descendants().toList();
      process.destroyForcibly();
      started.forEach(ProcessHandle::destroyForcibly);
    }
  }
}
