package gallop.run;

import gallop.problem.Content;
import gallop.problem.Role;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;

/** All that the harness does in one way on Linux and macOS, and in another on Windows. */
public sealed interface Platform permits Unix, Windows {
  Platform CURRENT =
      File.separatorChar == '/' ? new Unix(System.getProperty("os.name")) : new Windows();

  /**
   * How a terminal takes text.
   *
   * @param longestLine it cuts a line that is this long
   */
  record Keyboard(String endKey, int longestLine, Charset charset) {}

  /** The harness's arguments as they were typed. */
  String[] arguments(String[] received);

  /** Whether stream 0, 1 or 2 is a terminal. */
  boolean isTerminal(int stream);

  /** Whether a terminal takes the codes for colour and for wiping a line. */
  boolean obeysEscapes();

  /** Prints to stream 1 or 2 so that every letter can be read there. */
  PrintStream printer(int stream, OutputStream target);

  Keyboard keyboard();

  /** Puts ASCII text on the clipboard, where it outlives the harness. */
  void copy(byte[] text) throws InterruptedException;

  /** Text from the keyboard or a command, with the line ends that it would have on Linux. */
  Content withPlainLineEnds(Content text) throws IOException;

  /** A file that is always empty, and swallows what is written to it. */
  File nullDevice();

  /** Whether a program may be given a user's file where it lies, and not a copy. */
  boolean lendsFiles();

  /** The flags that make a JVM print, and be timed, as on Linux. */
  List<String> jvmFlags();

  /** Makes a helper's command ready for {@link #call}. */
  List<String> shell(String command, Role role, Path home) throws IOException;

  /** The arguments stay text, whatever they hold. */
  ProcessBuilder call(List<String> shell, List<String> arguments);

  /** The command that cleans up after a {@link Scratch}. */
  List<String> sweeper(Path folder) throws IOException;

  /** The words that go before a {@link Child}'s record and command; none if it needs no script. */
  List<String> supervisor(Path folder) throws IOException;

  /** The CPU time so far of the run that has this record, or 0 if that is not known. */
  long cpuMs(ProcessHandle process, Path record);

  boolean reportsMemory();

  /** Ends a process that has no supervisor, and what it has started. */
  void end(ProcessHandle process);
}
