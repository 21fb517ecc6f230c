package gallop.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import gallop.problem.Content;
import gallop.problem.Role;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;

/** How processes are started, timed and ended: one way on Linux and macOS, another on Windows. */
public sealed interface Platform permits Unix, Windows {
  boolean WINDOWS = File.separatorChar != '/';
  boolean MAC = System.getProperty("os.name").startsWith("Mac");
  Platform CURRENT = WINDOWS ? new Windows() : new Unix(MAC);

  /**
   * Text from the keyboard or a program that is not Java, with the line ends that it would have on
   * Linux.
   */
  static Content withPlainLineEnds(Content text) throws IOException {
    return WINDOWS
        ? Content.of(
            new String(text.bytes(), ISO_8859_1).replace("\r\n", "\n").getBytes(ISO_8859_1))
        : text;
  }

  /** The program that a shell in this folder would start. */
  static Optional<File> find(String name, Path folder) {
    boolean bare = new File(name).getParent() == null;
    String path = bare ? Objects.requireNonNullElse(System.getenv("PATH"), "") : "";
    String fileName = WINDOWS ? Strings.CI.appendIfMissing(name, ".exe") : name;
    return Stream.of(path.split(File.pathSeparator, -1))
        .map(entry -> new File(entry.isEmpty() ? null : entry.replace("\"", ""), fileName))
        .map(file -> file.isAbsolute() ? file : new File(folder.toAbsolutePath() + "/" + file))
        .filter(file -> file.isFile() && file.canExecute())
        .findFirst();
  }

  /** The flags that make a JVM print, and be timed, as on Linux. */
  List<String> jvmFlags();

  /** The flags that give a C or C++ program a large stack, and let it start anywhere. */
  List<String> linkerFlags();

  /** Makes a helper's command ready for {@link #call}. */
  List<String> shell(String command, Role role, Path home) throws IOException;

  /** Adds the arguments to a command in such a way that the shell never takes them for code. */
  ProcessBuilder call(List<String> shell, List<String> arguments);

  /** The command that cleans up after a {@link Scratch}. */
  List<String> sweeper(Path folder) throws IOException;

  /** The command of the script that a {@link Child} runs under; empty if it needs none. */
  List<String> supervisor(Path folder) throws IOException;

  /** The CPU time so far of the run that has this record, or 0 if that is not known. */
  long cpuMs(ProcessHandle process, Path record);

  /** Ends a process that has no supervisor, and what it has started. */
  void end(ProcessHandle process);
}
