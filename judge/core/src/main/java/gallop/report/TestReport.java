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
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/**
 * Shows the cases of one problem as they are judged, and then their sum. The first failure is shown
 * in full and the others in a line each, so that a run of three samples fits a small terminal.
 */
public final class TestReport implements Suite.Audience {
  // A small terminal has 24 rows. The command, three cases, the sum and the next prompt take six.
  private static final int FREE_ROWS = 18;
  private static final int ROWS_OF_CHATTER = 4;
  private static final int MOST_NOTES = 8;
  private static final int MOST_REPEATS = 3;
  private static final int WIDEST_NAME = 32;

  private final Terminal terminal;
  private final int total;
  private final boolean allInFull;
  private final int nameWidth;
  private int judged;
  private int notes;
  private int rowsLeft = FREE_ROWS;
  private boolean failureShown;
  private boolean uncheckedShown;
  private boolean chatterShown;
  private boolean withheld;
  private final Map<String, Integer> warnings = new HashMap<>();

  /** Cases that were asked for by name are all shown in full, and so is an only case. */
  public TestReport(Terminal terminal, List<Case> cases, boolean named) {
    this.terminal = terminal;
    total = cases.size();
    allInFull = named || total == 1;
    nameWidth =
        Math.min(WIDEST_NAME, cases.stream().mapToInt(c -> c.name().length()).max().orElse(0));
  }

  @Override
  public void waitingFor(Case next) {
    terminal.progress("judging " + (judged + 1) + " of " + total + ": " + next.name());
  }

  /** A case with no answer does not take the place of a real failure that comes later. */
  @Override
  public boolean showsInFull(CaseResult result) {
    boolean shown = failureShown || (uncheckedShown && result.verdict() == Verdict.UNCHECKED);
    return !result.verdict().passes() && (allInFull || !shown);
  }

  @Override
  public void show(Case next, CaseResult result) throws IOException {
    judged++;
    String verdict = StringUtils.rightPad(result.verdict().name(), 4);
    String name = " " + StringUtils.rightPad(next.name(), nameWidth);
    terminal.add(CaseView.style(result.verdict()), verdict).add(Terminal.Style.PLAIN, name);
    if (!result.verdict().passes() && !showsInFull(result)) {
      int room = Terminal.COLUMNS - verdict.length() - name.length();
      terminal.add(Terminal.Style.PLAIN, "  " + result.outcome().message(), room).line("");
      withheld = true;
      return;
    }
    terminal.line(Terminal.Style.FAINT, result.usage().map(TestReport::usage).orElse(""));
    if (result.verdict().passes()) {
      showPass(result);
    } else {
      showFailure(next, result);
    }
  }

  private void showPass(CaseResult result) {
    for (Note note : result.notes()) {
      // No number of other notes hides a warning that is new.
      if (note.isWarning()
          ? warnings.merge(note.text(), 1, Integer::sum) <= MOST_REPEATS
          : ++notes <= MOST_NOTES) {
        remark(Terminal.Style.WARNING, note.toString());
      } else {
        withheld = true;
      }
    }
    boolean chatty = result.evidence().stderr().size() > 0;
    if (chatty && (allInFull || !(chatterShown || failureShown))) {
      view(ROWS_OF_CHATTER + 1).showStderr(result);
      rowsLeft -= ROWS_OF_CHATTER;
      chatterShown = true;
    } else if (chatty) {
      withheld = true;
    }
  }

  private void showFailure(Case failed, CaseResult result) throws IOException {
    remark(Terminal.Style.STRONG, result.outcome().message());
    result.notes().forEach(note -> remark(Terminal.Style.WARNING, note.toString()));
    withheld |= !view(rowsLeft).showEvidence(result, failed.answer()) && !allInFull;
    uncheckedShown |= result.verdict() == Verdict.UNCHECKED;
    failureShown |= result.verdict() != Verdict.UNCHECKED;
  }

  private void remark(Terminal.Style style, String text) {
    rowsLeft -= terminal.rowsOf("  " + text);
    terminal.line(style, "  " + text);
  }

  private CaseView view(int rows) {
    return allInFull ? new CaseView(terminal) : new CaseView(terminal, rows, Terminal.COLUMNS);
  }

  private static String usage(Execution.Usage usage) {
    return StringUtils.leftPad(usage.cpuMs() + " ms cpu", 13)
        + StringUtils.leftPad(usage.wallMs() + " ms wall", 14)
        + usage.memoryKb().map(kb -> StringUtils.leftPad((kb + 512) / 1024 + " MB", 8)).orElse("");
  }

  public void sumUp(SuiteResult result, boolean canBePasted) {
    terminal
        .add(CaseView.style(result.verdict()), result.verdict().name())
        .add(Terminal.Style.PLAIN, ": " + passed(result))
        .add(Terminal.Style.FAINT, withheld ? "; --case shows more" : "")
        .line(
            Terminal.Style.WARNING,
            canBePasted ? "" : "; the file cannot be pasted, so use 'check --copy'");
  }

  public static String passed(SuiteResult result) {
    long unchecked = result.count(Verdict.OK);
    return result.count(Verdict.AC)
        + " of "
        + Text.count(result.names().size() - unchecked, "case")
        + " passed"
        + (unchecked == 0 ? "" : ", and " + unchecked + " with no answer kept within the limits");
  }

  /** Shows javac's words, and returns them with the verdict that they come to. */
  public static Outcome showCompileError(
      Terminal terminal, CompileException failure, Optional<Note> hint) {
    String message = failure.getMessage();
    boolean own = failure.role() == Role.SOLUTION;
    if (!own) {
      message = "the " + failure.role() + " does not compile:\n" + message;
    }
    Verdict verdict = own ? Verdict.CE : Verdict.FAIL;
    message.lines().forEach(terminal::line);
    hint.ifPresent(terminal::note);
    terminal.add(CaseView.style(verdict), verdict.name()).line(": nothing was run");
    return new Outcome(verdict, message);
  }
}
