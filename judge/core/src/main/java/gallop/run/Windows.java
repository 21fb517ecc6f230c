package gallop.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import gallop.problem.Content;
import gallop.problem.Role;
import gallop.problem.SetupException;
import java.awt.AWTError;
import java.awt.HeadlessException;
import java.awt.Toolkit;
import java.awt.datatransfer.StringSelection;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Windows, with nothing but a JDK and cmd. */
final class Windows implements Platform {
  private static final String ARGUMENTS = "GALLOP_ARGUMENTS";
  // Asked for another process's CPU time, Wine gives that of the one who asks.
  private static final boolean WINE = System.getenv("WINECONFIGDIR") != null;

  /**
   * java.exe turns each letter that the system's code page lacks into another, or into a ?. The
   * environment keeps them all, so bin\gallop.cmd leaves the line there too.
   */
  @Override
  public String[] arguments(String[] received) {
    String line = System.getenv().getOrDefault("GALLOP_LINE", "");
    boolean whole =
        Charset.forName(System.getProperty("native.encoding")).newEncoder().canEncode(line);
    return (whole ? Stream.of(received) : CommandLines.split(line).stream())
        .map(CommandLines::withoutStrayQuote)
        .toArray(String[]::new);
  }

  @Override
  @SuppressWarnings("SystemConsoleNull") // bin\gallop.cmd asks for the console that can be null.
  public boolean isTerminal(int stream) {
    return stream == 0 ? System.console() != null : codePage(stream).isPresent();
  }

  /** The JVM names an encoding of its own, such as cp437, only for a stream that is a console. */
  private static Optional<Charset> codePage(int stream) {
    String key = stream == 1 ? "stdout.encoding" : "stderr.encoding";
    return Optional.ofNullable(System.getProperty("sun." + key, System.getProperty(key)))
        .filter(name -> !name.equals(System.getProperty("native.encoding")))
        .filter(Charset::isSupported)
        .map(Charset::forName);
  }

  /** Windows Terminal and the IDEs' terminals do. The old console would print the codes. */
  @Override
  public boolean obeysEscapes() {
    return Stream.of("WT_SESSION", "TERM_PROGRAM", "TERMINAL_EMULATOR")
        .anyMatch(name -> System.getenv(name) != null);
  }

  /** A letter that the code page lacks is spelt out, as two question marks would look alike. */
  @Override
  public PrintStream printer(int stream, OutputStream target) {
    Charset charset = codePage(stream).orElse(UTF_8);
    return new PrintStream(target, true, charset) {
      @Override
      public void print(String text) {
        CharsetEncoder encoder = charset.newEncoder();
        super.print(
            text.codePoints()
                .mapToObj(
                    c ->
                        encoder.canEncode(Character.toString(c))
                            ? Character.toString(c)
                            : String.format(Locale.ROOT, "\\u%04x", c))
                .collect(Collectors.joining()));
      }
    };
  }

  @Override
  public Keyboard keyboard() {
    return new Keyboard("Ctrl-Z and Enter", 4095, codePage(1).orElse(UTF_8));
  }

  @Override
  public void copy(byte[] text) {
    try {
      Toolkit.getDefaultToolkit()
          .getSystemClipboard()
          .setContents(new StringSelection(new String(text, US_ASCII)), null);
    } catch (IllegalStateException | HeadlessException | AWTError e) {
      throw new SetupException(
          "--copy", "the clipboard could not be opened; try again, or use --output FILE");
    }
  }

  @Override
  public Content withPlainLineEnds(Content text) throws IOException {
    return Content.of(
        new String(text.bytes(), ISO_8859_1).replace("\r\n", "\n").getBytes(ISO_8859_1));
  }

  @Override
  public File nullDevice() {
    return new File("NUL");
  }

  /** An editor cannot replace a file that is open, and its path may not survive as an argument. */
  @Override
  public boolean lendsFiles() {
    return false;
  }

  @Override
  public List<String> jvmFlags() {
    return List.of("-Dline.separator=\n", "-Dgallop.pulse=" + WINE);
  }

  @Override
  public List<String> shell(String command, Role role, Path home) {
    return List.of(CommandLines.withBackslashes(command));
  }

  /** cmd expands a variable only once, so a % in an argument stays as it is. */
  @Override
  public ProcessBuilder call(List<String> shell, List<String> arguments) {
    String command = shell.get(0).contains("%*") ? shell.get(0) : shell.get(0) + " %*";
    String line = command.replace("%*", arguments.isEmpty() ? "" : "%" + ARGUMENTS + "%");
    String cmd = System.getenv().getOrDefault("ComSpec", "cmd.exe");
    ProcessBuilder builder = new ProcessBuilder(cmd, "/d", "/v:off", "/s", "/c", '"' + line + '"');
    builder.environment().put(ARGUMENTS, CommandLines.join(arguments));
    return builder;
  }

  @Override
  public List<String> sweeper(Path folder) {
    List<String> command =
        Programs.java(List.of("-Xmx32m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"));
    command.addAll(
        List.of("-cp", Programs.ownClassPath(), Sweeper.class.getName(), folder.toString()));
    return command;
  }

  @Override
  public List<String> supervisor(Path folder) {
    return List.of();
  }

  /** It is known after the end too. cmd itself only waits for the program that does the work. */
  @Override
  public long cpuMs(ProcessHandle process, Path record) {
    if (WINE) {
      return new RunRecord(record).ownCpuMs();
    }
    ProcessHandle.Info info = process.info();
    boolean waits = info.command().orElse("").toLowerCase(Locale.ROOT).endsWith("\\cmd.exe");
    return Stream.concat(
            Stream.of(info), waits ? process.descendants().map(ProcessHandle::info) : Stream.of())
        .mapToLong(one -> one.totalCpuDuration().orElse(Duration.ZERO).toMillis())
        .sum();
  }

  @Override
  public boolean reportsMemory() {
    return false;
  }

  /** An orphan keeps its parent's id here, so it is found even after that has ended. */
  @Override
  public void end(ProcessHandle process) {
    process.destroyForcibly();
    process.children().forEach(this::end);
  }
}
