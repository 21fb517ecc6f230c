package gallop.cli;

import gallop.intake.Packages;
import gallop.intake.ProblemPackage;
import gallop.problem.SetupException;
import gallop.run.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Option;

/** The option of every command that can take cases from elsewhere. */
final class CasesOption {
  @Option(
      names = "--cases",
      paramLabel = "FOLDER",
      description = "Take the cases from this folder, without copying them.")
  Path folder;

  ProblemPackage read(Scratch scratch) throws IOException {
    if (!Files.isDirectory(folder)) {
      throw new SetupException(
          folder, "is not a folder of cases; name one, or bring a zip in with 'import'");
    }
    List<Path> problems = Packages.in(folder);
    if (problems.size() > 1) {
      throw new SetupException(
          folder, "holds several problems; name one, such as " + problems.get(0));
    }
    return ProblemPackage.read(problems.get(0), scratch.newPath("-cases"));
  }
}
