package gallop.probe;

import gallop.compile.CompileException;
import gallop.problem.Case;
import gallop.problem.Cases;
import gallop.problem.Content;
import gallop.run.Programs;
import gallop.run.Tasks;
import gallop.run.Workspace;
import gallop.verdict.CaseResult;
import gallop.verdict.Judge;
import gallop.verdict.Judgement;
import gallop.verdict.Verdict;
import gallop.watch.Finding;
import gallop.watch.Observation;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Decides whether a suspicious attempt is a failure, and works out what explains it. */
final class Diagnosis {
  private static final int MOST_CASES = 5;
  private static final long LEAST_PATIENCE_MS = 2000;

  private final Runs runs;
  private final Reducer reducer;
  private final Consumer<String> notes;
  // The lines that have wrapped on an input whose output is known to be right.
  private final Set<Integer> harmless = new HashSet<>();
  // Null until a wrap makes it worth compiling the reference and watching the cases.
  private Judge answering;

  Diagnosis(Runs runs, Reducer reducer, Consumer<String> notes) {
    this.runs = runs;
    this.reducer = reducer;
    this.notes = notes;
  }

  /** Whether there is anything to look into. If so, the machine should be left to this. */
  boolean suspects(Attempt attempt) {
    boolean canAsk = answering == null || answering.reference().isPresent();
    return attempt.result().verdict() != Verdict.OK
        || attempt.seen().wraps().stream()
            .anyMatch(wrap -> canAsk || !harmless.contains(wrap.line()));
  }

  /** For any verdict but OK and TLE. A stack or a heap needs the large input to fill it. */
  Failure ofVerdict(Attempt found) throws CompileException, IOException, InterruptedException {
    Judgement judgement = found.result().judgement();
    boolean shrinks =
        Set.of(Verdict.RE, Verdict.WA, Verdict.PE).contains(judgement.verdict())
            && !judgement.message().startsWith("StackOverflowError");
    Attempt smallest = shrinks ? reducer.reduceVerdict(found) : found;
    return new Failure(
        found.plan().name(),
        smallest.result(),
        smallest.seen().wraps().stream().limit(1).toList(),
        Optional.empty(),
        found.sample().input());
  }

  /** Samples the slow run on one core, while smaller ones are timed on another. */
  Failure ofTimeout(Attempt slow, long startMs)
      throws CompileException, IOException, InterruptedException {
    Future<Observation> profile =
        Tasks.start(
            () -> runs.watch().observe(runs.limits().judge(), slow.result(), slow.workspace()));
    try {
      Scaling scaling = Scaling.measure(runs, slow, startMs);
      Observation seen = Tasks.await(profile);
      List<Finding> findings =
          Stream.concat(seen.hotLine().stream(), seen.wraps().stream().limit(1)).toList();
      return new Failure(
          slow.plan().name(), slow.result(), findings, Optional.of(scaling), slow.sample().input());
    } finally {
      profile.cancel(true);
    }
  }

  /** For an attempt that kept within the limits. */
  Optional<Failure> ofWraps(Attempt found)
      throws CompileException, IOException, InterruptedException {
    if (answering == null) {
      learnFromCases();
    }
    for (Finding wrap : found.seen().wraps()) {
      if (harmless.contains(wrap.line()) || runs.limits().checksOutput()) {
        if (!answer(found).verdict().blamesSolution()) {
          excuse(wrap);
          continue;
        }
      }
      // The reference may be too slow for any input but the smallest.
      for (Attempt attempt : List.of(reducer.reduceWrap(found, wrap.line()), found)) {
        CaseResult answered = answer(attempt);
        if (answered.verdict() != Verdict.AC) {
          Finding shown = attempt.seen().wrapOn(wrap.line()).orElseThrow();
          CaseResult evidence = answered.verdict().blamesSolution() ? answered : attempt.result();
          return Optional.of(
              new Failure(
                  found.plan().name(),
                  evidence.with(new Judgement(Verdict.OVERFLOW, shown.toString()), List.of()),
                  List.of(),
                  Optional.empty(),
                  found.sample().input()));
        }
      }
      excuse(wrap);
    }
    return Optional.empty();
  }

  /** The result against the reference, where there is one and it is quick enough. */
  private CaseResult answer(Attempt attempt) throws IOException, InterruptedException {
    return answering.reference().isEmpty()
        ? attempt.result()
        : answering.judge(
            attempt.sample().input().content(), Optional.empty(), attempt.workspace());
  }

  private void excuse(Finding wrap) {
    if (harmless.add(wrap.line())) {
      notes.accept("on an input whose output is right, " + wrap);
    }
  }

  private void learnFromCases() throws CompileException, IOException, InterruptedException {
    Programs programs = runs.programs();
    try {
      answering =
          Judge.fresh(programs, List.of(), !runs.limits().checksOutput(), note -> {})
              .withPatience(Math.max(LEAST_PATIENCE_MS, runs.settings().timeAllowedMs()));
    } catch (CompileException e) {
      notes.accept("the reference does not compile, so it is not asked whether a wrap does harm");
      answering = Judge.fresh(programs, List.of(), false, note -> {});
    }
    for (Case next : Cases.find(programs.problem().tests()).smallestAnswered(MOST_CASES)) {
      try (Workspace workspace = programs.scratch().newWorkspace()) {
        CaseResult result = CaseResult.ofInput(Judgement.ACCEPTED, Content.of(next.input()));
        List<Finding> wraps = runs.watch().observe(answering, result, workspace).wraps();
        if (!wraps.isEmpty()
            && answering.judge(Content.of(next.input()), next.readAnswer(), workspace).verdict()
                == Verdict.AC) {
          wraps.forEach(this::excuse);
        }
      }
    }
  }
}
