package gallop.verdict;

import gallop.problem.Content;
import gallop.run.Execution;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * What is kept of one judged case: small, and independent of any file. A preview that would add
 * nothing is empty.
 */
public record CaseResult(
    String name,
    Ruling ruling,
    Optional<Execution.Usage> usage,
    List<String> notes,
    Preview input,
    Optional<Preview> expected,
    Optional<Preview> output,
    Preview stderr,
    Optional<Preview> dialogue) {

  public static CaseResult of(String name, Content input, Outcome outcome, List<String> notes)
      throws IOException {
    boolean failed = outcome.verdict() != Verdict.AC;
    boolean showOutput = failed && outcome.run().isPresent() && outcome.dialogue().isEmpty();
    return new CaseResult(
        name,
        outcome.ruling(),
        outcome.run().map(Execution::usage),
        List.copyOf(notes),
        failed ? Preview.of(input) : Preview.NONE,
        showOutput && outcome.answer().isPresent()
            ? Optional.of(Preview.of(outcome.answer().get()))
            : Optional.empty(),
        showOutput ? Optional.of(Preview.of(outcome.run().get().output())) : Optional.empty(),
        Preview.of(outcome.stderr()),
        failed ? outcome.dialogue().map(Preview::of) : Optional.empty());
  }

  /** What is worth keeping once the case has been shown. */
  public CaseResult withoutPreviews() {
    return new CaseResult(
        name,
        ruling,
        usage,
        notes,
        Preview.NONE,
        Optional.empty(),
        Optional.empty(),
        Preview.NONE,
        Optional.empty());
  }

  public Verdict verdict() {
    return ruling.verdict();
  }
}
