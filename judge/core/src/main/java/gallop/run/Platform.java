package gallop.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import gallop.problem.Content;
import gallop.problem.Role;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** How processes are started, timed and ended: one way on Linux and macOS, another on Windows. */
public sealed interface Platform permits Unix, Windows {
  boolean WINDOWS = File.separatorChar != '/';
  boolean MAC = System.getProperty("os.name").startsWith("Mac");
  Platform CURRENT = WINDOWS ? new Windows() : new Unix(MAC);

  /** Text from the keyboard or a command, with the line ends that it would have on Linux. */
  static Content withPlainLineEnds(Content text) throws IOException {
    return WINDOWS
        ? Content.of(
            new String(text.bytes(), ISO_8859_1).replace("\r\n", "\n").getBytes(ISO_8859_1))
        : text;
  }

  /** The flags that make a JVM print, and be timed, as on Linux. */
  List<String> jvmFlags();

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
