package gallop.probe;

import gallop.run.Execution;
import gallop.search.Coverage;
import gallop.search.Inputs;
import gallop.search.Reducer;
import gallop.search.Strategy;
import gallop.shrink.Candidates;
import gallop.shrink.Shrinker;
import gallop.spec.Recipe;
import gallop.trial.Trial;
import gallop.verdict.CaseResult;
import gallop.verdict.Note;
import gallop.verdict.Verdict;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntSupplier;

/** What both strategies of 'probe' share: each input has a name, and each result is kept. */
abstract class Extremes implements Strategy, Reducer.Passes {
  private static final int LONGEST_EDITED_TAPE = 1000;

  /** One kind of input. */
  record Plan(String name, Recipe recipe) {}

  /** What is kept of a trial. Its input may be large, and is not. */
  record Tried(Plan plan, CaseResult result) {
    long cpuMs() {
      return result.usage().map(Execution.Usage::cpuMs).orElse(0L);
    }
  }

  final Inputs inputs;
  final Consumer<Note> notes;
  final Coverage coverage;
  final List<Tried> tried = new ArrayList<>();
  private final List<Plan> plans = new ArrayList<>();
  private long learnt;

  Extremes(Inputs inputs, Consumer<Note> notes) {
    this.inputs = inputs;
    this.notes = notes;
    coverage = new Coverage(inputs.spec());
  }

  /** Gives none once all that differ have been planned. It may go by the times so far. */
  abstract Optional<Plan> nextPlan();

  /** How many of the first plans are tried however short the time is. */
  abstract int needed();

  /** Why the inputs that were made are too mild for a pass, if they are. */
  abstract Optional<String> gap();

  @Override
  public Optional<Recipe> recipe(long run) {
    if (run == plans.size()) {
      nextPlan().ifPresent(plans::add);
    }
    return run < plans.size() ? Optional.of(plan(run).recipe().withRun(run)) : Optional.empty();
  }

  Plan plan(long run) {
    return plans.get((int) run);
  }

  /** The plan whose result comes next. */
  Optional<Plan> awaited() {
    return recipe(learnt).map(any -> plan(learnt));
  }

  @Override
  public boolean isFailure(Trial trial) {
    return !trial.passes() && !trial.endedEarly();
  }

  @Override
  public void learn(Trial trial) {
    learnt = trial.run() + 1;
    if (trial.passes()) {
      tried.add(new Tried(plan(trial.run()), trial.result().withoutEvidence()));
      coverage.add(trial.input().peaks());
      trial.result().notes().forEach(notes);
    }
  }

  /** How many of the outputs so far are not known to be right. */
  long unanswered() {
    return tried.stream().filter(one -> one.result().verdict() != Verdict.AC).count();
  }

  /** Draw by draw, a large input would take too long, so its sizes go down first. */
  @Override
  public void shrink(Candidates candidates, IntSupplier guesses)
      throws IOException, InterruptedException {
    SizeShrinker sizes = new SizeShrinker(candidates, inputs);
    if (candidates.best().tape().length() <= LONGEST_EDITED_TAPE
        || !sizes.trySmallInputs(guesses)) {
      sizes.scaleDown();
    }
    int draws = candidates.best().tape().length();
    if (draws <= LONGEST_EDITED_TAPE) {
      // A guess could be of any size, so it serves only where there are no draws to edit.
      new Shrinker(candidates, inputs.spec(), draws == 0 ? guesses.getAsInt() : 0).shrink();
    }
  }
}
