package gallop.stress;

import gallop.probe.FullSize;
import gallop.problem.Role;
import gallop.report.Text;
import gallop.run.Programs;
import gallop.search.Budget;
import gallop.search.Inputs;
import gallop.spec.Spec;
import gallop.trial.Trial;
import gallop.verdict.Note;
import gallop.verdict.Outcome;
import gallop.verdict.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Says what the runs of a stress test prove, and what has held them back. */
final class Summary {
  private static final int FEW_RUNS = 100;

  private final Programs programs;
  private final Optional<Spec> spec;
  private final StressOptions options;
  private final RandomInputs strategy;
  private final boolean outOfTime;
  private final StressResult.Progress searched;
  private Optional<FullSize> fullSize = Optional.empty();

  /** To be made as soon as the random inputs have ended, as the rate is theirs. */
  Summary(
      Programs programs,
      Optional<Spec> spec,
      StressOptions options,
      RandomInputs strategy,
      Budget budget) {
    this.programs = programs;
    this.spec = spec;
    this.options = options;
    this.strategy = strategy;
    outOfTime = budget.isSpent();
    searched = strategy.tally.progress();
  }

  void add(FullSize done) {
    fullSize = Optional.of(done);
    done.addTo(strategy.coverage);
  }

  StressResult result(Optional<Trial> failure, boolean warm, Consumer<Note> notes) {
    strategy.tally.notes().forEach(notes);
    List<String> limits = new ArrayList<>(strategy.limits());
    if (failure.isEmpty()
        && limits.isEmpty()
        && fullSize.filter(done -> !done.answeredAll()).isPresent()) {
      limits.add("the reference gave no answer to some of the largest inputs");
    }
    strategy.tally.omission().ifPresent(limits::add);
    if (failure.filter(Trial::crashedReference).isPresent() && searched.runs() > 0) {
      limits.add("the solution passed the other " + Text.count(searched.runs(), "run"));
    }
    if (failure.isEmpty() && outOfTime && searched.runs() < Math.min(FEW_RUNS, options.runs())) {
      limits.add("these runs are too few to prove much; raise --time");
    }
    Outcome outcome = failure.map(trial -> trial.result().outcome()).orElseGet(this::judgePasses);
    if (outcome.verdict() == Verdict.AC) {
      outcome = new Outcome(Verdict.AC, String.join("; ", limits));
    } else {
      limits.stream().map(Note::of).forEach(notes);
    }
    return new StressResult(
        outcome.verdict(),
        outcome.message(),
        failure.map(this::endingOn).orElse(searched),
        options.seed(),
        warm,
        origin(),
        strategy.coverage.reached(),
        Optional.empty());
  }

  /** The largest inputs are counted on from the random ones. */
  private StressResult.Progress endingOn(Trial failure) {
    boolean late = fullSize.isPresent() && !failure.endedEarly();
    return strategy.tally.progress().endingOn((late ? searched.runs() : 0) + failure.run());
  }

  private StressResult.Origin origin() {
    if (!programs.problem().has(Role.GENERATOR)) {
      return StressResult.Origin.SPEC;
    }
    return spec.isPresent() ? StressResult.Origin.VETTED_GENERATOR : StressResult.Origin.GENERATOR;
  }

  /** Thousands of passes prove nothing if the input was always the same, or the answer empty. */
  private Outcome judgePasses() {
    if (searched.runs() == 0) {
      return new Outcome(Verdict.UNCHECKED, Inputs.NONE_VALID);
    } else if (strategy.flaw().isPresent()) {
      return new Outcome(Verdict.FAIL, strategy.flaw().get());
    } else if (!strategy.tally.sawAnswer()) {
      return new Outcome(
          Verdict.FAIL,
          "the reference printed nothing on any input; fill it in, or flush its output");
    }
    return programs
        .classes()
        .whyReferenceProvesNothing()
        .map(why -> new Outcome(Verdict.UNCHECKED, why))
        .or(() -> fullSize.flatMap(FullSize::flaw))
        .orElse(Outcome.ACCEPTED);
  }
}
