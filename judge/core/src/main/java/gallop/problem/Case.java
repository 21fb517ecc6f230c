package gallop.problem;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** An input file and, where there is one, its answer. */
public record Case(String name, Path input, Optional<Path> answer) {
  /** Whether its name is one that 'probe', 'stress' or 'gen' gives to an input that it has made. */
  public boolean wasSaved() {
    return name.matches("(probe|stress|generated)/\\p{XDigit}{6}(-\\d+)?");
  }

  public Optional<Content> readAnswer() throws IOException {
    return answer.isPresent() ? Optional.of(Content.of(answer.get())) : Optional.empty();
  }
}
