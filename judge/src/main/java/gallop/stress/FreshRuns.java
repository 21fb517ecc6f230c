package gallop.stress;

import gallop.problem.Content;
import gallop.problem.Role;
import gallop.run.Clip;
import gallop.run.Execution;
import gallop.run.Workspace;
import gallop.stress.draws.Tape;
import gallop.stress.worker.Attempt;
import gallop.stress.worker.Generation;
import gallop.stress.worker.Plan;
import gallop.stress.worker.WorkerProcess;
import gallop.verdict.CaseResult;
import gallop.verdict.Outcome;
import gallop.verdict.Ruling;
import gallop.verdict.Verdict;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * Makes and judges inputs with a new JVM for each untouched program: the authority on every
 * verdict. Only draws that a plain generator could not be given come from a worker.
 */
final class FreshRuns implements AutoCloseable {
  private static final String CASE_NAME = "stress";

  private final Cast cast;
  private final WorkerProcess recorder;
  private boolean recorderUnfit;

  FreshRuns(Cast cast) {
    this.cast = cast;
    recorder = cast.newGeneratorWorker();
    recorderUnfit = !cast.canRecordDraws();
  }

  Finding run(Plan plan) throws IOException, InterruptedException {
    if (!cast.canRepeat(plan)) {
      Optional<Attempt> recorded = record(plan);
      if (recorded.isPresent()) {
        return judge(recorded.get());
      }
    }
    Plan plain = plan.unedited();
    try (Workspace workspace = cast.scratch().newWorkspace()) {
      Generation generation = cast.generation();
      Execution made =
          cast.generator()
              .run(
                  generation.arguments(plan.seed()), Content.EMPTY, generation.limits(), workspace);
      if (!made.succeeded()) {
        Outcome outcome = Outcome.ofFailedHelper(Role.GENERATOR, made, generation.limits());
        return finding(Attempt.of(plain, Optional.empty(), Tape.EMPTY, Verdict.FAIL), outcome);
      }
      return judge(
          Attempt.of(plain, Optional.of(generation.input(made)), Tape.EMPTY, Verdict.UNCHECKED));
    }
  }

  /** The plan's input with its draws, unjudged, unless the generator cannot run in a worker. */
  Optional<Attempt> record(Plan plan) throws IOException, InterruptedException {
    if (recorderUnfit) {
      return Optional.empty();
    }
    recorder.submit(plan.upTo(Plan.UNJUDGED));
    Attempt made = recorder.next();
    recorderUnfit = made.needsFreshJvm();
    return recorderUnfit
        ? Optional.empty()
        : Optional.of(
            new Attempt(
                plan, made.input(), made.tape(), made.verdict(), 0, made.message(), made.worker()));
  }

  /** Does again what a worker has done, the generating too where that can be repeated. */
  Finding repeat(Attempt warm) throws IOException, InterruptedException {
    return cast.canRepeat(warm.plan()) ? run(warm.plan()) : judge(warm);
  }

  private Finding judge(Attempt made) throws IOException, InterruptedException {
    if (made.input().isEmpty() || !made.plan().wantsVerdictOn(made.input().get())) {
      Ruling ruling = new Ruling(made.verdict(), made.message());
      return finding(
          made,
          new Outcome(ruling, Optional.empty(), Optional.empty(), new Clip(), Optional.empty()));
    }
    // A failure's answer may be saved later, so its files stay until the scratch folder goes.
    Workspace workspace = cast.scratch().newWorkspace();
    Outcome outcome = cast.referee().judge(made.input().get(), Optional.empty(), workspace);
    cast.noteSubstance(outcome);
    Finding finding =
        finding(Attempt.of(made.plan(), made.input(), made.tape(), outcome.verdict()), outcome);
    if (!outcome.verdict().blamesSolution()) {
      workspace.close();
    }
    return finding;
  }

  private static Finding finding(Attempt attempt, Outcome outcome) throws IOException {
    Content input = attempt.input().orElse(Content.EMPTY);
    return new Finding(
        attempt, CaseResult.of(CASE_NAME, input, outcome, List.of()), outcome.answer());
  }

  @Override
  public void close() {
    recorder.close();
  }
}
