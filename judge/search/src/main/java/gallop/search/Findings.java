package gallop.search;

import gallop.problem.CaseWriter;
import gallop.problem.Content;
import gallop.problem.Problem;
import gallop.problem.SetupException;
import gallop.trial.Trial;
import gallop.verdict.CaseResult;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;

/** Saves failures as cases, in a folder under the home. */
public record Findings(Path home, String folder, Consumer<String> notes) {
  /**
   * The folder is under tests/. But an input that may break a rule of the statement goes beside
   * tests/, where it fails no later run.
   */
  public static Findings of(Problem problem, Inputs inputs, String folder, Consumer<String> notes) {
    return inputs.unsaid().isEmpty()
        ? new Findings(problem.tests(), folder, notes)
        : new Findings(problem.folder(), "unconfirmed", notes);
  }

  /** Gives no file unless the solution is at fault and the folder can be written. */
  public Optional<Path> save(Trial failure) {
    CaseResult.Evidence evidence = failure.result().evidence();
    return failure.verdict().blamesSolution()
        ? save(evidence.input(), evidence.answer())
        : Optional.empty();
  }

  Optional<Path> save(Content input, Optional<Content> answer) {
    try {
      String name = CaseWriter.nameIn(folder, input);
      return Optional.of(new CaseWriter(home).save(name, input, answer).input());
    } catch (IOException e) {
      // A folder that cannot be written costs a note, not the finding.
      notes.accept("the case was not saved: " + SetupException.describe(e));
      return Optional.empty();
    }
  }
}
