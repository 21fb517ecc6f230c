package gallop.cli;

import gallop.compile.CompileException;
import gallop.hint.Hints;
import gallop.problem.HelperException;
import gallop.problem.SetupException;
import gallop.report.Terminal;
import gallop.report.TestReport;
import gallop.run.Programs;
import gallop.verdict.Outcome;
import gallop.verdict.Verdict;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.function.UnaryOperator;

/**
 * The streams of one call. Tests make their own.
 *
 * @param out for JSON and help, which need no escaping
 * @param typed whether the input is a terminal
 * @param warned the warnings so far, which any thread may add to
 */
public record Console(
    InputStream in,
    PrintStream out,
    Terminal terminal,
    Terminal errors,
    boolean typed,
    Set<String> warned) {
  static Console ofProcess() {
    boolean live = Terminals.obeyEscapes() && Terminals.isTerminal(1);
    boolean colour =
        Terminals.obeyEscapes()
            && Objects.requireNonNullElse(System.getenv("NO_COLOR"), "").isEmpty();
    PrintStream out =
        Terminals.printer(1, new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
    PrintStream err = Terminals.printer(2, new FileOutputStream(FileDescriptor.err));
    return new Console(
        new FileInputStream(FileDescriptor.in),
        out,
        new Terminal(out, live, live && colour),
        new Terminal(err, false, colour && Terminals.isTerminal(2)),
        Terminals.isTerminal(0),
        new CopyOnWriteArraySet<>());
  }

  /** The same, but with nothing on stdout except what is written to out. */
  Console forJson() {
    return new Console(in, out, Terminal.silent(), errors, typed, warned);
  }

  /** The same, with the report on stderr. */
  Console onStderr() {
    return new Console(in, out, errors, errors, typed, warned);
  }

  /** For a caller that shows the results and the warnings itself. */
  Console quiet() {
    return new Console(
        in, out, Terminal.silent(), Terminal.silent(), typed, new CopyOnWriteArraySet<>());
  }

  Console rewording(UnaryOperator<String> wording) {
    return new Console(
        in, out, terminal.rewording(wording), errors.rewording(wording), typed, warned);
  }

  /** The same, with each place in the programs' sources as a path that an editor can open. */
  Console linking(Programs programs) {
    return rewording(programs.classes()::withPaths);
  }

  void warn(String line) {
    warned.add(line);
    terminal.clearProgress();
    errors.line(Terminal.Style.WARNING, "warning: " + line);
  }

  Outcome showCompileError(CompileException failure) {
    Outcome refusal = new Outcome(Verdict.CE, failure.getMessage());
    return TestReport.showCompileError(terminal, failure, Hints.on(refusal));
  }

  /** Complains, and gives the outcome for a report. */
  Outcome refuse(Exception fault) {
    return new Outcome(
        fault instanceof HelperException ? Verdict.FAIL : Verdict.UNCHECKED, complain(fault));
  }

  /** Shows a fault of the call, the set-up or the disk as its one line, and returns that line. */
  String complain(Exception fault) {
    Throwable cause = fault instanceof UncheckedIOException ? fault.getCause() : fault;
    String line =
        cause instanceof IOException io ? SetupException.describe(io) : cause.getMessage();
    if (cause instanceof InvalidPathException bad) {
      line =
          "%s: is not a path that this system allows (%s); choose another"
              .formatted(bad.getInput(), bad.getReason());
    }
    terminal.clearProgress();
    errors.line(Terminal.Style.BAD, "gallop: " + line);
    return line;
  }
}
