package gallop.cli.report;

import gallop.compile.Source;
import gallop.intake.CompanionProblem;
import gallop.intake.Importer;
import gallop.intake.Inbox;
import gallop.probe.ProbeResult;
import gallop.problem.CaseWriter;
import gallop.report.Terminal;
import gallop.report.Text;
import gallop.submit.Bundler;
import gallop.submit.Submission;
import gallop.submit.SubmissionCheck;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells what the commands that check or write a problem's files have done. */
public final class FileReport {
  private final Terminal terminal;

  public FileReport(Terminal terminal) {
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

  /**
   * Takes how many cases have passed, and the probe if there was one, or else why there was none.
   */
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

  public void bundled(Bundler.Result result, boolean changed) {
    String classes =
        result.classes().isEmpty() ? "no library classes" : String.join(", ", result.classes());
    terminal.line(
        result.source().file() + (changed ? ": now holds " : ": up to date, with ") + classes);
    result.note().ifPresent(terminal::note);
  }

  public void copied() {
    terminal.line("It is on the clipboard.");
  }

  public void outOfDate(Path file, boolean trimmed) {
    terminal.line(
        Terminal.Style.BAD,
        file + ": its library code is out of date; run 'bundle" + (trimmed ? " --trim'" : "'"));
  }

  public void created(List<Path> files) {
    files.forEach(file -> terminal.line("Created " + file));
    terminal.line(
        Terminal.Style.FAINT, "Next: write solve() in Main.java, 'add' a sample, and 'test'.");
  }

  public void listening(int port) {
    terminal.line(
        "Listening on 127.0.0.1:" + port + ". Click the extension's button; Ctrl-C stops.");
  }

  public void added(CaseWriter.Saved saved, boolean hasAnswer) {
    terminal.line(
        (saved.isNew() ? "Added " : "Already there: ")
            + saved.input()
            + (hasAnswer ? " with its answer" : " with no answer of its own"));
  }

  public void generated(String origin, long seed) {
    terminal.line(Terminal.Style.FAINT, "(" + origin + "; --seed " + seed + ")");
  }

  public void validated(int cases, int invalid, String spec) {
    if (invalid == 0) {
      terminal.line(
          Terminal.Style.GOOD,
          "Valid: " + cases + " of " + Text.count(cases, "case") + ", by " + spec);
    } else {
      terminal.line(
          Terminal.Style.BAD,
          "Invalid: "
              + invalid
              + " of "
              + Text.count(cases, "case")
              + "; mend "
              + spec
              + ", or the input");
    }
  }

  public void imported(Importer.Result result) {
    result.leftOut().stream()
        .collect(
            Collectors.groupingBy(
                file -> String.valueOf(file.getParent()),
                TreeMap::new,
                Collectors.mapping(Path::toString, Collectors.joining(", "))))
        .values()
        .forEach(files -> terminal.line(Terminal.Style.FAINT, "Left out: " + files));
    notes(result.notes());
    result.settings().forEach((key, value) -> terminal.line("Set " + key + " = " + value));
    terminal.line(
        "Imported "
            + Text.count(result.added(), "case")
            + " into "
            + result.folder()
            + (result.known() > 0 ? "; it had the other " + result.known() + " already" : ""));
  }

  public void delivered(Inbox.Delivery delivery) {
    CompanionProblem problem = delivery.problem();
    String limits =
        Stream.of("time-limit", "memory-limit", "judge")
            .map(problem.settings()::get)
            .filter(Objects::nonNull)
            .map(limit -> ", " + limit)
            .collect(Collectors.joining());
    terminal.line(
        delivery.folder()
            + ": "
            + problem.title()
            + ", "
            + (delivery.isNew()
                ? Text.count(delivery.samplesAdded(), "sample") + limits
                : "again; your files are kept, "
                    + Text.count(delivery.samplesAdded(), "new sample")));
    notes(delivery.notes());
    if (delivery.isNew() && problem.interactive()) {
      notes(List.of("it is interactive: fill in tests/Interactor.java, and add inputs for it"));
    }
  }

  public void notes(Collection<String> notes) {
    notes.forEach(note -> terminal.line(Terminal.Style.WARNING, "note: " + note));
  }
}
