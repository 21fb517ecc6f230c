package gallop.probe;

import gallop.compile.CompileException;
import gallop.run.Tasks;
import gallop.verdict.CaseResult;
import gallop.verdict.Outcome;
import gallop.verdict.Verdict;
import gallop.watch.Finding;
import gallop.watch.Observation;
import java.io.IOException;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Works out what explains an attempt that has failed. */
final class Diagnosis {

  private final Runs runs;
  private final Reducer reducer;
  private final Consumer<String> notes;
  // The lines that have wrapped on an input whose output is known to be right.
  private final Set<Integer> harmless = new HashSet<>();

  Diagnosis(Runs runs, Reducer reducer, Consumer<String> notes) {
    this.runs = runs;
    this.reducer = reducer;
    this.notes = notes;
  }

  /** For an attempt that has not failed. */
  void noteHarmlessWraps(Attempt passed) {
    for (Finding wrap : passed.isRight() ? passed.seen().all() : List.<Finding>of()) {
      if (harmless.add(wrap.number()) && !Finding.isExcused(wrap.number())) {
        notes.accept("on an input whose output is right, " + wrap);
      }
    }
  }

  /** For any verdict but OK and TLE. A stack or a heap needs the large input to fill it. */
  Failure ofVerdict(Attempt found) throws CompileException, IOException, InterruptedException {
    Outcome outcome = found.result().outcome();
    boolean shrinks =
        Set.of(Verdict.RE, Verdict.WA, Verdict.PE).contains(outcome.verdict())
            && !outcome.message().startsWith("StackOverflowError");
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

  /** For a failure within the limits. The line to blame is one with no excuse, if there is one. */
  Failure ofWrap(Attempt found) throws CompileException, IOException, InterruptedException {
    Optional<Integer> line =
        found.seen().all().stream()
            .map(Finding::number)
            .min(Comparator.comparing(Finding::isExcused).thenComparing(harmless::contains));
    // The least wrap may be too small to change the output.
    Attempt smallest = line.isPresent() ? reducer.reduceWrap(found, line.get()) : found;
    Attempt shown = smallest.fails() ? smallest : found;
    CaseResult evidence = shown.isWrong() ? shown.answered() : shown.result();
    if (line.filter(Finding::isExcused).isPresent()) {
      notes.accept(
          "this wrap seems meant, but the output is wrong: " + evidence.outcome().message());
    }
    Outcome outcome =
        line.flatMap(shown.seen()::wrapOn)
            .map(wrap -> new Outcome(Verdict.OVERFLOW, wrap.toString()))
            .orElse(evidence.outcome());
    return new Failure(
        found.plan().name(),
        evidence.with(outcome, List.of()),
        List.of(),
        Optional.empty(),
        found.sample().input());
  }
}
