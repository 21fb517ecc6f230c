package gallop.cli.report;

import gallop.compile.Source;
import gallop.probe.ProbeResult;
import gallop.report.Terminal;
import gallop.report.Text;
import gallop.submit.Submission;
import gallop.submit.SubmissionCheck;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Tells what 'check' has found, and what it has done with the submission. */
public final class CheckReport {
  private final Terminal terminal;

  public CheckReport(Terminal terminal) {
    this.terminal = terminal;
  }

  public void flaw(SubmissionCheck.Flaw flaw) {
    terminal
        .add(Terminal.Style.PLAIN, flaw.file() + ":" + flaw.line() + ": ")
        .add(
            flaw.fatal() ? Terminal.Style.BAD : Terminal.Style.WARNING,
            flaw.fatal() ? "error" : "warning")
        .line(": " + flaw.causeAndRemedy());
  }

  public void mendable(List<SubmissionCheck.Flaw> flaws) {
    List<String> mended =
        flaws.stream().flatMap(flaw -> flaw.mended().stream()).distinct().toList();
    if (!mended.isEmpty()) {
      terminal.line(
          "'check --copy' or 'check --output FILE' would mend " + String.join(", ", mended) + ".");
    }
  }

  public void made(Submission submission) {
    Source source = submission.source();
    terminal.line(
        Terminal.Style.FAINT,
        "Made the submission from "
            + submission.origins()
            + ": "
            + Text.count(source.decoded().lines().count(), "line")
            + ", "
            + Text.count(source.bytes().length, "byte")
            + ".");
    submission.notes().forEach(terminal::note);
  }

  public void written(Path file, boolean fit) {
    terminal.line(fit ? "It is in " + file + "." : file + " was not written.");
  }

  /** The last line. With a pass it says what was not checked, which depends on the probe. */
  public void fitToSubmit(
      String file, int exitCode, long cases, Optional<ProbeResult> probe, String whyNoProbe) {
    String unchecked =
        probe
            .map(
                done ->
                    (done.checksOutput() ? "inputs other than these and " : "the answers on ")
                        + Text.count(done.suite().names().size(), "probed input"))
            .orElse("extreme inputs, " + whyNoProbe);
    switch (exitCode) {
      case 0 ->
          terminal.line(
              Terminal.Style.GOOD,
              file
                  + " is fit to submit. It passed "
                  + Text.count(cases, "case")
                  + "; not checked: "
                  + unchecked
                  + ".");
      case 1 -> terminal.line(Terminal.Style.BAD, file + " is not fit to submit.");
      default -> terminal.line(Terminal.Style.WARNING, file + " could not be checked in full.");
    }
  }

  public void copied() {
    terminal.line("It is on the clipboard.");
  }
}
