package gallop.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import gallop.problem.SetupException;
import gallop.report.FileReport;
import gallop.report.Terminal;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.function.UnaryOperator;

/**
 * The streams of one call. Tests make their own.
 *
 * @param out for JSON and help, which need no escaping
 * @param typed whether the input is a terminal
 */
public record Console(
    InputStream in, PrintStream out, Terminal terminal, Terminal errors, boolean typed) {
  /** Java cannot ask whether one stream is a terminal, so bin/gallop lists those that are. */
  static Console ofProcess() {
    String terminals = System.getProperty("gallop.terminals", "");
    boolean dumb = "dumb".equals(System.getenv("TERM"));
    boolean colour = !dumb && Objects.requireNonNullElse(System.getenv("NO_COLOR"), "").isEmpty();
    PrintStream out =
        new PrintStream(
            new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)), true, UTF_8);
    PrintStream err = new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8);
    return new Console(
        new FileInputStream(FileDescriptor.in),
        out,
        new Terminal(out, terminals.contains("1") && !dumb, terminals.contains("1") && colour),
        new Terminal(err, false, terminals.contains("2") && colour),
        terminals.contains("0"));
  }

  /** The same, but with nothing on stdout except what is written to out. */
  Console forJson() {
    return new Console(in, out, Terminal.silent(), errors, typed);
  }

  Console rewording(UnaryOperator<String> wording) {
    return new Console(in, out, terminal.rewording(wording), errors.rewording(wording), typed);
  }

  FileReport files() {
    return new FileReport(terminal);
  }

  void warn(String line) {
    terminal.clearProgress();
    errors.line(Terminal.Style.WARNING, "warning: " + line);
  }

  /** Shows a fault of the call, the set-up or the disk as its one line, and returns that line. */
  String complain(Exception fault) {
    Throwable cause = fault instanceof UncheckedIOException ? fault.getCause() : fault;
    String line =
        cause instanceof IOException io ? SetupException.describe(io) : cause.getMessage();
    terminal.clearProgress();
    errors.line(Terminal.Style.BAD, "gallop: " + line);
    return line;
  }
}
