package gallop.report;

import gallop.problem.Content;
import gallop.verdict.CaseResult;
import gallop.verdict.Difference;
import gallop.verdict.Verdict;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** Shows what a person needs in order to fix one failing case. */
public final class CaseView {
  private static final String INDENT = "    ";
  private static final String INPUT = "input";
  private static final String OUTPUT = "output";
  // A small text is shown whole, if there is room.
  private static final int SMALL_LINES = 40;
  private static final int LINES_OF_LARGE = 10;
  private static final int FEWEST_LINES = 2;
  private static final int REACH = 2048;
  private static final int LONGEST_LINE = 160;

  private final Terminal terminal;
  private final int rows;
  private final int width;

  /** One that takes the room that it needs. */
  public CaseView(Terminal terminal) {
    this(terminal, Integer.MAX_VALUE, LONGEST_LINE);
  }

  CaseView(Terminal terminal, int rows, int columns) {
    this.terminal = terminal;
    this.rows = rows;
    width = columns - INDENT.length();
  }

  /**
   * Some lines of a text, of which those around the focus are shown.
   *
   * @param bytes the size of all the text
   * @param mark the focus, with the place where the output and the answer differ
   */
  private record Block(
      String title,
      List<String> lines,
      int focus,
      boolean isWhole,
      long bytes,
      Optional<Excerpt> mark) {
    int shown(int most) {
      // Without all of its input, a case cannot be followed by hand.
      int share = title.equals(INPUT) ? 2 * most : most;
      boolean small = isWhole && lines.size() <= SMALL_LINES;
      return Math.min(share, Math.min(lines.size(), small ? SMALL_LINES : LINES_OF_LARGE));
    }
  }

  public static Terminal.Style style(Verdict verdict) {
    return verdict.passes()
        ? Terminal.Style.GOOD
        : verdict == Verdict.UNCHECKED ? Terminal.Style.WARNING : Terminal.Style.BAD;
  }

  /** Returns whether all of it was shown. */
  public boolean showEvidence(CaseResult result, Optional<Path> answerFile) throws IOException {
    CaseResult.Evidence evidence = result.evidence();
    Optional<Difference> difference = result.outcome().difference();
    List<Block> blocks = new ArrayList<>();
    if (evidence.input().size() > 0 || result.usage().isPresent()) {
      blocks.add(file(INPUT, evidence.input(), Optional.empty()));
    }
    if (evidence.answer().isPresent()) {
      Content answer = evidence.answer().get();
      // The answer of one sub-test is no file's.
      String place =
          difference.isPresent() && answerFile.isPresent() && answer.file().isPresent()
              ? ", in " + answerFile.get().normalize() + ":" + lineAt(answer, difference.get())
              : "";
      blocks.add(file("answer" + place, answer, difference.map(Difference::expected)));
    }
    if (evidence.output().isPresent()) {
      blocks.add(file(OUTPUT, evidence.output().get(), difference.map(Difference::found)));
    }
    evidence.dialogue().ifPresent(text -> blocks.add(stream("dialogue", text.text(), text.size())));
    if (evidence.stderr().size() > 0) {
      blocks.add(stderr(result));
    }
    return show(blocks);
  }

  void showStderr(CaseResult result) {
    show(List.of(stderr(result)));
  }

  /** Of a large input only the start, as neither it nor its output is there to be read. */
  public void showBriefly(CaseResult result) throws IOException {
    Content input = result.evidence().input();
    if (input.size() <= REACH || !result.verdict().blamesSolution()) {
      showEvidence(result, Optional.empty());
    } else {
      new CaseView(terminal, 0, Terminal.COLUMNS)
          .show(List.of(file(INPUT, input, Optional.empty())));
    }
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

  private Block file(String title, Content text, Optional<Difference.Span> span)
      throws IOException {
    long offset = span.map(Difference.Span::offset).orElse(0L);
    long start = text.size() <= 2 * REACH ? 0 : Math.max(0, offset - REACH);
    String before = Content.decode(text.slice(start, (int) (offset - start)));
    List<String> lines = linesOf(Content.decode(text.slice(start, 2 * REACH)));
    int focus = StringUtils.countMatches(before, '\n');
    if (start > 0 && focus > 0) {
      lines.remove(0); // It is only the end of a line.
      focus--;
    }
    Optional<Excerpt> mark =
        span.isPresent() ? Optional.of(Excerpt.of(text, span.get(), width)) : Optional.empty();
    return new Block(title, lines, focus, text.size() <= 2 * REACH, text.size(), mark);
  }

  private static Block stderr(CaseResult result) {
    String text = Frames.shortened(result.evidence().stderr().text());
    return stream("stderr", text, result.evidence().stderr().size());
  }

  /** A long one keeps its start and its end. Where room is short, the end is shown. */
  private static Block stream(String title, String text, long bytes) {
    List<String> lines = linesOf(text);
    if (lines.size() > SMALL_LINES) {
      lines.subList(LINES_OF_LARGE, lines.size() - LINES_OF_LARGE).clear();
      lines.add(LINES_OF_LARGE, "... (" + Text.count(bytes, "byte") + " in all)");
    }
    return new Block(title, lines, lines.size(), true, bytes, Optional.empty());
  }

  private static List<String> linesOf(String text) {
    String lines = text.endsWith("\n") ? text.substring(0, text.length() - 1) : text;
    return new ArrayList<>(text.isEmpty() ? List.of() : List.of(lines.split("\n", -1)));
  }

  private boolean show(List<Block> blocks) {
    int most = SMALL_LINES;
    while (most > FEWEST_LINES && rowsOf(blocks, most) > rows) {
      most--;
    }
    boolean whole = true;
    for (Block block : blocks) {
      whole &= show(block, block.shown(most));
    }
    return whole;
  }

  /** Each block has a title, and one row is kept for the mark under the output. */
  private static int rowsOf(List<Block> blocks, int most) {
    return 1 + blocks.stream().mapToInt(block -> 1 + block.shown(most)).sum();
  }

  private boolean show(Block block, int count) {
    List<String> lines = block.lines();
    boolean whole = block.isWhole() && count == lines.size();
    String part = whole ? "" : " (a part of " + Text.count(block.bytes(), "byte") + ")";
    terminal.line(Terminal.Style.FAINT, "  " + block.title() + (count == 0 ? ": empty" : part));
    int from = Math.max(0, Math.min(block.focus() - count / 2, lines.size() - count));
    for (int i = from; i < from + count; i++) {
      if (i == block.focus() && block.mark().isPresent()) {
        mark(block.mark().get(), block.title().equals(OUTPUT));
      } else {
        terminal.line(INDENT + StringUtils.abbreviate(lines.get(i), width));
      }
    }
    return whole;
  }

  private void mark(Excerpt excerpt, boolean isWrong) {
    terminal
        .add(Terminal.Style.PLAIN, INDENT + excerpt.before())
        .add(isWrong ? Terminal.Style.BAD : Terminal.Style.GOOD, excerpt.marked())
        .line(excerpt.after());
    if (isWrong) {
      int length = Math.max(1, Text.blanks(excerpt.marked()).length());
      terminal
          .add(Terminal.Style.PLAIN, INDENT + Text.blanks(excerpt.before()))
          .line(Terminal.Style.BAD, "^".repeat(length));
    }
  }
}
