package gallop.cli;

import gallop.compile.Source;
import gallop.problem.Problem;
import gallop.problem.SetupException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import picocli.CommandLine.Option;

/** The option of every command that compiles the solution. */
final class SolutionOption {
  @Option(
      names = "--solution",
      paramLabel = "FILE",
      description = "Use this file in place of Main.java.")
  Path file;

  /** A source file in place of a folder stands for its folder. */
  static Path folder(Path place) {
    return isSource(place) ? Objects.requireNonNullElse(place.getParent(), Path.of(".")) : place;
  }

  private static boolean isSource(Path place) {
    return (place.toString().toLowerCase(Locale.ROOT).endsWith(".java")
            || Source.isInOtherLanguage(place))
        && !Files.isDirectory(place);
  }

  Path in(Path place) {
    if (isSource(place) && file != null) {
      throw new SetupException(place, "is a solution, and so is --solution; give one of them");
    } else if (file == null) {
      return isSource(place) ? place : Problem.solution(place);
    }
    return lookUp(file, place);
  }

  /** A file that is not in the current folder is looked for in the problem's. */
  static Path lookUp(Path file, Path folder) {
    return !Files.exists(file) && Files.exists(folder.resolve(file)) ? folder.resolve(file) : file;
  }
}
