package gallop.gen;

import gallop.draws.Draws;
import gallop.draws.Tape;
import gallop.problem.SetupException;
import gallop.search.Inputs;
import gallop.search.Strategy;
import gallop.spec.Input;
import gallop.spec.Recipe;
import gallop.spec.Shape;
import gallop.spec.Spec;
import gallop.trial.Trial;
import gallop.verdict.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** The strategy of 'gen': one different input after another, until there are enough. */
final class Samples implements Strategy {
  private static final long SMALL_SIZE = 8;
  private static final long SMALL_VALUE = 20;
  private static final int TRIES_RECORDED = 200;
  private static final int TRIES_FRESH = 20;
  private static final int MOST_REPEATS = 40;

  /** Takes an input, with a few words on how it came about. */
  interface Taker {
    void take(Input input, String origin) throws IOException, InterruptedException;
  }

  private final Inputs inputs;
  private final Path tests;
  private final int seed;
  private final boolean largest;
  private final int wanted;
  private final Taker taker;
  private final Consumer<String> notes;
  private final Set<Long> taken = new HashSet<>();
  private long learnt;
  private int repeats;
  // A generator may need several tries for one sample: to keep --where, or to print a large input.
  private int tries;
  private Optional<Input> best = Optional.empty();

  Samples(
      Inputs inputs,
      Path tests,
      int seed,
      boolean largest,
      int wanted,
      Taker taker,
      Consumer<String> notes) {
    this.inputs = inputs;
    this.tests = tests;
    this.seed = seed;
    this.largest = largest;
    this.wanted = wanted;
    this.taker = taker;
    this.notes = notes;
  }

  int count() {
    return taken.size();
  }

  /** The first run has the user's own seed, so that a generator gets just that. */
  @Override
  public Optional<Recipe> recipe(long run) {
    if (run > learnt || taken.size() == wanted || repeats == MOST_REPEATS) {
      return Optional.empty();
    }
    Recipe recipe = run == 0 ? Recipe.plain(0, seed) : Recipe.of(seed, run, largest);
    return Optional.of(inputs.spec().map(spec -> forSpec(spec, run, recipe.seed())).orElse(recipe));
  }

  private Recipe forSpec(Spec spec, long run, int own) {
    if (largest) {
      List<Shape> shapes = spec.largestShapes();
      return Recipe.plain(run, own).withShape(shapes.get((int) ((seed + run) % shapes.size())));
    }
    long size = spec.depth() > 1 ? SMALL_SIZE / 2 : SMALL_SIZE;
    Draws.Mode mode = Recipe.of(0, own, true).mode();
    return new Recipe(run, own, mode, Tape.EMPTY).withReach(spec.reach(size, SMALL_VALUE));
  }

  @Override
  public boolean isFailure(Trial trial) {
    return false;
  }

  @Override
  public void learn(Trial trial) throws IOException, InterruptedException {
    learnt++;
    if (inputs.spec().isPresent()) {
      Input input = trial.made().orElseThrow(() -> new SetupException(trial.message()));
      if (input.stoppedGrowing()) {
        notes.accept(Spec.STOPPED_GROWING);
      }
      offer(input, input.recipe().shape().map(Shape::toString).orElse("small"));
    } else {
      learnOfGenerator(trial);
    }
  }

  private void learnOfGenerator(Trial trial) throws IOException, InterruptedException {
    if (trial.verdict() == Verdict.FAIL && !trial.recipe().isEdited()) {
      throw new SetupException(tests, trial.message());
    }
    long bestSize = best.map(input -> input.content().size()).orElse(-1L);
    if (trial.passes() && trial.input().content().size() > bestSize) {
      best = trial.made();
    }
    boolean isLastTry = ++tries >= (inputs.canRecord() ? TRIES_RECORDED : TRIES_FRESH);
    if (best.isPresent() && (isLastTry || !largest)) {
      offer(
          best.get(),
          largest ? "the largest of " + tries + " of the generator's" : "from the generator");
      best = Optional.empty();
      tries = 0;
    } else if (isLastTry) {
      throw new SetupException(
          "--where",
          "none of the generator's first "
              + tries
              + " inputs keeps it; loosen it, or change the generator");
    }
  }

  private void offer(Input input, String origin) throws IOException, InterruptedException {
    repeats = taken.add(input.hash()) ? 0 : repeats + 1;
    if (repeats == 0) {
      taker.take(input, origin);
    }
  }
}
