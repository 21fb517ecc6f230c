package gallop.cli;

import gallop.problem.Case;
import gallop.problem.Cases;
import gallop.problem.Problem;
import gallop.problem.SetupException;
import gallop.spec.Spec;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Option;

/** The option of every command that makes inputs. */
final class WhereOption {
  @Option(
      names = "--where",
      paramLabel = "RULE",
      description =
          "Add a rule to the spec for this run, such as \"n <= 8\". You may give several.")
  List<String> rules = List.of();

  /** The problem's spec with these rules, once the cases have shown that it has no slip. */
  Optional<Spec> spec(Problem problem, Console console) throws IOException {
    return spec(problem, StaleInputs.without(Cases.find(problem.tests()).all(), problem, console));
  }

  Optional<Spec> spec(Problem problem, List<Case> cases) throws IOException {
    Optional<Spec> spec = Spec.of(problem);
    if (spec.isEmpty() && !rules.isEmpty()) {
      throw new SetupException(
          "--where",
          "needs the input's layout and constraints; write them into " + problem.specFile());
    }
    for (Case next : spec.isPresent() ? cases : List.<Case>of()) {
      Optional<String> wrong = next.wasSaved() ? Optional.empty() : spec.get().check(next);
      if (wrong.isPresent()) {
        throw new SetupException(wrong.get() + "; fix the spec, or fix or delete the case");
      }
    }
    return spec.map(own -> own.where(rules));
  }
}
