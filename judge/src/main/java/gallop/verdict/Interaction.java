package gallop.verdict;

import gallop.problem.Content;
import gallop.problem.Role;
import gallop.problem.Settings;
import gallop.run.Dialogue;
import gallop.run.Execution;
import gallop.run.FreshProgram;
import gallop.run.Limits;
import gallop.run.Program;
import gallop.run.Timekeeper;
import gallop.run.Workspace;
import java.io.IOException;
import java.util.Optional;

/** Judges a dialogue with an interactor. The side that failed first gets the blame. */
public record Interaction(Settings settings, FreshProgram solution, FreshProgram interactor) {
  Outcome judge(
      Content input,
      Optional<Content> answer,
      Optional<? extends Program> checker,
      Workspace workspace)
      throws IOException, InterruptedException {
    Content expected = answer.orElse(Content.EMPTY);
    Arbiter arbiter =
        new Arbiter(Role.INTERACTOR, settings, input, Content.EMPTY, expected, workspace);
    Limits limits = Limits.ofSolution(settings, Limits.MOST_OUTPUT);
    // The interactor spends most of its time waiting, and must outlast the solution's backstop.
    Limits helper = Limits.ofHelper(settings);
    Limits patient =
        new Limits(
            helper.cpuMs(),
            helper.wallMs() + Timekeeper.LONGEST_REPRIEVE * limits.wallMs(),
            helper.outputBytes());
    Dialogue dialogue =
        Dialogue.hold(
            solution,
            limits,
            interactor,
            arbiter.arguments(),
            patient,
            arbiter::accepts,
            workspace);

    Ruling ruling = blame(dialogue, arbiter.ruling(dialogue.interactor()), limits);
    Optional<Content> written = arbiter.written();
    if (ruling.verdict() == Verdict.AC && checker.isPresent() && written.isPresent()) {
      ruling = Arbiter.check(checker.get(), settings, input, written.get(), expected, workspace);
    }
    Execution blamed =
        ruling.verdict() == Verdict.FAIL ? dialogue.interactor() : dialogue.solution();
    return new Outcome(
        ruling,
        Optional.of(dialogue.solution()),
        answer,
        blamed.stderr(),
        Optional.of(dialogue.transcript()));
  }

  private Ruling blame(Dialogue dialogue, Ruling said, Limits limits) {
    if (dialogue.interactorEndedFirst() && said.verdict() != Verdict.AC) {
      return said;
    }
    Execution played = dialogue.solution();
    Optional<Ruling> fault = Faults.ofSolution(played, limits, settings);
    if (fault.isEmpty()) {
      // An interactor that trips over the end of its input was still waiting for an answer.
      boolean tripped = said.verdict() == Verdict.FAIL && dialogue.interactor().exitCode() == 1;
      return tripped
          ? new Ruling(
              Verdict.WA, "the solution ended before the dialogue was over; then " + said.message())
          : said;
    } else if (played.ending() != Execution.Ending.WALL_LIMIT
        || fault.get().verdict() != Verdict.TLE) {
      return fault.get();
    } else if (dialogue.interactor().usage().cpuMs() > played.usage().wallMs() / 2) {
      return new Ruling(
          Verdict.FAIL,
          "the interactor was busy while the solution waited for it; look for an endless loop in"
              + " it");
    }
    return dialogue.interactorEndedFirst()
        ? fault.get()
        : new Ruling(
            Verdict.TLE,
            "each side is waiting for the other: is a flush missing after a line is printed?");
  }
}
