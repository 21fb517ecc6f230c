package gallop.search;

import gallop.draws.Tape;
import gallop.problem.Role;
import gallop.run.Program;
import gallop.run.Programs;
import gallop.run.Scratch;
import gallop.run.Workspace;
import gallop.spec.Input;
import gallop.spec.Recipe;
import gallop.spec.Spec;
import gallop.trial.Generator;
import gallop.trial.InputSource;
import gallop.trial.Trial;
import gallop.warm.NeedsFreshJvm;
import gallop.warm.WarmClasses;
import gallop.warm.worker.WarmPrograms;
import gallop.warm.worker.WorkerProcess;
import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;

/**
 * The inputs of the user's generator. It runs untouched in a fresh JVM, or in a worker of its own
 * where its draws are to be recorded or changed.
 */
public final class GeneratorInputs implements Inputs {
  private final Scratch scratch;
  private final InputSource untouched;
  private final WarmPrograms warm;
  private final WorkerProcess recorder;
  private final boolean alwaysRecords;
  private volatile boolean refused;

  /** With alwaysRecords, it uses a fresh JVM only for a generator that cannot run warm. */
  public GeneratorInputs(WarmPrograms warm, boolean alwaysRecords)
      throws IOException, InterruptedException {
    this.warm = warm;
    this.alwaysRecords = alwaysRecords;
    Programs programs = warm.programs;
    Program program = programs.helper(Role.GENERATOR).orElseThrow();
    scratch = programs.scratch();
    untouched =
        InputSource.vetted(
            new Generator(program, programs.problem().settings(), warm.generatorArguments),
            warm.spec);
    recorder = warm.newGeneratorWorker();
  }

  @Override
  public Trial make(Recipe recipe) throws IOException, InterruptedException {
    return make(recipe, alwaysRecords || !needsRepeating(recipe));
  }

  private Trial make(Recipe recipe, boolean recorded) throws IOException, InterruptedException {
    if (recorded && canRecord()) {
      synchronized (recorder) {
        try {
          return recorder.make(recipe);
        } catch (NeedsFreshJvm e) {
          refused = true;
        }
      }
    }
    try (Workspace workspace = scratch.newWorkspace()) {
      return untouched.make(recipe.unedited(), workspace);
    }
  }

  @Override
  public Optional<Input> record(Recipe recipe) throws IOException, InterruptedException {
    return make(recipe, true).made();
  }

  @Override
  public boolean canRecord() {
    return !refused && warm.generator().isPresent();
  }

  /** A fresh JVM can only repeat an input that depends on nothing but its seed. */
  @Override
  public boolean needsRepeating(Recipe recipe) {
    return !recipe.isEdited()
        && canRecord()
        && warm.generator().filter(WarmClasses::seeded).isPresent();
  }

  @Override
  public Optional<Spec> spec() {
    return Optional.empty();
  }

  @Override
  public Map<String, Long> sizes(Input input) {
    return Map.of("bytes", input.content().size());
  }

  /** The draws of the recipe's script are taken for sizes, or with no script, the first. */
  @Override
  public Recipe scaled(Input full, double fraction) {
    Recipe recipe = full.recipe();
    long[] sizes = new long[Math.min(full.tape().length(), Math.max(1, recipe.script().length()))];
    Arrays.setAll(sizes, i -> (long) ((double) full.tape().value(i) * fraction));
    return new Recipe(recipe.run(), recipe.seed(), recipe.mode(), Tape.of(sizes));
  }

  @Override
  public void close() {
    recorder.close();
  }
}
