package gallop.trial;

import gallop.problem.Content;
import gallop.run.Workspace;
import gallop.spec.Recipe;
import gallop.spec.Spec;
import gallop.verdict.CaseResult;
import gallop.verdict.Outcome;
import gallop.verdict.Verdict;
import java.io.IOException;
import java.util.Optional;

/** Turns a recipe into a trial that is ready to be judged, or that says why there is no input. */
public interface InputSource {
  Trial make(Recipe recipe, Workspace workspace) throws IOException, InterruptedException;

  static Trial fromSpec(Spec spec, Recipe recipe) {
    try {
      return Trial.of(spec.make(recipe));
    } catch (Spec.NoInputException e) {
      return Trial.skipped(recipe, e.getMessage());
    }
  }

  /** The generator's inputs, held to the spec if there is one. */
  static InputSource vetted(Generator generator, Optional<Spec> spec) {
    return (recipe, workspace) -> {
      Trial made = generator.make(recipe, workspace);
      return spec.isPresent() && made.passes() ? vet(made, spec.get()) : made;
    };
  }

  private static Trial vet(Trial made, Spec spec) throws IOException {
    Content content = made.input().content();
    Optional<Spec.Violation> violation = spec.read(content).violation();
    if (violation.isEmpty()) {
      return made;
    }
    String why =
        "line "
            + violation.get().line()
            + " of the generator's input: "
            + violation.get().message();
    if (violation.get().ofWhere()) {
      return Trial.skipped(made.recipe(), why);
    }
    Outcome invalid = new Outcome(Verdict.FAIL, why + "; fix the generator or the spec");
    return Trial.withNoInput(made.recipe(), CaseResult.ofInput(invalid, content));
  }
}
