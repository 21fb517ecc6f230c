package gallop.probe;

import gallop.compile.CompileException;
import gallop.problem.Case;
import gallop.problem.Cases;
import gallop.problem.Content;
import gallop.run.Programs;
import gallop.run.Tasks;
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

  private final Runs runs;
  private final Reducer reducer;
  private final Consumer<String> notes;
  // The lines that have wrapped on an input whose output is known to be right.
  private final Set<Integer> harmless = new HashSet<>();
  // Null until a wrap makes it worth compiling the reference.
  private Judge answering;

  Diagnosis(Runs runs, Reducer reducer, Consumer<String> notes) {
    this.runs = runs;
    this.reducer = reducer;
    this.notes = notes;
  }

  /** Whether there is anything to look into. If so, the machine should be left to this. */
  boolean suspects(Attempt attempt) throws CompileException, IOException, InterruptedException {
    if (attempt.result().verdict() != Verdict.OK) {
      return true;
    }
    if (attempt.seen().wraps().isEmpty()) {
      return false;
    }
    if (!runs.limits().checksOutput() && answer(attempt).verdict() != Verdict.AC) {
      return true;
    }
    attempt.seen().wraps().stream()
        .filter(wrap -> harmless.add(wrap.number()))
        .forEach(wrap -> notes.accept("on an input whose output is right, " + wrap));
    return false;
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

  /** For a suspect that kept within the limits. */
  Failure ofWrap(Attempt found) throws CompileException, IOException, InterruptedException {
    List<Finding> wraps = found.seen().wraps();
    int line =
        wraps.stream()
            .filter(wrap -> !harmless.contains(wrap.number()))
            .findFirst()
            .orElse(wraps.get(0))
            .number();
    Attempt smallest = reducer.reduceWrap(found, line);
    CaseResult answered = answer(smallest);
    // The least wrap may be too small to change the output.
    Attempt shown = answered.verdict() == Verdict.AC ? found : smallest;
    CaseResult evidence = answered.verdict().blamesSolution() ? answered : shown.result();
    Judgement overflow =
        new Judgement(Verdict.OVERFLOW, shown.seen().wrapOn(line).orElseThrow().toString());
    return new Failure(
        found.plan().name(),
        evidence.with(overflow, List.of()),
        List.of(),
        Optional.empty(),
        found.sample().input());
  }

  /** The result against a case with the same input, or a reference that is quick enough. */
  private CaseResult answer(Attempt attempt)
      throws CompileException, IOException, InterruptedException {
    Programs programs = runs.programs();
    if (answering == null) {
      try {
        answering =
            Judge.fresh(programs, List.of(), true, note -> {})
                .withPatience(runs.settings().timeAllowedMs());
      } catch (CompileException e) {
        notes.accept("the reference does not compile, so it is not asked whether a wrap does harm");
        answering = Judge.fresh(programs, List.of(), false, note -> {});
      }
    }
    Content input = attempt.sample().input().content();
    for (Case next : Cases.find(programs.problem().tests()).all()) {
      if (next.answer().isPresent() && Content.of(next.input()).sameAs(input)) {
        return answering.judge(input, next.readAnswer(), attempt.workspace());
      }
    }
    return answering.reference().isEmpty()
        ? attempt.result()
        : answering.judge(input, Optional.empty(), attempt.workspace());
  }
}
