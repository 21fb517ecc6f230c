package gallop.problem;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** Adds cases to a tests folder without touching those that are there. */
public final class CaseWriter {
  private CaseWriter() {}

  /**
   * Where a case now lies.
   *
   * @param isNew false if the same case was there already
   */
  public record Saved(Path input, boolean isNew) {}

  /** Saves the case as NAME, or as NAME-2, NAME-3 and so on if another case has that name. */
  public static Saved save(Path tests, String name, Content input, Optional<Content> answer)
      throws IOException {
    for (int attempt = 1; ; attempt++) {
      String stem = attempt == 1 ? name : name + "-" + attempt;
      Path inputFile = tests.resolve(stem + ".in");
      Path answerFile = tests.resolve(stem + ".ans");
      boolean taken =
          Stream.of(".in", ".out", ".IN", ".ANS", ".OUT")
              .anyMatch(end -> Files.exists(tests.resolve(stem + end), LinkOption.NOFOLLOW_LINKS));
      if (taken) {
        if (holds(inputFile, input) && (answer.isEmpty() || hasAnswer(tests, stem, answer.get()))) {
          return new Saved(inputFile, false);
        }
      } else if (placeAnswer(answerFile, answer) && create(inputFile, input, answerFile)) {
        return new Saved(inputFile, true);
      }
    }
  }

  private static boolean hasAnswer(Path tests, String stem, Content answer) throws IOException {
    return holds(tests.resolve(stem + ".ans"), answer)
        || holds(tests.resolve(stem + ".out"), answer);
  }

  /** The answer goes first: without its input it is not yet a case. */
  private static boolean placeAnswer(Path file, Optional<Content> answer) throws IOException {
    if (answer.isEmpty()) {
      return !Files.exists(file, LinkOption.NOFOLLOW_LINKS);
    }
    try (InputStream in = answer.get().open()) {
      return SafeFiles.create(file, in);
    }
  }

  private static boolean create(Path file, Content input, Path answerFile) throws IOException {
    try (InputStream in = input.open()) {
      return SafeFiles.create(file, in);
    } catch (IOException e) {
      Files.deleteIfExists(answerFile);
      throw e;
    }
  }

  private static boolean holds(Path file, Content content) throws IOException {
    return Files.isRegularFile(file) && Content.of(file).sameAs(content);
  }
}
