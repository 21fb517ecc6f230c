package gallop.hint;

import gallop.problem.Content;
import gallop.problem.Role;
import gallop.problem.Settings;
import gallop.run.Programs;
import gallop.verdict.CaseResult;
import gallop.verdict.Difference;
import gallop.verdict.Outcome;
import java.io.IOException;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * What there is to look at for clues.
 *
 * @param said the solution's stderr, or javac's errors
 */
record Failure(
    Outcome outcome,
    String said,
    Code code,
    Optional<Settings> settings,
    String input,
    Text answer,
    Text output) {
  private static final int LONGEST_TEXT = 1 << 16;

  /**
   * The start of an answer or an output.
   *
   * @param differing what it has where the two first differ
   * @param isForeign whether that is in an encoding other than UTF-8
   */
  record Text(String start, boolean isWhole, String differing, boolean isForeign) {
    static final Text NONE = new Text("", false, "", false);

    static Text of(Optional<Content> text, Optional<Difference.Span> span) throws IOException {
      if (text.isEmpty()) {
        return NONE;
      }
      Content all = text.get();
      byte[] token =
          span.isEmpty() ? new byte[0] : all.slice(span.get().offset(), span.get().length());
      return new Text(
          Content.decode(all.slice(0, LONGEST_TEXT)),
          all.size() <= LONGEST_TEXT,
          Content.decode(token),
          !Content.of(token).isText() && !all.isText());
    }
  }

  static Failure of(CaseResult result, Programs programs) throws IOException {
    CaseResult.Evidence seen = result.evidence();
    Optional<Difference> difference = result.outcome().difference();
    return new Failure(
        result.outcome(),
        seen.stderr().text(),
        Code.of(programs.classes().build(Role.SOLUTION).start().source()),
        Optional.of(programs.problem().settings()),
        seen.input().head(),
        Text.of(seen.answer(), difference.map(Difference::expected)),
        Text.of(seen.output(), difference.map(Difference::found)));
  }

  static Failure of(Outcome outcome) {
    return new Failure(
        outcome, outcome.message(), new Code("", ""), Optional.empty(), "", Text.NONE, Text.NONE);
  }

  /** Whether the JDK, javac or the library has said this. Gallop's own words are never read. */
  boolean says(String pattern) {
    return Pattern.compile(pattern).matcher(said).find();
  }

  boolean isSilent() {
    return output.isWhole() && output.start().isEmpty();
  }
}
