package gallop.stress;

import gallop.compile.CompileException;
import gallop.input.Generator;
import gallop.input.Input;
import gallop.input.Recipe;
import gallop.problem.Content;
import gallop.problem.Role;
import gallop.run.Programs;
import gallop.run.Scratch;
import gallop.run.Workspace;
import gallop.verdict.CaseResult;
import gallop.verdict.Judge;
import gallop.verdict.Verdict;
import gallop.warm.NeedsFreshJvm;
import gallop.warm.WarmClasses;
import gallop.warm.worker.Trial;
import gallop.warm.worker.WarmPrograms;
import gallop.warm.worker.WorkerProcess;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Makes and judges inputs with a new JVM for each untouched program: the authority on every
 * verdict. Only draws that a plain generator could not be given come from a worker.
 */
final class FreshRuns implements AutoCloseable {
  private final Scratch scratch;
  private final Judge judge;
  private final Generator generator;
  private final boolean seeded;
  private final WorkerProcess recorder;
  private volatile boolean canRecord;

  FreshRuns(
      Programs programs, WarmPrograms warm, List<String> generatorArguments, Consumer<String> notes)
      throws CompileException, IOException {
    scratch = programs.scratch();
    judge = Judge.fresh(programs, List.of(), true, notes);
    generator =
        new Generator(
            programs.helper(Role.GENERATOR).orElseThrow(), judge.settings(), generatorArguments);
    seeded = warm.generator().map(WarmClasses::seeded).orElse(true);
    canRecord = warm.generator().isPresent();
    recorder = warm.newGeneratorWorker();
  }

  boolean canRecord() {
    return canRecord;
  }

  /** Whether the untouched generator can make a recipe's input again. */
  boolean canRepeat(Recipe recipe) {
    return seeded && !recipe.isEdited();
  }

  Trial run(Recipe recipe) throws IOException, InterruptedException {
    List<CaseResult> failure = new ArrayList<>();
    Optional<Input> input = generate(recipe, !canRepeat(recipe), failure::add);
    return input.isPresent()
        ? judge(input.get())
        : new Trial(Input.none(canRecord ? recipe : recipe.unedited()), failure.get(0));
  }

  /** Where draws are to be recorded and cannot be, the input is that of the seed alone. */
  Optional<Input> generate(Recipe recipe, boolean recorded, Consumer<CaseResult> failure)
      throws IOException, InterruptedException {
    if (recorded && canRecord) {
      synchronized (recorder) {
        try {
          return recorder.generate(recipe, failure);
        } catch (NeedsFreshJvm e) {
          canRecord = false;
        }
      }
    }
    try (Workspace workspace = scratch.newWorkspace()) {
      return Optional.of(generator.generate(recipe.unedited(), workspace));
    } catch (Generator.FailedException e) {
      failure.accept(CaseResult.ofHelper(Role.GENERATOR, e.run, generator.limits(), Content.EMPTY));
      return Optional.empty();
    }
  }

  Trial judge(Input input) throws IOException, InterruptedException {
    // A failure is shown and saved later, so its files stay until the scratch folder goes.
    Workspace workspace = scratch.newWorkspace();
    CaseResult result = judge.judge(input.content(), Optional.empty(), workspace);
    if (result.verdict() == Verdict.AC) {
      workspace.close();
    }
    return new Trial(input, result);
  }

  /** Does again what a worker has done, the generating too where that can be repeated. */
  Trial repeat(Trial warm) throws IOException, InterruptedException {
    Input input = warm.input();
    boolean madeNone = input.content().size() == 0 && warm.result().usage().isEmpty();
    if (!madeNone && !canRepeat(input.recipe())) {
      return judge(input);
    }
    Trial again = run(input.recipe());
    // An untouched generator leaves no record of its draws, so the worker's is kept.
    return again.input().content().sameAs(input.content())
        ? new Trial(input, again.result())
        : again;
  }

  @Override
  public void close() {
    recorder.close();
  }
}
