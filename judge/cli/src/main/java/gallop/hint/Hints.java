package gallop.hint;

import gallop.problem.Site;
import gallop.run.Programs;
import gallop.verdict.CaseResult;
import gallop.verdict.Note;
import gallop.verdict.Outcome;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;

/** The mistakes that a failure can point to, and for each the one thing to do. */
public final class Hints {
  /** The advice is given only on the evidence, whose detail stands in for its %s. */
  private record Hint(Function<Failure, Optional<Clue>> evidence, String advice) {}

  // The first row that has evidence is shown, so the surer ones come first.
  private static final List<Hint> TABLE =
      List.of(
          new Hint(CodeClues::wideCharacter, "%s is not ASCII; retype it with an English keyboard"),
          new Hint(
              CodeClues::missingFile,
              "runs get an empty folder; set input-file, or a judge that defines ONLINE_JUDGE: "
                  + Site.withProperties()),
          new Hint(OutputClues::emptyFile, "nothing was written to %s, and stdout does not count"),
          new Hint(CodeClues::emptyStdin, "stdin is empty, as the input is the file %s"),
          new Hint(
              CodeClues::secondReader,
              "an earlier %s may have taken the input; make just one, as a static field"),
          new Hint(
              CodeClues::pastTheEnd,
              "this reads past the end of the input; compare your reads with its format"),
          new Hint(CodeClues::pastTheLine, "the line has no more tokens; read the next line first"),
          new Hint(
              OutputClues::writesToFile,
              "this writes to a file; set output-file, or use System.out"),
          new Hint(OutputClues::unflushed, "nothing came out of this writer; is a flush missing?"),
          new Hint(
              OutputClues::windowsLineEnd,
              "the answer has Windows line ends, which count here; save it with LF"),
          new Hint(
              OutputClues::answerInOtherEncoding,
              "the answer is not UTF-8 but another encoding, such as GBK; save it as UTF-8"),
          new Hint(OutputClues::prompt, "the judge reads the prompt \"%s\" as output; remove it"),
          new Hint(
              OutputClues::extraLine,
              "the answer is there, but so is \"%s\"; remove that, or print it to System.err"),
          new Hint(
              OutputClues::label, "the output is right but for \"%s\"; print the answer alone"),
          new Hint(
              CodeClues::restOfLine,
              "after %s(), nextLine() reads the empty rest of that line; call it once more first"),
          new Hint(
              OutputClues::realForWhole,
              "%s is a double, and the answer is a whole number; print it as a long"),
          new Hint(
              OutputClues::rounding,
              "if the problem allows an error, set float-tolerance; if not, printf(\"%%.%sf\", x)"),
          new Hint(
              OutputClues::letterCase,
              "only the letter case differs in this word; fix it, or if the judge takes both, set ignore-case = true"),
          new Hint(
              OutputClues::sameForm,
              "if several answers are right, you need a checker; 'new --checker' starts one"),
          new Hint(
              CodeClues::timeoutOnSmallInput,
              "the input is small, so look for a loop that never ends, or counts very far"),
          new Hint(CodeClues::timeout, "look for a way to do the slowest step less often"));

  private Hints() {}

  public static Optional<Note> on(CaseResult result, Programs programs) throws IOException {
    // In a dialogue, the case's input and output are not the solution's.
    return result.verdict().blamesSolution() && result.evidence().dialogue().isEmpty()
        ? first(Failure.of(result, programs))
        : Optional.empty();
  }

  /** For a failure with no case, whose message is javac's words or a stack trace. */
  public static Optional<Note> on(Outcome outcome) {
    return first(Failure.of(outcome));
  }

  private static Optional<Note> first(Failure failure) {
    return TABLE.stream()
        .flatMap(hint -> hint.evidence().apply(failure).map(clue -> note(clue, hint)).stream())
        .findFirst();
  }

  private static Note note(Clue clue, Hint hint) {
    String place = clue.places().isEmpty() ? "" : StringUtils.join(clue.places(), " or ") + ": ";
    return Note.of(place + hint.advice().formatted(clue.detail()));
  }
}
