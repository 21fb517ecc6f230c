package gallop.cli;

import gallop.problem.Problem;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** The option of every command that compiles the solution. */
final class SolutionOption {
  @Option(
      names = "--solution",
      paramLabel = "FILE",
      description = "Use this file in place of Main.java.")
  Path file;

  /** A file that is not in the current folder is looked for in the problem's. */
  Path in(Path folder) {
    if (file == null) {
      return Problem.solution(folder);
    }
    return !Files.exists(file) && Files.exists(folder.resolve(file)) ? folder.resolve(file) : file;
  }
}
