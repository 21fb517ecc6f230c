package gallop.verdict;

import gallop.problem.Content;
import gallop.problem.Role;
import gallop.problem.Settings;
import gallop.run.Dialogue;
import gallop.run.Execution;
import gallop.run.InteractiveProgram;
import gallop.run.Limits;
import gallop.run.Timekeeper;
import gallop.run.Workspace;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Judges a dialogue with an interactor. The side that failed first gets the blame. */
public record Interaction(InteractiveProgram solution, InteractiveProgram interactor) {
  private static final Outcome UNREAD =
      new Outcome(
          Verdict.UNCHECKED,
          "nothing checks what the interactor wrote to OUTPUT; add a checker or an answer, or let it write nothing");

  /** The answer is empty if there is none. */
  CaseResult judge(
      Judge judge, Content input, Content givenAnswer, Workspace workspace, List<Note> notes)
      throws IOException, InterruptedException {
    Settings settings = judge.settings();
    Content answer =
        judge.tidy(givenAnswer, Content.EMPTY, workspace, text -> notes.add(Note.of(text)));
    CheckerCall call =
        new CheckerCall(
            Role.INTERACTOR, interactor, settings, input, Content.EMPTY, answer, workspace);
    Limits limits = Limits.ofSolution(settings, Optional.empty());
    // The interactor spends most of its time waiting, and must outlast the solution's backstop.
    Limits helper = Limits.ofHelper(settings);
    Limits patient =
        new Limits(
            helper.cpuMs(),
            helper.wallMs() + Timekeeper.LONGEST_REPRIEVE * limits.wallMs(),
            helper.outputBytes());
    Dialogue dialogue =
        Dialogue.hold(
            solution, limits, interactor, call.arguments(), patient, call::accepts, workspace);

    Outcome outcome =
        blame(
            dialogue,
            call.outcome(dialogue.interactor()),
            RunErrors.ofSolution(dialogue.solution(), limits, settings));
    Optional<Content> written = call.written();
    boolean wrote = call.hasWritten();
    if (outcome.verdict() == Verdict.AC && wrote && answer.size() == 0) {
      outcome =
          judge.checker().isPresent()
              ? judge.rule(input, written.orElseThrow(), Optional.empty(), workspace)
              : UNREAD;
    } else if (outcome.verdict() == Verdict.AC
        && written.isPresent()
        && (wrote || judge.checker().isPresent())) {
      answer = judge.tidy(givenAnswer, written.get(), workspace, note -> {});
      outcome = judge.check(input, written.get(), Optional.of(answer), workspace);
    }
    if (outcome.verdict() == Verdict.AC && !wrote) {
      outcome = judge.trial().ruleOnInteractor(call);
    }
    boolean hasDifference = outcome.difference().isPresent();
    // A difference is one between the answer and what the interactor wrote.
    Optional<Content> compared = written.filter(text -> hasDifference);
    Execution blamed =
        outcome.verdict() == Verdict.FAIL ? dialogue.interactor() : dialogue.solution();
    return new CaseResult(
        outcome,
        Optional.of(dialogue.solution().usage()),
        notes,
        new CaseResult.Evidence(
            input,
            Optional.of(answer).filter(text -> hasDifference),
            compared,
            blamed.stderr(),
            Optional.of(dialogue.transcript())));
  }

  private static Outcome blame(Dialogue dialogue, Outcome said, Optional<Outcome> error) {
    if (dialogue.interactorEndedFirst() && said.verdict() != Verdict.AC) {
      return said;
    } else if (error.isEmpty()) {
      // An interactor that trips over the end of its input was still waiting for an answer.
      boolean tripped = said.verdict() == Verdict.FAIL && dialogue.interactor().exitCode() == 1;
      return tripped
          ? new Outcome(
              Verdict.WA, "the solution ended before the dialogue was over; then " + said.message())
          : said;
    }
    boolean waited =
        error.get().verdict() == Verdict.TLE
            && dialogue.solution().ending() == Execution.Ending.WALL_LIMIT;
    if (!waited || dialogue.interactorEndedFirst()) {
      return error.get();
    }
    return dialogue.interactorWasBusy()
        ? new Outcome(
            Verdict.FAIL,
            "the interactor was busy while the solution waited for it; look for an endless loop in it")
        : new Outcome(
            Verdict.TLE,
            "each side is waiting for the other: is a flush missing after a line is printed?",
            Cause.Plain.TIMEOUT);
  }
}
