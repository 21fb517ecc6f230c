package gallop.search;

import gallop.problem.CaseWriter;
import gallop.problem.Content;
import gallop.problem.SetupException;
import gallop.trial.Trial;
import gallop.verdict.CaseResult;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;

/** Saves failures as cases, in a folder under tests/. */
public record Findings(Path tests, String folder, Consumer<String> notes) {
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
      return Optional.of(new CaseWriter(tests).save(name, input, answer).input());
    } catch (IOException e) {
      // A folder that cannot be written costs a note, not the finding.
      notes.accept("the case was not saved: " + SetupException.describe(e));
      return Optional.empty();
    }
  }
}
