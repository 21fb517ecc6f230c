package gallop.cli;

import gallop.intake.Importer;
import gallop.problem.Problem;
import gallop.run.Scratch;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    description = "Copy cases in from a folder or a zip, with the settings of their package.",
    footer = "%nExample: gallop import samples.zip contest/a")
final class ImportCommand implements Subcommand {
  @Parameters(index = "0", paramLabel = "SOURCE", description = "A folder or a zip of cases.")
  Path source;

  @Parameters(index = "1", arity = "0..1", paramLabel = "DIR", description = "The problem folder.")
  Path folder = Path.of(".");

  @Override
  public int run(Console console) throws IOException {
    try (Scratch scratch = new Scratch()) {
      Importer.Result result = Importer.importInto(folder, source, scratch.newPath("-zip"));
      console.files().imported(result, Problem.tests(folder));
    }
    return 0;
  }
}
