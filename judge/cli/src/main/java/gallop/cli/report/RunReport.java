package gallop.cli.report;

import gallop.hint.Hints;
import gallop.report.CaseView;
import gallop.report.Terminal;
import gallop.verdict.CaseResult;
import gallop.verdict.Outcome;
import gallop.verdict.Verdict;
import gallop.watch.Finding;
import gallop.watch.Observation;
import java.util.stream.Stream;

/** The few lines that 'run' adds to the solution's own. */
public record RunReport(Terminal terminal) {
  public void awaitingDebugger(int port) {
    String address = "127.0.0.1:" + port;
    terminal.line("Waiting for a debugger on " + address + ", such as: jdb -attach " + address);
  }

  public void assertionsOn() {
    terminal.line(
        Terminal.Style.FAINT,
        "Assertions are on, and arithmetic is watched. Add --attach to wait for a debugger.");
  }

  public void crashed(String trace) {
    Hints.on(new Outcome(Verdict.RE, trace)).ifPresent(terminal::note);
  }

  public void watched(Observation seen) {
    Stream.concat(seen.wraps().stream().map(Finding::toString), seen.gap().stream())
        .forEach(line -> terminal.line(Terminal.Style.WARNING, "warning: " + line));
  }

  public void dialogue(CaseResult result) {
    result.evidence().dialogue().orElseThrow().text().lines().forEach(terminal::line);
    result.evidence().stderr().text().lines().forEach(terminal::line);
    result.notes().forEach(note -> terminal.line(Terminal.Style.WARNING, note.toString()));
    terminal.line(
        CaseView.style(result.verdict()),
        (result.verdict() + " " + result.outcome().message()).strip());
  }
}
