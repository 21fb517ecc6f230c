package gallop.stress;

import gallop.problem.Problem;
import gallop.run.CompileException;
import gallop.run.Programs;
import gallop.stress.worker.Attempt;
import gallop.verdict.Verdict;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;

/** A whole stress run: search warm while that can be trusted, then fresh, then shrink. */
public final class Stress {
  private static final int SAME_INPUT_RUNS = 4;

  private final Problem problem;
  private final Cast cast;
  private final StressOptions options;
  private final Consumer<String> notes;

  /** Notes are what the user should know about how the run is going. */
  public Stress(Programs programs, StressOptions options, Consumer<String> notes)
      throws CompileException, IOException {
    this.options = options;
    this.notes = notes;
    problem = programs.problem();
    cast = new Cast(programs, options.generatorArguments());
  }

  /** Calls shrinking once, with the size of the failing input, if there is one to shrink. */
  public StressResult run(
      Consumer<StressResult.Progress> progress, Consumer<StressResult.Size> shrinking)
      throws IOException, InterruptedException {
    Tally tally = new Tally();
    String distrust = options.fork() ? "" : cast.whyNotWarm();
    boolean warm = !options.fork() && distrust.isEmpty();
    Optional<Search.Stop> stop = Optional.empty();
    if (warm) {
      stop = new Search(cast, options, tally, true, 0, notes).run(progress);
      // The warm passes count even if the search goes on with fresh JVMs, so they are audited then
      // too.
      if (stop.flatMap(Search.Stop::failure).isEmpty()) {
        Optional<Search.Stop> audited = auditExtremes(tally);
        if (stop.isEmpty() || audited.flatMap(Search.Stop::failure).isPresent()) {
          stop = audited;
        }
      }
      distrust = stop.map(Search.Stop::distrust).orElse("");
      warm = distrust.isEmpty();
    }
    if (!distrust.isEmpty()) {
      notes.accept(distrust + "; going on with fresh JVMs, which are slower");
    }
    if (!warm && stop.flatMap(Search.Stop::failure).isEmpty()) {
      long firstRun = stop.map(Search.Stop::run).orElse(0L);
      tally.countOnly(firstRun);
      stop = new Search(cast, options, tally, false, firstRun, notes).run(progress);
    }
    if (stop.isEmpty()) {
      return passUnlessHollow(tally, warm);
    }

    Finding found = stop.get().failure().orElseThrow();
    tally.countOnly(stop.get().run() + 1);
    StressResult.Progress searched = tally.progress();
    shrinking.accept(StressResult.Size.of(found.input()));
    StressResult.Failure failure =
        new Reduction(cast, problem, options.shrinkMillis(), notes).reduce(found, warm);
    return new StressResult(
        found.verdict(),
        failure.result().ruling().message(),
        searched,
        options.seed(),
        warm,
        Optional.of(failure));
  }

  /** Compiled code is quicker and has smaller frames; these inputs are where that hides most. */
  private Optional<Search.Stop> auditExtremes(Tally tally)
      throws IOException, InterruptedException {
    try (FreshRuns fresh = new FreshRuns(cast)) {
      for (Attempt attempt : tally.largestAndSlowest()) {
        Optional<Search.Stop> stop = Lane.audit(attempt, fresh);
        if (stop.isPresent()) {
          return stop;
        }
      }
    }
    return Optional.empty();
  }

  /** Thousands of passes prove nothing if the input was always the same, or the answer empty. */
  private StressResult passUnlessHollow(Tally tally, boolean warm) {
    long same = tally.runsOfOneInput();
    String repeats =
        "the generator printed the same input for "
            + same
            + " seeds; draw from new Random(Long.parseLong(args[0]))";
    String fault = "";
    if (same >= SAME_INPUT_RUNS) {
      fault = repeats;
    } else if (!cast.sawSubstance()) {
      fault =
          "the reference printed nothing on any input that a fresh JVM judged; fill it in, or flush"
              + " its output";
    } else if (same > 1) {
      notes.accept(repeats);
    }
    Verdict verdict = fault.isEmpty() ? Verdict.AC : Verdict.FAIL;
    return new StressResult(
        verdict, fault, tally.progress(), options.seed(), warm, Optional.empty());
  }
}
