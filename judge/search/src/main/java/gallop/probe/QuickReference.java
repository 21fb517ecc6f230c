package gallop.probe;

import gallop.run.Execution;
import gallop.run.Limits;
import gallop.run.Program;
import gallop.run.Workspace;
import gallop.search.Inputs;
import gallop.search.Oracle;
import gallop.spec.Input;
import gallop.spec.Recipe;
import gallop.spec.Shape;
import gallop.trial.Trial;
import gallop.verdict.CaseResult;
import gallop.verdict.Judge;
import gallop.verdict.Outcome;
import gallop.verdict.Verdict;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;

/**
 * Judges inputs of any size against the reference, which gets as long as the solution may take. A
 * trial to which it has no answer that can be believed comes back as it was.
 */
final class QuickReference implements Oracle {
  // From here on, 1 << n wraps.
  private static final long WRAPPING_SIZE = 31;

  private final Judge judge;
  private final Inputs inputs;
  private final LongConsumer spent;
  private final List<List<Long>> answered = new CopyOnWriteArrayList<>();
  private final Map<List<Long>, String> crashes = new ConcurrentHashMap<>();
  private volatile long hopelessBytes = Long.MAX_VALUE;
  // The reference was quick on all sizes below this one. If it is slow here, it is a brute force.
  private long nextSize = 4;
  private boolean bruteForce;

  /** The consumer hears of the nanoseconds that each answer has cost. */
  QuickReference(Judge full, Inputs inputs, LongConsumer spent) {
    this.spent = spent;
    judge = full.asking(full.reference().orElseThrow(), full.settings().timeAllowedMs());
    this.inputs = inputs;
  }

  @Override
  public Trial examine(Trial trial, Workspace workspace) throws IOException, InterruptedException {
    Input input = trial.input();
    Trial judged = trial.judgedBy(reusing(trial.result()), workspace);
    spent.accept(judged.nanos());
    if (judged.crashedReference()) {
      String name = input.recipe().shape().map(Shape::toString).orElse("small");
      crashes.put(input.peaks(), "on an input of the shape '" + name + "', " + judged.message());
      return trial;
    } else if (judged.endedEarly() || !(judged.passes() || isBelieved(input, workspace))) {
      hopelessBytes = Math.min(hopelessBytes, input.content().size() / 10);
      return trial;
    }
    answered.add(input.peaks());
    return judged;
  }

  /** A solution that has run on this input already need not run again. */
  private Judge reusing(CaseResult earlier) {
    if (earlier.usage().isEmpty()) {
      return judge;
    }
    CaseResult.Evidence seen = earlier.evidence();
    Execution run =
        new Execution(
            Execution.Ending.EXITED,
            0,
            "",
            seen.output().orElseThrow(),
            seen.stderr(),
            earlier.usage().get());
    Program solution = (arguments, input, limits, workspace) -> run;
    return new Judge(
        judge.settings(),
        false,
        solution,
        judge.reference(),
        judge.checker(),
        Optional.empty(),
        judge.trial());
  }

  /** For each input that it has answered, how large the variables were. */
  List<List<Long>> answered() {
    return answered;
  }

  boolean hasCrashed() {
    return !crashes.isEmpty();
  }

  /** Whether it was too slow for an input that is at most ten times as large as this. */
  boolean isHopeless(Trial trial) {
    return trial.input().content().size() >= hopelessBytes;
  }

  /**
   * A brute force can be quick on a large input, and wrong, as its count of subsets has wrapped. It
   * gives itself away by being slow on the way there.
   */
  private synchronized boolean isBelieved(Input input, Workspace workspace)
      throws IOException, InterruptedException {
    if (inputs.spec().isEmpty()) {
      return true; // The generator was written for this reference.
    }
    long size = Scaling.largest(inputs.sizes(input));
    while (!bruteForce && nextSize < Math.min(size, WRAPPING_SIZE)) {
      Shape largest = inputs.spec().get().largestShapes().get(0);
      List<Long> reach = inputs.spec().get().reach(nextSize, nextSize);
      Trial step = inputs.make(Recipe.plain(0, 0).withShape(largest).withReach(reach));
      Limits limits = Limits.ofHelper(judge.settings());
      bruteForce =
          step.passes()
              && judge
                      .reference()
                      .orElseThrow()
                      .run(List.of(), step.input().content(), limits, workspace)
                      .ending()
                  != Execution.Ending.EXITED;
      nextSize += bruteForce ? 0 : nextSize / 3;
    }
    return !bruteForce || size < nextSize;
  }

  /** It may crash where it is too small, but not on an input like one that it has answered. */
  Optional<Outcome> flaw() {
    return crashes.entrySet().stream()
        .filter(crash -> answered.stream().anyMatch(other -> isWithinTwice(crash.getKey(), other)))
        .map(crash -> new Outcome(Verdict.FAIL, crash.getValue() + "; fix it, or take another"))
        .findFirst();
  }

  private static boolean isWithinTwice(List<Long> peaks, List<Long> other) {
    return !peaks.isEmpty()
        && peaks.size() == other.size()
        && IntStream.range(0, peaks.size()).allMatch(i -> peaks.get(i) / 2 <= other.get(i));
  }
}
