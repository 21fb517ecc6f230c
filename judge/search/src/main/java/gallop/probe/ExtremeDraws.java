package gallop.probe;

import gallop.draws.Draws;
import gallop.draws.Tape;
import gallop.problem.SetupException;
import gallop.search.Inputs;
import gallop.spec.Recipe;
import gallop.trial.Trial;
import gallop.verdict.Note;
import gallop.verdict.Verdict;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Extreme inputs from a generator. Its first few draws are mostly sizes, so those go to their upper
 * bounds, and the rest stay as they are, or go to either bound.
 */
final class ExtremeDraws extends Extremes {
  private static final int NEEDED = 3;
  private static final int MOST_SIZES = 3;
  private static final int OTHER_SEEDS = 40;

  private final Path tests;
  private final Deque<Plan> queue = new ArrayDeque<>();
  private boolean sawExtremes;

  ExtremeDraws(Inputs inputs, Path tests, ProbeOptions options, Consumer<Note> notes) {
    super(inputs, notes);
    this.tests = tests;
    // With arguments, the user has chosen the sizes.
    sawExtremes = !options.generatorArguments().isEmpty();
    int seed = Recipe.of(options.seed(), 0, false).seed();
    add("generator seed " + seed, seed, Draws.Mode.NATURAL, 0);
    add("all draws highest", seed, Draws.Mode.HIGHEST, 0);
    add("all draws lowest", seed, Draws.Mode.LOWEST, 0);
    for (int sizes = 1; sizes <= MOST_SIZES; sizes++) {
      String first = sizes == 1 ? "first draw highest" : "first " + sizes + " draws highest";
      add(first, seed, Draws.Mode.NATURAL, sizes);
      add(first + ", the rest lowest", seed, Draws.Mode.LOWEST, sizes);
    }
    for (int run = 1; run <= OTHER_SEEDS; run++) {
      int other = Recipe.of(options.seed(), run, false).seed();
      add("generator seed " + other + ", pushed", other, Draws.Mode.EDGES, 0);
    }
  }

  private void add(String name, int seed, Draws.Mode mode, int sizes) {
    long[] script = new long[sizes];
    Arrays.fill(script, Long.MAX_VALUE);
    queue.add(new Plan(name, new Recipe(0, seed, mode, Tape.of(script))));
  }

  @Override
  Optional<Plan> nextPlan() {
    return Optional.ofNullable(queue.poll());
  }

  @Override
  int needed() {
    return NEEDED;
  }

  @Override
  public void learn(Trial trial) {
    super.learn(trial);
    sawExtremes |= trial.input().tape().length() > 0;
    if (trial.verdict() == Verdict.FAIL && !trial.recipe().isEdited()) {
      throw new SetupException(tests, trial.message());
    } else if (trial.input().content().size() == 0 && trial.endedEarly()) {
      notes.accept(
          Note.of(
              "some inputs were left out, as the generator failed on pushed draws or broke a constraint"));
    }
  }

  @Override
  Optional<String> gap() {
    return Optional.of(
            "the generator's draws cannot be pushed, so only its usual inputs were tried; write tests/input.spec, or ask it for large ones after --")
        .filter(gap -> !sawExtremes);
  }
}
