package gallop.probe;

import gallop.compile.CompileException;
import gallop.draws.Draws;
import gallop.draws.Tape;
import gallop.problem.SetupException;
import gallop.run.Programs;
import gallop.spec.Input;
import gallop.spec.Recipe;
import gallop.spec.Spec;
import gallop.verdict.CaseResult;
import gallop.verdict.Verdict;
import gallop.warm.worker.Inputs;
import gallop.warm.worker.WarmPrograms;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Plans inputs from a generator. Its first few draws are mostly sizes, so those go to their upper
 * bounds, and the rest stay as they are, or go to either bound.
 */
final class DrawPlanner implements Planner {
  private static final int MOST_SIZES = 3;
  private static final int OTHER_SEEDS = 40;

  private final Inputs inputs;
  private final Path tests;
  private final Consumer<String> notes;
  private final Deque<Plan> queue = new ArrayDeque<>();
  private volatile boolean sawExtremes;

  DrawPlanner(Programs programs, Optional<Spec> spec, ProbeOptions options, Consumer<String> notes)
      throws CompileException, IOException {
    this.notes = notes;
    tests = programs.problem().tests();
    List<String> arguments = options.generatorArguments();
    sawExtremes = !arguments.isEmpty(); // With arguments, the user has chosen the sizes.
    inputs =
        new Inputs(programs, WarmPrograms.ofGenerator(programs, arguments, spec), arguments, spec);
    int seed = Recipe.of(options.seed(), 0, false).seed();
    queue.add(new DrawPlan("generator seed " + seed, seed, Draws.Mode.NATURAL, 0));
    queue.add(new DrawPlan("all draws highest", seed, Draws.Mode.HIGHEST, 0));
    queue.add(new DrawPlan("all draws lowest", seed, Draws.Mode.LOWEST, 0));
    for (int sizes = 1; sizes <= MOST_SIZES; sizes++) {
      String first = sizes == 1 ? "first draw highest" : "first " + sizes + " draws highest";
      queue.add(new DrawPlan(first, seed, Draws.Mode.NATURAL, sizes));
      queue.add(new DrawPlan(first + ", the rest lowest", seed, Draws.Mode.LOWEST, sizes));
    }
    for (int run = 1; run <= OTHER_SEEDS; run++) {
      int other = Recipe.of(options.seed(), run, false).seed();
      queue.add(new DrawPlan("generator seed " + other + ", pushed", other, Draws.Mode.EDGES, 0));
    }
  }

  @Override
  public Optional<Plan> next(List<Tried> tried) {
    return Optional.ofNullable(queue.poll());
  }

  @Override
  public Optional<Input> generate(Recipe recipe) throws IOException, InterruptedException {
    return inputs.generate(recipe, true, failure -> {});
  }

  @Override
  public Optional<Spec> spec() {
    return Optional.empty();
  }

  @Override
  public Optional<String> gap() {
    return Optional.of(
            "the generator's draws cannot be pushed, so only its usual inputs were tried; write tests/input.spec, or ask it for large ones after --")
        .filter(gap -> !sawExtremes);
  }

  @Override
  public void close() {
    inputs.close();
  }

  /** A scale applies to the draws that are taken for sizes, or at least to the first. */
  private final class DrawPlan implements Plan {
    private final String name;
    private final int seed;
    private final Draws.Mode mode;
    private final int sizes;
    private Tape full = Tape.EMPTY;

    DrawPlan(String name, int seed, Draws.Mode mode, int sizes) {
      this.name = name;
      this.seed = seed;
      this.mode = mode;
      this.sizes = sizes;
    }

    @Override
    public String name() {
      return name;
    }

    @Override
    public Optional<Sample> make(double scale) throws IOException, InterruptedException {
      long[] script = new long[scale < 1 ? Math.min(full.length(), Math.max(1, sizes)) : sizes];
      Arrays.setAll(
          script, i -> scale < 1 ? (long) ((double) full.value(i) * scale) : Long.MAX_VALUE);
      Recipe recipe = new Recipe(0, seed, mode, Tape.of(script), List.of());
      List<CaseResult> failures = new ArrayList<>();
      Optional<Input> made = inputs.generate(recipe, true, failures::add);
      if (made.isEmpty()) {
        if (!recipe.isEdited() && failures.get(0).verdict() == Verdict.FAIL) {
          throw new SetupException(tests, failures.get(0).outcome().message());
        } else if (scale == 1) {
          notes.accept(
              "some inputs were left out, as the generator failed on pushed draws or broke a constraint");
        }
        return Optional.empty();
      }
      if (made.get().tape().length() > 0) {
        sawExtremes = true;
      }
      full = scale < 1 ? full : made.get().tape();
      return Optional.of(Sample.ofBytes(made.get()));
    }
  }
}
