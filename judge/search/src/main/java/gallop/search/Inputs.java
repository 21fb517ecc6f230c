package gallop.search;

import gallop.problem.Case;
import gallop.problem.Problem;
import gallop.problem.Role;
import gallop.problem.SetupException;
import gallop.run.Programs;
import gallop.spec.Input;
import gallop.spec.Recipe;
import gallop.spec.Spec;
import gallop.trial.Trial;
import gallop.warm.worker.WarmPrograms;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.function.IOPredicate;

/** Makes inputs on the harness's side, from the spec or with the generator. */
public interface Inputs extends AutoCloseable {
  /** What to tell the user after a search in which every run was skipped. */
  String NONE_VALID = "no input kept all the constraints; loosen them, or change the generator";

  /** Refuses a problem that has no way to make the inputs that are asked for. */
  static void require(Problem problem, Optional<Spec> spec, List<String> generatorArguments) {
    if (problem.has(Role.GENERATOR)) {
      return;
    } else if (spec.isEmpty()) {
      throw new SetupException(
          problem.specFile(),
          "%s; write the input's layout and constraints there, or %s tests/Generator.java that prints an input for the seed in args[0]"
              .formatted(
                  Files.exists(problem.specFile()) ? "is all comments" : "no such file",
                  problem.hasStub(Role.GENERATOR) ? "fill in the" : "a"));
    } else if (!generatorArguments.isEmpty()) {
      throw new SetupException(
          generatorArguments.get(0),
          "there is no generator to take this; narrow the spec like --where \"n <= 8\"");
    }
  }

  /**
   * Inputs whose draws are all recorded. The spec makes them if it is to, and else it vets them. A
   * generator goes before a spec that leaves a rule unsaid.
   */
  static Inputs recorded(
      Programs programs, Optional<Spec> spec, boolean specMakes, List<String> generatorArguments)
      throws IOException, InterruptedException {
    if (spec.isPresent()
        && specMakes
        && (spec.get().unsaid().isEmpty() || !programs.problem().has(Role.GENERATOR))) {
      return new SpecInputs(spec.get());
    }
    WarmPrograms generator =
        new WarmPrograms(programs, List.of(Role.GENERATOR), generatorArguments, spec);
    return new GeneratorInputs(generator.prepare(), true);
  }

  /** The cases that are like the inputs to come, which --where may have narrowed. */
  static IOPredicate<Case> keeping(Optional<Spec> spec) {
    return next -> spec.isEmpty() || spec.get().check(next).isEmpty();
  }

  /** The trial is ready to be judged, or says why there is no input. */
  Trial make(Recipe recipe) throws IOException, InterruptedException;

  /** The input with its draws, as far as they can be recorded. */
  default Optional<Input> record(Recipe recipe) throws IOException, InterruptedException {
    return make(recipe).made();
  }

  /** Whether draws can be recorded and changed. */
  boolean canRecord();

  /** Whether a worker may have made another input of this recipe than a fresh JVM would. */
  boolean needsRepeating(Recipe recipe);

  /** The spec, if it makes the inputs. */
  Optional<Spec> spec();

  /** The rules of the statement that these inputs may break. */
  default List<String> unsaid() {
    return spec().map(Spec::unsaid).orElse(List.of());
  }

  /** The sizes of an input that {@link #scaled} changes, by their names. */
  Map<String, Long> sizes(Input input);

  /** The recipe for an input of the same kind, with a fraction of its sizes. */
  Recipe scaled(Input full, double fraction);

  @Override
  default void close() {}
}
