package gallop.report;

import gallop.verdict.Note;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.UnaryOperator;

/** A stream for people to read. All text is escaped on its way out, whoever wrote it. */
public final class Terminal {
  /** The few looks that text can have. */
  public enum Style {
    PLAIN(""),
    GOOD("32"),
    BAD("1;31"),
    WARNING("33"),
    FAINT("2"),
    STRONG("1");

    private final String code;

    Style(String code) {
      this.code = code;
    }
  }

  /** The width of the smallest usual terminal. */
  public static final int COLUMNS = 80;

  private static final String CLEAR_LINE = "\r\033[K";
  // A progress line that wrapped could not be wiped.
  private static final int LONGEST_PROGRESS = 72;

  private final PrintStream out;
  private final boolean live;
  private final boolean colour;
  private final UnaryOperator<String> wording;
  private final StringBuilder line = new StringBuilder();
  // Shared with the rewordings, as any of them may have to wipe the line.
  private final AtomicBoolean progressShown;

  /** Live means that the stream is a terminal, where a line can be redrawn. */
  public Terminal(PrintStream out, boolean live, boolean colour) {
    this(out, live, colour, UnaryOperator.identity(), new AtomicBoolean());
  }

  private Terminal(
      PrintStream out,
      boolean live,
      boolean colour,
      UnaryOperator<String> wording,
      AtomicBoolean shown) {
    progressShown = shown;
    this.wording = wording;
    this.out = out;
    this.live = live;
    this.colour = colour;
  }

  /** The same stream, with all text passed through a function first. */
  public Terminal rewording(UnaryOperator<String> first) {
    return new Terminal(out, live, colour, text -> wording.apply(first.apply(text)), progressShown);
  }

  public static Terminal silent() {
    return new Terminal(new PrintStream(OutputStream.nullOutputStream()), false, false);
  }

  /** Adds to the line that the next call of line will print. */
  public Terminal add(Style style, String text) {
    return add(style, text, Integer.MAX_VALUE);
  }

  /** The same, with only as many words as fit. A place is thus never cut inside its number. */
  public synchronized Terminal add(Style style, String text, int columns) {
    String shown = Text.printable(wording.apply(text));
    if (shown.length() > columns) {
      shown = shown.substring(0, shown.lastIndexOf(' ', columns - 4) + 1) + "...";
    }
    boolean painted = colour && style != Style.PLAIN && !shown.isEmpty();
    line.append(painted ? "\033[" + style.code + "m" : "")
        .append(shown)
        .append(painted ? "\033[0m" : "");
    return this;
  }

  public synchronized void line(Style style, String text) {
    add(style, text);
    clearProgress();
    out.println(line);
    out.flush();
    line.setLength(0);
  }

  /** The rows that the text would take on a small terminal. */
  int rowsOf(String text) {
    return 1 + (Text.blanks(wording.apply(text)).length() - 1) / COLUMNS;
  }

  public void note(String text) {
    note(Note.of(text));
  }

  public void note(Note note) {
    line(Style.WARNING, note.isWarning() ? note.toString() : "note: " + note);
  }

  public void line(String text) {
    line(Style.PLAIN, text);
  }

  public synchronized void progress(String text) {
    if (live) {
      String shown = Text.printable(text);
      out.print(CLEAR_LINE + shown.substring(0, Math.min(shown.length(), LONGEST_PROGRESS)));
      out.flush();
      progressShown.set(true);
    }
  }

  public synchronized void clearProgress() {
    if (progressShown.getAndSet(false)) {
      out.print(CLEAR_LINE);
      out.flush();
    }
  }
}
