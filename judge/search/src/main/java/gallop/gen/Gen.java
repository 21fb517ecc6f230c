package gallop.gen;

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
import gallop.run.Workspace;
import gallop.search.Budget;
import gallop.search.FreshRunner;
import gallop.search.Inputs;
import gallop.search.Search;
import gallop.spec.Spec;
import gallop.verdict.Judge;
import gallop.verdict.ReferenceTrial;
import gallop.verdict.RunErrors;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * Makes inputs for the user to see or keep.
 *
 * @param largest asks for one of the spec's shapes, unless the generator is given arguments
 * @param notes takes what the user should know of the inputs
 */
public record Gen(
    Programs programs,
    Optional<Spec> spec,
    boolean largest,
    List<String> generatorArguments,
    Consumer<String> notes) {
  /** An input, and a few words on how it came about. */
  public record Sample(Content content, String origin) {}

  public Gen {
    Inputs.require(programs.problem(), spec, generatorArguments);
  }

  public Sample make(int seed) throws IOException, InterruptedException {
    List<Sample> made = new ArrayList<>();
    search(seed, 1, (input, origin) -> made.add(new Sample(input.content(), origin)));
    return made.get(0);
  }

  /** Saves so many different cases, or as many as turn up. */
  public void save(int seed, int count, BiConsumer<CaseWriter.Saved, Boolean> report)
      throws IOException, InterruptedException {
    Problem problem = programs.problem();
    Optional<FreshProgram> reference =
        problem.has(Role.INTERACTOR) ? Optional.empty() : programs.helper(Role.REFERENCE);
    if (reference.isPresent()) {
      ReferenceTrial.require(programs, Inputs.keeping(spec), notes);
    }
    CaseWriter writer = new CaseWriter(problem.tests());
    Samples.Taker saver =
        (made, origin) -> {
          try (Workspace workspace = programs.scratch().newWorkspace()) {
            Content input =
                Judge.tidy(problem.settings(), made.content(), Content.EMPTY, workspace, notes);
            Optional<Content> answer =
                reference.isPresent()
                    ? Optional.of(answer(reference.get(), input, workspace))
                    : Optional.empty();
            String name = CaseWriter.nameIn("generated", made.content());
            report.accept(writer.save(name, input, answer), answer.isPresent());
          }
        };
    int saved = search(seed, count, saver);
    if (saved < count) {
      notes.accept(
          "only " + saved + " different " + (saved == 1 ? "input" : "inputs") + " turned up");
    }
  }

  /** Returns how many inputs the taker has got. */
  private int search(int seed, int count, Samples.Taker taker)
      throws IOException, InterruptedException {
    boolean specMakes =
        !programs.problem().has(Role.GENERATOR) || (largest && generatorArguments.isEmpty());
    try (Inputs inputs = Inputs.recorded(programs, spec, specMakes, generatorArguments)) {
      inputs.unsaid().forEach(rule -> notes.accept("an input may break this rule: " + rule));
      Samples samples =
          new Samples(inputs, programs.problem().tests(), seed, largest, count, taker, notes);
      FreshRunner runner = new FreshRunner(programs.scratch(), inputs, List.of(), false);
      new Search(samples, runner, 1, () -> {}).find(runner, Long.MAX_VALUE, Budget.unlimited());
      return samples.count();
    }
  }

  private Content answer(Program reference, Content input, Workspace workspace)
      throws IOException, InterruptedException {
    Limits limits = Limits.ofHelper(programs.problem().settings());
    Execution run = reference.run(List.of(), input, limits, workspace);
    if (!run.succeeded()) {
      String why = RunErrors.ofHelper(Role.REFERENCE, run, limits).message();
      throw new SetupException(programs.problem().tests(), "an input was not saved, as " + why);
    }
    return run.output();
  }
}
