package gallop.verdict;

import gallop.compile.CompileException;
import gallop.problem.Case;
import gallop.problem.Cases;
import gallop.problem.Content;
import gallop.problem.HelperException;
import gallop.problem.Role;
import gallop.problem.Settings;
import gallop.problem.Site;
import gallop.run.Execution;
import gallop.run.FreshProgram;
import gallop.run.Jobs;
import gallop.run.Programs;
import gallop.run.Workspace;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Judges a list of cases in parallel, and hands the results over in the list's order.
 *
 * @param outputChecks finds the faults in an output that show without an answer
 * @param explanation adds to a failure what helps to fix it
 */
public record Suite(
    Programs programs,
    boolean raw,
    int jobs,
    Scrutiny scrutiny,
    Step outputChecks,
    Step explanation,
    Reviewer reviewer) {
  /** How closely the solution is looked at. */
  public enum Scrutiny {
    /** The arithmetic is watched on a wrong answer that is shown in full. */
    USUAL,
    /** It is watched on every case, and can decide the verdict. */
    ARITHMETIC,
    /** And assertions are on. */
    DEBUG
  }

  /** Runs the solution on a judged input once more, and adds what it sees. */
  public interface Reviewer {
    CaseResult review(Judge judge, CaseResult result, boolean decides, Workspace workspace)
        throws IOException, InterruptedException;
  }

  // A result holds its files until it is shown, so the jobs may run only this far ahead.
  private static final int LEAD_PER_JOB = 16;

  /** A further look at a judged case, which needs more than the core knows. */
  public interface Step {
    CaseResult apply(Judge judge, Case judged, CaseResult result, Workspace workspace)
        throws IOException, InterruptedException;
  }

  /** Whoever shows the cases as they are judged. */
  public interface Audience {
    /** Called several times a second while the next result is not there yet. */
    void waitingFor(Case next);

    /** Whether a failure that comes next is worth further runs, as it will be shown in full. */
    boolean showsInFull(CaseResult result);

    void show(Case judged, CaseResult result) throws IOException;
  }

  public SuiteResult judge(List<Case> cases, Audience audience)
      throws IOException, InterruptedException {
    List<String> notes = new ArrayList<>();
    Judge judge =
        Judge.fresh(
            programs,
            scrutiny == Scrutiny.DEBUG ? List.of("-ea") : List.of(),
            cases.stream().anyMatch(c -> c.answer().isEmpty() && !LimitsJudge.covers(c)),
            notes::add);
    if (judge.reference().isPresent()) {
      ReferenceTrial.require(programs, any -> true, notes::add);
    }
    Optional<LimitsJudge> unanswered =
        cases.stream().anyMatch(LimitsJudge::covers)
            ? Optional.of(LimitsJudge.of(judge, programs, notes::add))
            : Optional.empty();
    Optional<SavedAnswers> saved = SavedAnswers.among(cases, programs, notes::add);
    List<CaseResult> results = new ArrayList<>();
    List<Workspace> workspaces =
        cases.stream().map(next -> programs.scratch().newWorkspace()).toList();
    try (Jobs<CaseResult> pending = new Jobs<>(jobs, LEAD_PER_JOB)) {
      for (int shown = 0, given = 0; shown < cases.size(); shown++) {
        while (pending.hasRoom() && given < cases.size()) {
          int index = given++;
          pending.submit(
              () -> judge(judge, unanswered, saved, cases.get(index), workspaces.get(index)));
        }
        Case next = cases.get(shown);
        CaseResult result = doubtEmptyAnswer(pending.take(() -> audience.waitingFor(next)), cases);
        if (audience.showsInFull(result)) {
          result = inDetail(judge, next, result, workspaces.get(shown));
        }
        audience.show(next, result);
        results.add(result.withoutEvidence());
        workspaces.get(shown).close();
      }
    }
    warnOfTotalTime(results, notes);
    return new SuiteResult(
        Verdict.ofAll(results.stream().map(CaseResult::verdict).toList()),
        "",
        cases.stream().map(Case::name).toList(),
        results,
        notes.stream().map(Note::of).toList());
  }

  /** Empty answers may be mere placeholders, unless some other answer has text in it. */
  private CaseResult doubtEmptyAnswer(CaseResult result, List<Case> cases) throws IOException {
    if (result.outcome().cause() != Cause.Plain.EMPTY_ANSWER || result.verdict() != Verdict.AC) {
      return result;
    } else if (someAnswerHasText(cases)
        || someAnswerHasText(Cases.find(programs.problem().tests()).all())) {
      return result.withNote(Note.of("the answer is empty"));
    }
    String message =
        "every answer is empty, so printing nothing would pass; add a case that has a real answer";
    return result.with(new Outcome(Verdict.UNCHECKED, message));
  }

  private static boolean someAnswerHasText(List<Case> cases) throws IOException {
    for (Case next : cases) {
      if (!Tokens.areNoneIn(next.readAnswer().orElse(Content.EMPTY))) {
        return true;
      }
    }
    return false;
  }

  private Judge judgeOf(Case next, Judge shared) {
    Settings own = programs.problem().settingsFile().settingsOfCase(next.name());
    return shared.with(Programs.requireJvmFits(programs.problem(), own), raw);
  }

  private CaseResult inDetail(Judge shared, Case failed, CaseResult failure, Workspace workspace)
      throws IOException, InterruptedException {
    Judge judge = judgeOf(failed, shared);
    boolean mayShowALine = failure.verdict() == Verdict.WA || failure.verdict() == Verdict.TLE;
    CaseResult result =
        scrutiny == Scrutiny.USUAL && mayShowALine
            ? reviewer.review(judge, failure, false, workspace)
            : failure;
    return explanation.apply(judge, failed, result, workspace);
  }

  private CaseResult judge(
      Judge shared,
      Optional<LimitsJudge> unanswered,
      Optional<SavedAnswers> saved,
      Case next,
      Workspace workspace)
      throws IOException, InterruptedException {
    Judge judge = judgeOf(next, shared);
    Content input = Content.of(next.input());
    CaseResult result =
        LimitsJudge.covers(next)
            ? LimitsJudge.asOk(
                judgeOf(next, unanswered.orElseThrow().judge())
                    .judge(input, Optional.empty(), workspace))
            : judge.judge(input, next.readAnswer(), workspace);
    Optional<String> doubt = programs.classes().whyReferenceProvesNothing();
    if (result.verdict() == Verdict.AC && next.answer().isEmpty() && doubt.isPresent()) {
      result = result.with(new Outcome(Verdict.UNCHECKED, doubt.get()));
    }
    if (result.verdict() == Verdict.OK && !next.wasSaved()) {
      result = wrongAnswer(judge, input, workspace).orElse(result);
    }
    if (saved.isPresent()) {
      result = saved.get().review(next, result, judge, workspace);
    }
    if (scrutiny != Scrutiny.USUAL && result.usage().isPresent()) {
      result = reviewer.review(judge, result, true, workspace);
    }
    result = outputChecks.apply(judge, next, result, workspace);
    if (!result.verdict().passes()) {
      return result;
    }
    return result.usage().orElseThrow().wallMs() > judge.settings().timeAllowedMs()
        ? result.withNote(
            Note.warning(
                "the CPU time fits the limit but the wall time is over it; some judges count that"))
        : result;
  }

  /** A user may put any input under tests/probe/, and the reference may well be quick on it. */
  private Optional<CaseResult> wrongAnswer(Judge judge, Content input, Workspace workspace)
      throws IOException, InterruptedException {
    try {
      Optional<FreshProgram> reference = programs.helper(Role.REFERENCE);
      if (reference.isEmpty() || judge.interaction().isPresent()) {
        return Optional.empty();
      }
      Judge answering = judge.asking(reference.get(), judge.settings().timeAllowedMs());
      return Optional.of(answering.judge(input, Optional.empty(), workspace))
          .filter(result -> result.verdict().isWrongOutput());
    } catch (CompileException | HelperException e) {
      return Optional.empty(); // No case needs the reference, so it need not be finished.
    }
  }

  private void warnOfTotalTime(List<CaseResult> results, List<String> notes) {
    Settings settings = programs.problem().settings();
    if (settings.site().has(Site.Rule.LIMITS_TOTAL_TIME)) {
      long total =
          results.stream()
              .flatMap(result -> result.usage().stream())
              .mapToLong(Execution.Usage::cpuMs)
              .sum();
      if (total > settings.timeAllowedMs() && results.size() > 1) {
        notes.add(
            "the cases took %s ms in total; %s, as it is shipped, allows %s ms for all together"
                .formatted(total, settings.site(), settings.timeAllowedMs()));
      }
    }
  }
}
