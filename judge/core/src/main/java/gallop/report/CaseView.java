package gallop.report;

import gallop.problem.Content;
import gallop.run.HeadAndTail;
import gallop.verdict.CaseResult;
import gallop.verdict.Difference;
import gallop.verdict.Verdict;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** Shows what a person needs in order to mend one failing case. */
public final class CaseView {
  private static final String INDENT = "    ";
  private static final int MOST_LINES = 10;
  private static final int SMALL_FILE_LINES = 40;
  private static final int REACH = 2048;
  private static final int SHORT_LINE = 24;
  private static final int LONGEST_LINE = 160;

  private final Terminal terminal;

  public CaseView(Terminal terminal) {
    this.terminal = terminal;
  }

  public static Terminal.Style style(Verdict verdict) {
    return verdict.passes()
        ? Terminal.Style.GOOD
        : verdict == Verdict.UNCHECKED ? Terminal.Style.WARNING : Terminal.Style.BAD;
  }

  public void showEvidence(CaseResult result, Optional<Path> answerFile) throws IOException {
    CaseResult.Evidence evidence = result.evidence();
    Optional<Difference> difference = result.outcome().difference();
    if (evidence.input().size() > 0 || result.usage().isPresent()) {
      file("input", Optional.of(evidence.input()), 0);
    }
    // The marked lines below would only repeat two outputs of one short line each.
    if (difference.isEmpty()
        || !isOneShortLine(evidence.answer())
        || !isOneShortLine(evidence.output())) {
      file("expected", evidence.answer(), difference.map(at -> at.expected().offset()).orElse(0L));
      file("output", evidence.output(), difference.map(at -> at.found().offset()).orElse(0L));
    }
    if (difference.isPresent()) {
      Content answer = evidence.answer().orElseThrow();
      // The answer of one sub-test is no file's.
      String place =
          answerFile.isPresent() && answer.file().isPresent()
              ? ", against " + answerFile.get().normalize() + ":" + lineAt(answer, difference.get())
              : "";
      terminal.line(
          Terminal.Style.FAINT, "  first difference, line " + difference.get().line() + place);
      mark(difference.get(), answer, evidence.output().orElseThrow());
    }
    evidence.dialogue().ifPresent(dialogue -> stream("dialogue", dialogue));
    if (evidence.stderr().size() > 0) {
      stream("stderr", evidence.stderr());
    }
  }

  /** Of a large input only the start, as neither it nor its output is there to be read. */
  public void showBriefly(CaseResult result) throws IOException {
    Content input = result.evidence().input();
    if (input.size() <= REACH || !result.verdict().blamesSolution()) {
      showEvidence(result, Optional.empty());
      return;
    }
    start("input", input.head()).stream()
        .limit(3)
        .forEach(line -> line(StringUtils.abbreviate(line, LONGEST_LINE / 2 - 8), 0));
    cut(input.size());
  }

  private static boolean isOneShortLine(Optional<Content> text) throws IOException {
    return text.isPresent()
        && text.get().size() <= SHORT_LINE
        && text.get().head().lines().count() == 1;
  }

  /** Where blank lines do not count, this need not be the output's line. */
  private static long lineAt(Content answer, Difference difference) throws IOException {
    long line = 1;
    try (InputStream in = new BufferedInputStream(answer.open())) {
      for (long left = difference.expected().offset(); left > 0; left--) {
        line += in.read() == '\n' ? 1 : 0;
      }
    }
    return line;
  }

  private void mark(Difference difference, Content answer, Content output) throws IOException {
    excerpt("expected  ", Excerpt.of(answer, difference.expected()), Terminal.Style.GOOD);
    Excerpt found = Excerpt.of(output, difference.found());
    excerpt("output    ", found, Terminal.Style.BAD);
    terminal
        .add(Terminal.Style.PLAIN, INDENT + Text.blanks("output    " + found.before()))
        .line(Terminal.Style.BAD, "^".repeat(Math.max(1, Text.blanks(found.marked()).length())));
  }

  private void excerpt(String label, Excerpt excerpt, Terminal.Style style) {
    terminal
        .add(Terminal.Style.PLAIN, INDENT + label + excerpt.before())
        .add(style, excerpt.marked())
        .line(excerpt.after());
  }

  /** Shows a small file whole, and of any other the lines around an offset. */
  private void file(String title, Optional<Content> file, long offset) throws IOException {
    if (file.isEmpty()) {
      return;
    }
    long size = file.get().size();
    long start = size <= 2 * REACH ? 0 : Math.max(0, offset - REACH);
    String before = Content.decode(file.get().slice(start, (int) (offset - start)));
    List<String> lines = start(title, Content.decode(file.get().slice(start, 2 * REACH)));
    int middle = StringUtils.countMatches(before, '\n');
    boolean small = size <= 2 * REACH && lines.size() <= SMALL_FILE_LINES;
    // Unless the slice starts the file, its first line is only the end of one.
    int from = small ? 0 : Math.max(middle - MOST_LINES / 2, start > 0 && middle > 0 ? 1 : 0);
    int to = small ? lines.size() : Math.min(lines.size(), from + MOST_LINES);
    if (from > 0) {
      terminal.line(Terminal.Style.FAINT, INDENT + "...");
    }
    for (int i = from; i < to; i++) {
      line(lines.get(i), i == middle ? before.length() - before.lastIndexOf('\n') : 0);
    }
    if (to < lines.size() || start + 2 * REACH < size) {
      cut(size);
    }
  }

  /** Shows the first lines and the last. */
  void stream(String title, HeadAndTail stream) {
    List<String> lines = start(title, stream.text());
    for (int i = 0; i < lines.size(); i++) {
      if (lines.size() <= SMALL_FILE_LINES || i < MOST_LINES || i >= lines.size() - MOST_LINES) {
        line(lines.get(i), 0);
      } else if (i == MOST_LINES) {
        cut(stream.size());
      }
    }
  }

  /** Shows the title of a text, and returns its lines. */
  private List<String> start(String title, String text) {
    terminal.line(Terminal.Style.FAINT, "  " + title + (text.isEmpty() ? ": empty" : ""));
    List<String> lines = List.of(text.split("\n", -1));
    return lines.get(lines.size() - 1).isEmpty() ? lines.subList(0, lines.size() - 1) : lines;
  }

  private void line(String line, int column) {
    terminal.line(
        INDENT
            + StringUtils.abbreviate(line, Math.max(0, column - LONGEST_LINE / 2), LONGEST_LINE));
  }

  private void cut(long size) {
    terminal.line(Terminal.Style.FAINT, INDENT + "... (" + Text.count(size, "byte") + " in all)");
  }
}
