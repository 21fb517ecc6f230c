package gallop.report;

import gallop.verdict.CaseResult;
import gallop.verdict.Difference;
import gallop.verdict.Preview;
import gallop.verdict.Verdict;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Shows what a person needs in order to mend one failing case. */
final class CaseView {
  private static final String INDENT = "    ";
  private static final int MOST_LINES = 10;
  private static final int SHORT_LINE = 24;
  private static final int LONGEST_LINE = 160;

  private final Terminal terminal;

  CaseView(Terminal terminal) {
    this.terminal = terminal;
  }

  static Terminal.Style style(Verdict verdict) {
    return verdict == Verdict.AC
        ? Terminal.Style.GOOD
        : verdict == Verdict.UNCHECKED ? Terminal.Style.WARNING : Terminal.Style.BAD;
  }

  void showEvidence(CaseResult result) {
    if (result.input().size() > 0 || result.usage().isPresent()) {
      block("input", result.input(), false);
    }
    // The marked lines below would only repeat two outputs of one short line each.
    if (result.ruling().difference().isEmpty()
        || !isOneShortLine(result.expected())
        || !isOneShortLine(result.output())) {
      result.expected().ifPresent(answer -> block("expected", answer, false));
      result.output().ifPresent(output -> block("output", output, false));
    }
    result.ruling().difference().ifPresent(this::mark);
    result.dialogue().ifPresent(dialogue -> block("dialogue", dialogue, true));
    showStderr(result);
  }

  private static boolean isOneShortLine(Optional<Preview> preview) {
    return preview.isPresent()
        && preview.get().size() <= SHORT_LINE
        && preview.get().text().lines().count() == 1;
  }

  void showStderr(CaseResult result) {
    if (result.stderr().size() > 0) {
      block("stderr", result.stderr(), true);
    }
  }

  private void mark(Difference difference) {
    terminal.line(Terminal.Style.FAINT, "  first difference, line " + difference.line());
    excerpt("expected  ", difference.expected(), Terminal.Style.GOOD);
    Difference.Excerpt found = difference.found();
    excerpt("output    ", found, Terminal.Style.BAD);
    terminal
        .add(Terminal.Style.PLAIN, INDENT + Text.blanks("output    " + found.before()))
        .line(Terminal.Style.BAD, "^".repeat(Math.max(1, Text.blanks(found.marked()).length())));
  }

  private void excerpt(String label, Difference.Excerpt excerpt, Terminal.Style style) {
    terminal
        .add(Terminal.Style.PLAIN, INDENT + label + excerpt.before())
        .add(style, excerpt.marked())
        .line(excerpt.after());
  }

  /** Shows the first lines, or with keepEnd the first and the last. */
  private void block(String title, Preview preview, boolean keepEnd) {
    terminal.line(Terminal.Style.FAINT, "  " + title + (preview.size() == 0 ? ": empty" : ""));
    List<String> lines = new ArrayList<>(Arrays.asList(preview.text().split("\n", -1)));
    if (lines.get(lines.size() - 1).isEmpty()) {
      lines.remove(lines.size() - 1);
    }
    boolean tooMany = lines.size() > (keepEnd ? 2 * MOST_LINES : MOST_LINES);
    int tail = tooMany && keepEnd ? MOST_LINES : 0;
    lines.stream().limit(tooMany ? MOST_LINES : lines.size()).forEach(this::clipped);
    if (tooMany || !preview.whole()) {
      terminal.line(
          Terminal.Style.FAINT, INDENT + "... (" + Text.count(preview.size(), "byte") + " in all)");
    }
    lines.subList(lines.size() - tail, lines.size()).forEach(this::clipped);
  }

  private void clipped(String line) {
    terminal.line(
        INDENT + (line.length() > LONGEST_LINE ? line.substring(0, LONGEST_LINE) + "..." : line));
  }
}
