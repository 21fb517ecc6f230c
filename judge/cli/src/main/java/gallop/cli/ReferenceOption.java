package gallop.cli;

import gallop.problem.Problem;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** The option of every command that asks the reference. */
final class ReferenceOption {
  @Option(
      names = "--reference",
      paramLabel = "FILE",
      description = "Use this program as the reference: Java, C++, C, Python or an executable.")
  Path file;

  Problem read(Path folder) throws IOException {
    Problem problem = Problem.read(folder);
    return file == null ? problem : problem.withReference(SolutionOption.lookUp(file, folder));
  }
}
