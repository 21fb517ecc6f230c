package gallop.run;

import gallop.problem.Content;
import gallop.problem.Role;
import gallop.problem.Settings;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * The files that stand in for stdin and stdout, on judges that name them.
 *
 * @param strict true for a solution, which must use the files; a reference may use the streams
 */
public record NamedFiles(Optional<String> input, Optional<String> output, boolean strict) {
  static final NamedFiles NONE = new NamedFiles(Optional.empty(), Optional.empty(), false);

  public static NamedFiles of(Role role, Settings settings) {
    boolean solves = role == Role.SOLUTION || role == Role.REFERENCE;
    return solves
        ? new NamedFiles(settings.inputFile(), settings.outputFile(), role == Role.SOLUTION)
        : NONE;
  }

  /** Puts the input where the program looks for it, and returns the file to use as stdin. */
  File offer(Path inputFile, Path folder) throws IOException {
    if (input.isEmpty()) {
      return inputFile.toFile();
    }
    Files.copy(inputFile, folder.resolve(input.get()));
    return strict ? ProcessBuilder.Redirect.DISCARD.file() : inputFile.toFile();
  }

  long outputSize(Path folder) {
    return output.isPresent() ? folder.resolve(output.get()).toFile().length() : 0;
  }

  /** Returns what counts as the program's output. */
  Content collect(Content stdout, Path folder) throws IOException {
    if (output.isEmpty()) {
      return stdout;
    }
    Path file = folder.resolve(output.get());
    // Programs hide a failed write, and output cut short by a full disk is not their fault.
    if (folder.toFile().getUsableSpace() == 0) {
      throw new FileSystemException(file.toString(), null, "No space left on device");
    } else if (Files.isRegularFile(file)) {
      return Content.of(file);
    }
    return strict ? Content.EMPTY : stdout;
  }
}
