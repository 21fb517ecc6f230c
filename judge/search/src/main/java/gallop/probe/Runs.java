package gallop.probe;

import gallop.compile.CompileException;
import gallop.problem.Content;
import gallop.problem.Settings;
import gallop.run.Execution;
import gallop.run.FreshProgram;
import gallop.run.Programs;
import gallop.run.Workspace;
import gallop.spec.Input;
import gallop.verdict.CaseResult;
import gallop.verdict.LimitsJudge;
import gallop.verdict.Verdict;
import gallop.watch.Observation;
import gallop.watch.Sanitizer;
import java.io.IOException;
import java.util.Optional;

/** Runs the solution on one input: untouched and timed, and then watched. */
record Runs(
    Programs programs,
    LimitsJudge limits,
    FreshProgram solution,
    Sanitizer watch,
    Answers answers) {
  /** After a TLE, the watching is left to whoever explains that. */
  Attempt attempt(Plan plan, Plan.Sample sample)
      throws CompileException, IOException, InterruptedException {
    Workspace workspace = programs.scratch().newWorkspace();
    Content input = sample.input().content();
    CaseResult answered = limits.judge().judge(input, Optional.empty(), workspace);
    CaseResult result = LimitsJudge.asOk(answered);
    Observation seen =
        result.verdict() == Verdict.TLE
            ? Observation.NONE
            : watch.observe(limits.judge(), result, workspace);
    boolean insists =
        !seen.wraps().isEmpty() || seen.gap().isPresent() || plan instanceof Screening;
    if (answered.verdict() == Verdict.UNCHECKED && (insists || !seen.all().isEmpty())) {
      answered = answers.judge(input, insists, workspace).orElse(answered);
    }
    return new Attempt(plan, sample, result, seen, answered, workspace);
  }

  /** The CPU time, unless the run is not over in so many ms or ends badly. */
  Optional<Long> time(Input input, long millis) throws IOException, InterruptedException {
    try (Workspace workspace = programs.scratch().newWorkspace()) {
      CaseResult result =
          limits
              .judge()
              .alone(solution, millis)
              .judge(input.content(), Optional.empty(), workspace);
      return result
          .usage()
          .filter(usage -> !result.verdict().blamesSolution())
          .map(Execution.Usage::cpuMs);
    }
  }

  Settings settings() {
    return programs.problem().settings();
  }
}
