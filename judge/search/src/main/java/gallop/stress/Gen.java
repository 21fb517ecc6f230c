package gallop.stress;

import gallop.compile.CompileException;
import gallop.draws.Draws;
import gallop.draws.Tape;
import gallop.problem.CaseWriter;
import gallop.problem.Content;
import gallop.problem.Problem;
import gallop.problem.Role;
import gallop.problem.SetupException;
import gallop.run.Execution;
import gallop.run.FreshProgram;
import gallop.run.Limits;
import gallop.run.Program;
import gallop.run.Programs;
import gallop.run.Scratch;
import gallop.run.Workspace;
import gallop.spec.Input;
import gallop.spec.Recipe;
import gallop.spec.Shape;
import gallop.spec.Spec;
import gallop.verdict.CaseResult;
import gallop.verdict.Judge;
import gallop.verdict.RunErrors;
import gallop.verdict.Verdict;
import gallop.warm.worker.Inputs;
import gallop.warm.worker.WarmPrograms;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;

/** Makes single inputs for the user to see or keep. */
public final class Gen implements AutoCloseable {
  /** An input, and a few words on how it came about. */
  public record Sample(Content content, String origin) {}

  private static final long SMALL_SIZE = 8;
  private static final long SMALL_VALUE = 20;
  private static final int TRIES_RECORDED = 200;
  private static final int TRIES_FRESH = 20;

  private final Problem problem;
  private final boolean largest;
  // The spec, if it makes the inputs.
  private final Optional<Spec> spec;
  // Each is null until a program has to run, as a spec needs none.
  private Programs programs;
  private Inputs inputs;
  private final Set<String> notes = new LinkedHashSet<>();

  /** A largest input is one of the spec's shapes, unless the generator is given arguments. */
  public Gen(Problem problem, Optional<Spec> spec, boolean largest, List<String> generatorArguments)
      throws CompileException, IOException {
    Inputs.require(problem, spec, generatorArguments);
    this.problem = problem;
    this.largest = largest;
    this.spec =
        spec.filter(
            any -> !problem.has(Role.GENERATOR) || (largest && generatorArguments.isEmpty()));
    if (this.spec.isEmpty()) {
      inputs =
          new Inputs(
              programs(),
              WarmPrograms.ofGenerator(programs(), generatorArguments, spec),
              generatorArguments,
              spec);
    }
  }

  private Programs programs() throws IOException {
    if (programs == null) {
      programs = Programs.ofHelpers(problem, new Scratch());
    }
    return programs;
  }

  /** What the user should know of the inputs so far. */
  public Set<String> notes() {
    return notes;
  }

  /** The input with some number among those of a seed. The generator gets the first one's seed. */
  public Sample make(int seed, int number) throws IOException, InterruptedException {
    int own = number == 0 ? seed : Recipe.of(seed, number, false).seed();
    if (spec.isPresent() && largest) {
      List<Shape> all = spec.get().largestShapes();
      Shape shape = all.get((int) (((long) seed + number) % all.size()));
      Spec.Made made = spec.get().make(shape, own);
      if (made.stoppedGrowing()) {
        notes.add(Spec.STOPPED_GROWING);
      }
      return new Sample(made.content(), shape.toString());
    } else if (spec.isPresent()) {
      long size = spec.get().depth() > 1 ? SMALL_SIZE / 2 : SMALL_SIZE;
      List<Long> reach =
          spec.get().quantities().stream()
              .map(one -> !one.grows() ? Long.MAX_VALUE : one.isSize() ? size : SMALL_VALUE)
              .toList();
      Draws.Mode mode = Recipe.of(0, own, true).mode();
      return new Sample(
          spec.get().make(new Recipe(0, own, mode, Tape.EMPTY, reach)).content(), "small");
    }
    return fromGenerator(own);
  }

  /** Goes on to other seeds where --where rules an input out, or the largest is wanted. */
  private Sample fromGenerator(int seed) throws IOException, InterruptedException {
    Optional<Input> best = Optional.empty();
    List<CaseResult> failures = new ArrayList<>();
    int tries = 0;
    for (;
        tries < (inputs.canRecord() ? TRIES_RECORDED : TRIES_FRESH) && (largest || best.isEmpty());
        tries++) {
      Recipe recipe =
          tries == 0
              ? new Recipe(0, seed, Draws.Mode.NATURAL, Tape.EMPTY, List.of())
              : Recipe.of(seed, tries, largest);
      Optional<Input> input =
          inputs.generate(recipe, tries > 0 || !inputs.canRepeat(recipe), failures::add);
      if (input.isEmpty()
          && !recipe.isEdited()
          && failures.get(failures.size() - 1).verdict() == Verdict.FAIL) {
        throw new SetupException(
            problem.tests(), failures.get(failures.size() - 1).outcome().message());
      } else if (input.isPresent()
          && (best.isEmpty() || input.get().content().size() > best.get().content().size())) {
        best = input;
      }
    }
    if (best.isEmpty()) {
      throw new SetupException(
          "--where",
          "none of the generator's first "
              + tries
              + " inputs keeps it; loosen it, or change the generator");
    }
    return new Sample(
        best.get().content(),
        largest ? "the largest of " + tries + " of the generator's" : "from the generator");
  }

  /** Saves so many different cases, or as many as turn up. */
  public void save(int seed, int count, BiConsumer<CaseWriter.Saved, Boolean> report)
      throws CompileException, IOException, InterruptedException {

    Optional<FreshProgram> reference =
        problem.has(Role.INTERACTOR) ? Optional.empty() : programs().helper(Role.REFERENCE);
    CaseWriter writer = new CaseWriter(problem.tests());
    Set<String> seen = new HashSet<>();
    int saved = 0;
    for (int number = 0, repeats = 0; saved < count && repeats < 2 * TRIES_FRESH; number++) {
      Content input = make(seed, number).content();
      String name = CaseWriter.nameIn("generated", input);
      if (!seen.add(name)) {
        repeats++;
        continue;
      }
      repeats = 0;
      try (Workspace workspace = programs().scratch().newWorkspace()) {
        input = Judge.tidy(problem.settings(), input, Content.EMPTY, workspace, notes::add);
        Optional<Content> answer =
            reference.isPresent()
                ? Optional.of(answer(reference.get(), input, workspace))
                : Optional.empty();
        report.accept(writer.save(name, input, answer), answer.isPresent());
        saved++;
      }
    }
    if (saved < count) {
      notes.add("only " + saved + " different " + (saved == 1 ? "input" : "inputs") + " turned up");
    }
  }

  private Content answer(Program reference, Content input, Workspace workspace)
      throws IOException, InterruptedException {
    Limits limits = Limits.ofHelper(problem.settings());
    Execution run = reference.run(List.of(), input, limits, workspace);
    if (!run.succeeded()) {
      throw new SetupException(
          problem.tests(),
          "an input was not saved, as "
              + RunErrors.ofHelper(Role.REFERENCE, run, limits).message());
    }
    return run.output();
  }

  @Override
  public void close() throws IOException {
    if (inputs != null) {
      inputs.close();
    }
    if (programs != null) {
      programs.scratch().close();
    }
  }
}
