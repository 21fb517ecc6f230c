package gallop.report;

import gallop.compile.CompileException;
import gallop.problem.Case;
import gallop.problem.Role;
import gallop.run.Execution;
import gallop.verdict.CaseResult;
import gallop.verdict.Note;
import gallop.verdict.Outcome;
import gallop.verdict.Suite;
import gallop.verdict.SuiteResult;
import gallop.verdict.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;

/** Shows the cases of one problem as they are judged, and then their sum. */
public final class TestReport implements Suite.Audience {
  private static final int MOST_DETAILED = Suite.MOST_DETAILED;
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
  private boolean withheld;
  private final Map<String, Integer> warnings = new HashMap<>();

  public TestReport(Terminal terminal, List<Case> cases) {
    this.terminal = terminal;
    view = new CaseView(terminal);
    total = cases.size();
    nameWidth =
        Math.min(WIDEST_NAME, cases.stream().mapToInt(c -> c.name().length()).max().orElse(0));
  }

  @Override
  public void waitingFor(Case next) {
    terminal.progress("judging " + (judged + 1) + " of " + total + ": " + next.name());
  }

  @Override
  public void show(Case next, CaseResult result) throws IOException {
    judged++;
    terminal
        .add(CaseView.style(result.verdict()), StringUtils.rightPad(result.verdict().name(), 4))
        .add(Terminal.Style.PLAIN, " " + StringUtils.rightPad(next.name(), nameWidth))
        .line(Terminal.Style.FAINT, result.usage().map(TestReport::usage).orElse(""));
    if (!result.verdict().passes()) {
      terminal.line(Terminal.Style.STRONG, "  " + result.outcome().message());
      if (isAmong(++failures, MOST_DETAILED)) {
        view.showEvidence(result, next.answer());
      }
    } else if (result.evidence().stderr().size() > 0 && isAmong(++chatty, MOST_DETAILED)) {
      view.stream("stderr", result.evidence().stderr());
    }
    for (Note note : result.notes()) {
      // No number of other notes hides a warning that is new.
      if (note.isWarning()
          ? isAmong(warnings.merge(note.text(), 1, Integer::sum), MOST_DETAILED)
          : isAmong(++notes, MOST_NOTES)) {
        terminal.line(Terminal.Style.WARNING, "  " + note);
      }
    }
  }

  private boolean isAmong(int number, int most) {
    withheld |= number > most;
    return number <= most;
  }

  private static String usage(Execution.Usage usage) {
    return StringUtils.leftPad(usage.cpuMs() + " ms cpu", 13)
        + StringUtils.leftPad(usage.wallMs() + " ms wall", 14)
        + usage.memoryKb().map(kb -> StringUtils.leftPad((kb + 512) / 1024 + " MB", 8)).orElse("");
  }

  public void sumUp(SuiteResult result) {
    if (withheld) {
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
          .add(CaseView.style(result.verdict()), StringUtils.rightPad(result.verdict().name(), 4))
          .line(
              " "
                  + folders.get(i)
                  + ": "
                  + (result.names().isEmpty() ? "nothing was run" : passed(result)));
    }
  }

  private static String passed(SuiteResult result) {
    long unchecked = result.count(Verdict.OK);
    return result.count(Verdict.AC)
        + " of "
        + Text.count(result.names().size() - unchecked, "case")
        + " passed"
        + (unchecked == 0 ? "" : ", and " + unchecked + " with no answer kept within the limits");
  }

  /** Shows javac's words, and returns them with the verdict that they come to. */
  public static Outcome showCompileError(Terminal terminal, CompileException failure) {
    String message = failure.getMessage();
    boolean own = failure.role() == Role.SOLUTION;
    if (!own) {
      message = "the " + failure.role() + " does not compile:\n" + message;
    }
    Verdict verdict = own ? Verdict.CE : Verdict.FAIL;
    message.lines().forEach(terminal::line);
    terminal.add(CaseView.style(verdict), verdict.name()).line(": nothing was run");
    return new Outcome(verdict, message);
  }

  public static void startFolder(Terminal terminal, Path folder) {
    terminal.line(Terminal.Style.STRONG, folder.toString());
  }

  public static void watching(Terminal terminal) {
    terminal.line(Terminal.Style.FAINT, "Watching for a save; Ctrl-C stops.");
  }
}
