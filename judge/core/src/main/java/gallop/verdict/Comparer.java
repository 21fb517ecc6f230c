package gallop.verdict;

import gallop.problem.Comparison;
import gallop.problem.Content;
import gallop.problem.Tolerance;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** Holds an output against an answer in one pass and in constant memory. */
public final class Comparer {
  private static final String END = "the end of the output";
  private static final int LONGEST_QUOTE = 40;
  private static final BigDecimal USUAL_ERROR = BigDecimal.valueOf(1, 4);

  private final Comparison rules;
  private final Content answer;
  private final Content output;

  private Comparer(Comparison rules, Content answer, Content output) {
    this.rules = rules;
    this.answer = answer;
    this.output = output;
  }

  public static Outcome compare(Comparison rules, Content answer, Content output)
      throws IOException {
    if (answer.sameAs(output)) {
      return Outcome.ACCEPTED;
    }
    Comparer comparer = new Comparer(rules, answer, output);
    return rules.mode() == Comparison.Mode.EXACT
        ? comparer.firstDifferentByte()
        : comparer.byTokens();
  }

  private Outcome byTokens() throws IOException {
    try (Tokens expected = new Tokens(answer);
        Tokens found = new Tokens(output)) {
      // A fault of layout counts only if no token differs, however much later.
      Outcome layout = Outcome.ACCEPTED;
      while (true) {
        expected.advance();
        found.advance();
        if (!matches(expected, found)) {
          return wrongToken(expected, found);
        } else if (layout.verdict() == Verdict.AC && !found.hasGapLike(expected, rules.mode())) {
          layout = wrongGap(expected, found);
        }
        if (expected.atEnd()) {
          return layout;
        }
      }
    }
  }

  private boolean matches(Tokens expected, Tokens found) {
    if (expected.continued != found.continued) {
      return false;
    } else if (expected.length == found.length && commonPrefix(expected, found) == found.length) {
      return true;
    }
    return rules.tolerance().isPresent() && areClose(rules.tolerance().get(), expected, found);
  }

  private static boolean areClose(Tolerance tolerance, Tokens expected, Tokens found) {
    return expected.isWholeToken()
        && found.isWholeToken()
        && tolerance.allows(expected.text(), found.text());
  }

  private int commonPrefix(Tokens a, Tokens b) {
    int length = 0;
    while (length < Math.min(a.length, b.length)
        && fold(a.piece[length]) == fold(b.piece[length])) {
      length++;
    }
    return length;
  }

  private int fold(byte b) {
    return rules.ignoreCase() && b >= 'A' && b <= 'Z' ? b - 'A' + 'a' : b;
  }

  private Outcome wrongToken(Tokens expected, Tokens found) {
    // In a long token, the start of the quote moves up to the first byte that differs.
    int skip =
        Math.max(expected.length, found.length) > LONGEST_QUOTE ? commonPrefix(expected, found) : 0;
    Tokens place = found.atEnd() ? expected : found;
    String message =
        place(place) + ": expected " + quote(expected, skip) + ", found " + quote(found, skip);
    return new Outcome(
        Verdict.WA,
        message,
        nearMiss(expected, found),
        List.of(),
        Optional.of(new Difference(place.line, expected.span(skip), found.span(skip))));
  }

  private Cause nearMiss(Tokens expected, Tokens found) {
    if (rules.tolerance().isEmpty()
        && areClose(new Tolerance(USUAL_ERROR, USUAL_ERROR, false, false), expected, found)) {
      return Cause.Plain.ROUNDING;
    }
    boolean differInCase =
        !rules.ignoreCase()
            && expected.text().equalsIgnoreCase(found.text())
            && StringUtils.isAsciiPrintable(found.text());
    return differInCase ? Cause.Plain.LETTER_CASE : Cause.Plain.NONE;
  }

  private static String quote(Tokens tokens, int skip) {
    int end = Math.min(tokens.length, skip + LONGEST_QUOTE);
    return tokens.atEnd()
        ? END
        : (skip > 0 || tokens.continued ? "..." : "")
            + Content.decode(Arrays.copyOfRange(tokens.piece, skip, end))
            + (end < tokens.length ? "..." : "");
  }

  private Outcome wrongGap(Tokens expected, Tokens found) {
    String gaps = "other white space (at a line's end?)";
    if (expected.lineBreaks != found.lineBreaks) {
      gaps = count(expected.lineBreaks, "line break") + ", found " + found.lineBreaks;
    } else if (expected.blanks != found.blanks) {
      gaps = count(expected.blanks, "space") + ", found " + found.blanks;
    } else if (expected.blanksHash != found.blanksHash) {
      gaps = "other white space (a tab for a space?)";
    }
    // The judges whose checkers the other modes follow have no PE.
    boolean hasPe = rules.mode() == Comparison.Mode.LINES || rules.mode() == Comparison.Mode.GAPS;
    return new Outcome(
        hasPe ? Verdict.PE : Verdict.WA,
        place(found)
            + ": the tokens are right, but before "
            + quote(found, 0)
            + " expected "
            + gaps,
        Cause.Plain.NONE,
        List.of(),
        Optional.of(new Difference(found.line, expected.span(0), found.span(0))));
  }

  private static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  private static String place(Tokens tokens) {
    return "line " + tokens.line + (tokens.token > 1 ? ", token " + tokens.token : "");
  }

  /** Only called when the two are known to differ. */
  private Outcome firstDifferentByte() throws IOException {
    try (InputStream expected = new BufferedInputStream(answer.open());
        InputStream found = new BufferedInputStream(output.open())) {
      long line = 1;
      long lineStart = 0;
      long offset = 0;
      int a = expected.read();
      int b = found.read();
      for (; a == b && a >= 0; a = expected.read(), b = found.read()) {
        offset++;
        if (a == '\n') {
          line++;
          lineStart = offset;
        }
      }
      String place = "line " + line + ", byte " + (offset - lineStart + 1);
      Difference.Span expectedByte = new Difference.Span(offset, a < 0 ? 0 : 1);
      Difference.Span foundByte = new Difference.Span(offset, b < 0 ? 0 : 1);
      return new Outcome(
          Verdict.WA,
          place + ": expected " + name(a) + ", found " + name(b),
          a == '\r' && b == '\n' ? Cause.Plain.WINDOWS_LINE_END : Cause.Plain.NONE,
          List.of(),
          Optional.of(new Difference(line, expectedByte, foundByte)));
    }
  }

  private static String name(int b) {
    return switch (b) {
      case -1 -> END;
      case '\n' -> "a line break";
      case '\r' -> "a carriage return";
      case ' ' -> "a space";
      default -> Content.decode(new byte[] {(byte) b});
    };
  }
}
