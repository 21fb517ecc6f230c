package gallop.warm.worker;

import gallop.compile.CompileException;
import gallop.problem.Problem;
import gallop.problem.Role;
import gallop.problem.SetupException;
import gallop.run.Programs;
import gallop.run.Scratch;
import gallop.run.Workspace;
import gallop.spec.Input;
import gallop.spec.Recipe;
import gallop.spec.Spec;
import gallop.verdict.CaseResult;
import gallop.warm.NeedsFreshJvm;
import gallop.warm.WarmClasses;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Makes inputs on the harness's side: from a spec in this JVM, or with a new JVM for the untouched
 * generator. Only draws that a plain generator could not be given come from a worker.
 */
public final class Inputs implements AutoCloseable {
  private final Scratch scratch;
  private final InputSource source;
  private final boolean seeded;
  private final WorkerProcess recorder;
  private final WarmPrograms warm;
  private volatile boolean refused;

  public Inputs(
      Programs programs, WarmPrograms warm, List<String> generatorArguments, Optional<Spec> spec)
      throws CompileException, IOException {
    scratch = programs.scratch();
    Problem problem = programs.problem();
    source =
        new InputSource(
            programs
                .helper(Role.GENERATOR)
                .map(program -> new Generator(program, problem.settings(), generatorArguments)),
            spec);
    seeded = warm.generator().map(WarmClasses::seeded).orElse(true);
    this.warm = warm;
    recorder = warm.newGeneratorWorker();
  }

  /** Refuses a problem that has no way to make the inputs that are asked for. */
  public static void require(
      Problem problem, Optional<Spec> spec, List<String> generatorArguments) {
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

  /** The spec, if it makes the inputs and does not just vet them. */
  public Optional<Spec> makingSpec() {
    return source.spec().filter(spec -> source.generator().isEmpty());
  }

  /** Whether every input is known to be valid, as a spec makes or vets it. */
  public boolean areValid() {
    return source.spec().isPresent();
  }

  public boolean canRecord() {
    return source.generator().isEmpty() || (!refused && warm.generator().isPresent());
  }

  /** Whether a recipe's input can be made again with no worker. */
  public boolean canRepeat(Recipe recipe) {
    return source.generator().isEmpty() || (seeded && !recipe.isEdited());
  }

  /** Where draws are to be recorded and cannot be, the input is that of the seed alone. */
  public Optional<Input> generate(Recipe recipe, boolean recorded, Consumer<CaseResult> failure)
      throws IOException, InterruptedException {
    if (recorded && canRecord() && source.generator().isPresent()) {
      synchronized (recorder) {
        try {
          return recorder.generate(recipe, failure);
        } catch (NeedsFreshJvm e) {
          refused = true;
        }
      }
    }
    try (Workspace workspace = scratch.newWorkspace()) {
      return source.generate(
          source.generator().isEmpty() ? recipe : recipe.unedited(), workspace, failure);
    }
  }

  @Override
  public void close() {
    recorder.close();
  }
}
