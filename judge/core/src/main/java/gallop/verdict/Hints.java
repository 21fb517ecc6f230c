package gallop.verdict;

import gallop.problem.Content;
import gallop.problem.Settings;
import gallop.problem.Site;
import gallop.run.Execution;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Names the likely cause of a failure, where that lies in the set-up and not in the algorithm. */
public final class Hints {
  private Hints() {}

  static Optional<String> forFailure(
      Outcome failure, Execution run, Optional<Content> answer, Settings settings)
      throws IOException {
    Optional<String> hint = forTrace(run.trace() + run.stderr().text());
    if (hint.isPresent()) {
      return hint;
    } else if (run.output().size() == 0) {
      return forSilence(failure, settings);
    } else if (failure.cause() == Cause.Plain.WINDOWS_LINE_END) {
      return Optional.of("the answer has Windows line ends, which count here; save it with LF");
    }
    return failure.difference().isPresent()
            && !isTextAt(answer.orElseThrow(), failure.difference().get().expected())
        ? Optional.of("the answer is not UTF-8 but another encoding, such as GBK; save it as UTF-8")
        : Optional.empty();
  }

  private static boolean isTextAt(Content answer, Difference.Span span) throws IOException {
    return Content.of(answer.slice(span.offset(), span.length())).isText() || answer.isText();
  }

  public static Optional<String> forTrace(String trace) {
    if (!trace.contains("FileNotFoundException") && !trace.contains("NoSuchFileException")) {
      return Optional.empty();
    }
    return Optional.of(
        "runs get an empty folder: set input-file, or a judge that defines ONLINE_JUDGE: "
            + Site.withProperties());
  }

  private static Optional<String> forSilence(Outcome failure, Settings settings) {
    Verdict verdict = failure.verdict();
    List<String> hints = new ArrayList<>();
    if (verdict.isWrongOutput()) {
      hints.add(
          settings
              .outputFile()
              .map(file -> "nothing was written to " + file + ", and stdout does not count")
              .orElse(
                  "nothing was printed: is a flush missing, or does it go to a file (see output-file)?"));
    }
    // These are what the usual readers throw at the end of their input.
    boolean starved =
        verdict != Verdict.RE
            || failure.cause().isUnreadableInput()
            || failure.cause().isThrown("NullPointerException", "EOFException", "IOException");
    settings
        .inputFile()
        .filter(file -> starved)
        .ifPresent(file -> hints.add("stdin is empty, as the input is the file " + file));
    return hints.isEmpty() ? Optional.empty() : Optional.of(String.join("; ", hints));
  }
}
