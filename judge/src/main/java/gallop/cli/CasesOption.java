package gallop.cli;

import gallop.intake.ProblemPackage;
import gallop.problem.SetupException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** The option of every command that can take cases from elsewhere. */
final class CasesOption {
  @Option(
      names = "--cases",
      paramLabel = "FOLDER",
      description = "Take the cases from this folder, where it lies.")
  Path folder;

  ProblemPackage read() throws IOException {
    if (!Files.isDirectory(folder)) {
      throw new SetupException(
          folder, "is not a folder of cases; name one, or bring a zip in with 'import'");
    }
    return ProblemPackage.read(folder, false);
  }
}
