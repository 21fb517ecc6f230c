package gallop.warm.worker;

import gallop.problem.Content;
import gallop.problem.Role;
import gallop.run.Workspace;
import gallop.spec.Input;
import gallop.spec.Recipe;
import gallop.spec.Spec;
import gallop.verdict.CaseResult;
import gallop.verdict.Outcome;
import gallop.verdict.Verdict;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;

/** Makes inputs with the generator, which a spec then vets; or with the spec, if it is alone. */
public record InputSource(Optional<Generator> generator, Optional<Spec> spec) {
  /**
   * Where there is no input, the consumer is told why: FAIL if the generator is at fault, and
   * UNCHECKED if nobody is.
   */
  public Optional<Input> generate(Recipe recipe, Workspace workspace, Consumer<CaseResult> failure)
      throws IOException, InterruptedException {
    try {
      if (generator.isEmpty()) {
        return Optional.of(spec.orElseThrow().make(recipe));
      }
      Input input = generator.get().generate(recipe, workspace);
      Optional<Spec.Violation> violation =
          spec.isPresent() ? spec.get().read(input.content()).violation() : Optional.empty();
      if (violation.isEmpty()) {
        return Optional.of(input);
      }
      String why =
          "line "
              + violation.get().line()
              + " of the generator's input: "
              + violation.get().message();
      failure.accept(
          CaseResult.ofInput(
              violation.get().ofWhere()
                  ? new Outcome(Verdict.UNCHECKED, why)
                  : new Outcome(Verdict.FAIL, why + "; mend the generator or the spec"),
              input.content()));
    } catch (Generator.FailedException e) {
      failure.accept(
          CaseResult.ofHelper(
              Role.GENERATOR, e.run, generator.orElseThrow().limits(), Content.EMPTY));
    } catch (Spec.NoInputException e) {
      failure.accept(
          CaseResult.ofInput(new Outcome(Verdict.UNCHECKED, e.getMessage()), Content.EMPTY));
    }
    return Optional.empty();
  }
}
