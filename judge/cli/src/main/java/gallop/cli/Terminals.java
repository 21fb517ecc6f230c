package gallop.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import gallop.run.Platform;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the process's streams 0, 1 and 2 are connected to, and how text passes through them. */
final class Terminals {
  static final String END_KEY = Platform.WINDOWS ? "Ctrl-Z and Enter" : "Ctrl-D";

  /** A terminal cuts a typed or pasted line that is this long. */
  static final int LONGEST_LINE = Platform.MAC ? 1023 : 4095;

  private Terminals() {}

  @SuppressWarnings("SystemConsoleNull") // bin\gallop.cmd asks for the console that can be null.
  static boolean isTerminal(int stream) {
    if (Platform.WINDOWS) {
      return stream == 0 ? System.console() != null : codePage(stream).isPresent();
    }
    // Java cannot ask this of a single stream, so bin/gallop lists those that are terminals.
    return System.getProperty("gallop.terminals", "").contains(Integer.toString(stream));
  }

  /** Whether codes for colour and for wiping a line work. The old Windows console prints them. */
  static boolean obeyEscapes() {
    return Platform.WINDOWS
        ? Stream.of("WT_SESSION", "TERM_PROGRAM", "TERMINAL_EMULATOR")
            .anyMatch(name -> System.getenv(name) != null)
        : !"dumb".equals(System.getenv("TERM"));
  }

  static Charset charset(int stream) {
    return Platform.WINDOWS ? codePage(stream).orElse(UTF_8) : UTF_8;
  }

  /** On Windows the JVM gives a stream its own encoding, such as cp437, only if it is a console. */
  private static Optional<Charset> codePage(int stream) {
    String key = stream == 1 ? "stdout.encoding" : "stderr.encoding";
    return Optional.ofNullable(System.getProperty("sun." + key, System.getProperty(key)))
        .filter(name -> !name.equals(System.getProperty("native.encoding")))
        .filter(Charset::isSupported)
        .map(Charset::forName);
  }

  /** A letter that a code page lacks is spelt out, as two question marks would look alike. */
  static PrintStream printer(int stream, OutputStream target) {
    Charset charset = charset(stream);
    if (charset.equals(UTF_8)) {
      return new PrintStream(target, true, charset);
    }
    return new PrintStream(target, true, charset) {
      @Override
      public void print(String text) {
        super.print(spelt(text, charset.newEncoder()));
      }
    };
  }

  private static String spelt(String text, CharsetEncoder encoder) {
    return text.codePoints()
        .mapToObj(Character::toString)
        .map(c -> encoder.canEncode(c) ? c : String.format("\\u%04x", c.codePointAt(0)))
        .collect(Collectors.joining());
  }
}
