package gallop.probe;

import gallop.run.Scratch;
import gallop.search.Budget;
import gallop.search.Coverage;
import gallop.search.Findings;
import gallop.search.FreshRunner;
import gallop.search.Inputs;
import gallop.search.Reducer;
import gallop.search.Search;
import gallop.trial.Trial;
import gallop.verdict.Judge;
import gallop.verdict.Outcome;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** The last part of 'stress': the inputs of a probe, if the reference is quick enough for them. */
public final class FullSize {
  private final QuickReference reference;
  private final Extremes shapes;
  private final FreshRunner runner;

  public FullSize(Judge judge, Scratch scratch, Inputs inputs, long seed) {
    reference = new QuickReference(judge, judge.reference().orElseThrow(), inputs);
    shapes = new ExtremeShapes(inputs, seed, note -> {});
    runner = new FreshRunner(scratch, inputs, List.of(new Repeats(), reference), false);
  }

  public Optional<Trial> find(int jobs, Budget budget, Runnable progress)
      throws IOException, InterruptedException {
    budget.start();
    Search search = new Search(shapes, runner, jobs, progress);
    Optional<Trial> found = search.find(runner, Probe.FIRST_INPUTS, Budget.unlimited());
    if (found.isPresent() || !answeredAll()) {
      return found;
    }
    found = search.find(runner, shapes.needed(), Budget.unlimited());
    return found.isPresent() ? found : search.find(runner, Long.MAX_VALUE, budget);
  }

  public void addTo(Coverage coverage) {
    reference.answered().forEach(coverage::add);
  }

  public boolean answeredAll() {
    return shapes.unanswered() == 0;
  }

  public Optional<Outcome> flaw() {
    return reference.flaw();
  }

  /** Gives none for a failure that has to stay large. */
  public Optional<Reducer> reducer(Trial first, Findings findings, long millis) {
    return Optional.of(new Reducer(first, shapes, runner, findings, millis))
        .filter(any -> Extremes.canShrink(first));
  }
}
