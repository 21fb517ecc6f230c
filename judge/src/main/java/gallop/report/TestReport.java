package gallop.report;

import gallop.problem.Case;
import gallop.run.Execution;
import gallop.verdict.CaseResult;
import gallop.verdict.SuiteResult;
import gallop.verdict.Verdict;
import java.nio.file.Path;
import java.util.List;

/** Shows the cases of one problem as they are judged, and then their sum. */
public final class TestReport {
  // Past this many of a kind, details would push the first ones off the screen.
  private static final int MOST_DETAILED = 3;
  private static final int MOST_NOTES = 8;
  private static final int WIDEST_NAME = 32;

  private final Terminal terminal;
  private final CaseView view;
  private final int total;
  private final int nameWidth;
  private int judged;
  private int failures;
  private int chatty;
  private int notes;

  public TestReport(Terminal terminal, List<Case> cases) {
    this.terminal = terminal;
    view = new CaseView(terminal);
    total = cases.size();
    nameWidth =
        Math.min(WIDEST_NAME, cases.stream().mapToInt(c -> c.name().length()).max().orElse(0));
  }

  public void waitingFor(Case next) {
    terminal.progress("judging " + (judged + 1) + " of " + total + ": " + next.name());
  }

  public void show(CaseResult result) {
    judged++;
    terminal
        .add(CaseView.style(result.verdict()), Text.padRight(result.verdict().name(), 4))
        .add(Terminal.Style.PLAIN, " " + Text.padRight(result.name(), nameWidth))
        .line(Terminal.Style.FAINT, result.usage().map(TestReport::usage).orElse(""));
    if (result.verdict() != Verdict.AC) {
      terminal.line(Terminal.Style.STRONG, "  " + result.ruling().message());
      if (++failures <= MOST_DETAILED) {
        view.showEvidence(result);
      }
    } else if (result.stderr().size() > 0 && ++chatty <= MOST_DETAILED) {
      view.showStderr(result);
    }
    for (String note : result.notes()) {
      if (++notes <= MOST_NOTES) {
        terminal.line(Terminal.Style.WARNING, "  " + note);
      }
    }
  }

  private static String usage(Execution.Usage usage) {
    return Text.padLeft(usage.cpuMs() + " ms cpu", 13)
        + Text.padLeft(usage.wallMs() + " ms wall", 14)
        + (usage.memoryKb().isPresent()
            ? Text.padLeft((usage.memoryKb().getAsLong() + 512) / 1024 + " MB", 8)
            : "");
  }

  public void sumUp(SuiteResult result) {
    if (failures > MOST_DETAILED || chatty > MOST_DETAILED || notes > MOST_NOTES) {
      terminal.line(
          Terminal.Style.FAINT,
          "Details and notes are shown for the first few cases; --case NAME shows any other.");
    }
    terminal
        .add(CaseView.style(result.verdict()), result.verdict().name())
        .line(": " + passed(result));
  }

  /** A line for each of several folders, whose own sums have scrolled away. */
  public static void sumUp(Terminal terminal, List<Path> folders, List<SuiteResult> results) {
    terminal.line("");
    for (int i = 0; i < folders.size(); i++) {
      SuiteResult result = results.get(i);
      terminal
          .add(CaseView.style(result.verdict()), Text.padRight(result.verdict().name(), 4))
          .line(
              " "
                  + folders.get(i)
                  + ": "
                  + (result.cases().isEmpty() ? "nothing was run" : passed(result)));
    }
  }

  private static String passed(SuiteResult result) {
    return result.cases().stream().filter(c -> c.verdict() == Verdict.AC).count()
        + " of "
        + Text.count(result.cases().size(), "case")
        + " passed";
  }

  public static void showCompileError(Terminal terminal, SuiteResult result) {
    result.message().lines().forEach(terminal::line);
    terminal
        .add(CaseView.style(result.verdict()), result.verdict().name())
        .line(": nothing was run");
  }
}
