package gallop.probe;

import gallop.run.Scratch;
import gallop.search.Budget;
import gallop.search.Coverage;
import gallop.search.Findings;
import gallop.search.FreshRunner;
import gallop.search.Inputs;
import gallop.search.Oracle;
import gallop.search.Reducer;
import gallop.search.Search;
import gallop.trial.Trial;
import gallop.verdict.Judge;
import gallop.verdict.Outcome;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** The last part of 'stress': the inputs of a probe, as large as the reference can take them. */
public final class FullSize {
  private final Scratch scratch;
  private final Inputs inputs;
  private final QuickReference reference;
  private final Oracle outputRules;
  // Null until the search begins.
  private Extremes shapes;
  private boolean answeredAll = true;

  public FullSize(Judge judge, Scratch scratch, Inputs inputs, Oracle outputRules) {
    this.outputRules = outputRules;
    this.scratch = scratch;
    this.inputs = inputs;
    reference = new QuickReference(judge, inputs, nanos -> {});
  }

  /** Divides the sizes by each divisor in turn, until the reference answers the largest input. */
  public Optional<Trial> find(List<Integer> divisors, ProbeOptions options, Runnable progress)
      throws IOException, InterruptedException {
    Budget budget = new Budget(options.millis());
    for (int divisor : divisors) {
      shapes = new ExtremeShapes(inputs, options.seed(), divisor, note -> {});
      FreshRunner runner =
          new FreshRunner(scratch, inputs, List.of(new Repeats(), reference, outputRules), false);
      Search search = new Search(shapes, runner, options.jobs(), progress);
      Optional<Trial> found = search.find(runner, Probe.FIRST_INPUTS, Budget.unlimited());
      boolean keepsUp = shapes.unanswered() == 0;
      // Only the other shapes can show whether a crash comes from the size.
      if (found.isEmpty() && (keepsUp || reference.hasCrashed())) {
        budget.start();
        found = search.find(runner, shapes.needed(), Budget.unlimited());
        found = found.isPresent() ? found : search.find(runner, Long.MAX_VALUE, budget);
      }
      answeredAll &= shapes.unanswered() == 0;
      if (found.isPresent() || keepsUp) {
        return found;
      }
    }
    return Optional.empty();
  }

  public void addTo(Coverage coverage) {
    reference.answered().forEach(coverage::add);
  }

  public boolean answeredAll() {
    return answeredAll;
  }

  public Optional<Outcome> flaw() {
    return reference.flaw();
  }

  public Reducer reducer(Trial first, Findings findings, long millis) {
    FreshRunner runner = new FreshRunner(scratch, inputs, List.of(reference, outputRules), false);
    return new Reducer(first, shapes, runner, findings, millis, "--shrink-time");
  }
}
