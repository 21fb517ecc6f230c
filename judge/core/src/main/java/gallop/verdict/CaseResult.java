package gallop.verdict;

import gallop.problem.Content;
import gallop.problem.Role;
import gallop.run.Execution;
import gallop.run.HeadAndTail;
import gallop.run.Limits;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What judging one input came to.
 *
 * @param usage the solution's; none if a helper failed before the solution ran
 * @param notes what was tidied or assumed on the way, and warnings
 */
public record CaseResult(
    Outcome outcome, Optional<Execution.Usage> usage, List<Note> notes, Evidence evidence) {
  /**
   * What a person needs in order to fix a failure. It lasts only as long as its workspace.
   *
   * @param stderr that of the program to blame
   */
  public record Evidence(
      Content input,
      Optional<Content> answer,
      Optional<Content> output,
      HeadAndTail stderr,
      Optional<HeadAndTail> dialogue) {
    public static final Evidence NONE = of(Content.EMPTY, new HeadAndTail());

    static Evidence of(Content input, HeadAndTail stderr) {
      return new Evidence(input, Optional.empty(), Optional.empty(), stderr, Optional.empty());
    }
  }

  /** The result when a generator or a reference did not succeed. */
  public static CaseResult ofHelper(Role role, Execution run, Limits limits, Content input) {
    return new CaseResult(
        RunErrors.ofHelper(role, run, limits),
        Optional.empty(),
        List.of(),
        Evidence.of(input, run.stderr()));
  }

  /** The result for an input that no program is to see. */
  public static CaseResult ofInput(Outcome why, Content input) {
    return new CaseResult(why, Optional.empty(), List.of(), Evidence.of(input, new HeadAndTail()));
  }

  public Verdict verdict() {
    return outcome.verdict();
  }

  /** What is worth keeping once the case has been shown. */
  public CaseResult withoutEvidence() {
    return new CaseResult(outcome, usage, notes, Evidence.NONE);
  }

  public CaseResult withNote(Note note) {
    return with(outcome, List.of(note));
  }

  public CaseResult with(Outcome other) {
    return with(other, List.of());
  }

  /** With another outcome, and more notes. */
  public CaseResult with(Outcome other, List<Note> more) {
    return new CaseResult(
        other, usage, Stream.concat(notes.stream(), more.stream()).toList(), evidence);
  }

  /** How long the solution took. It must have run. */
  public long wallNanos() {
    return usage.orElseThrow().wallNanos();
  }
}
