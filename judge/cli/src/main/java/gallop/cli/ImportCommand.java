package gallop.cli;

import gallop.intake.Importer;
import gallop.intake.Packages;
import gallop.intake.ProblemPackage;
import gallop.problem.SetupException;
import gallop.report.Terminal;
import gallop.report.Text;
import gallop.run.Scratch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    description = "Copy cases in from a folder or a zip, with the settings of their package.",
    footer = "%nExample: gallop import samples.zip contest/a")
final class ImportCommand implements Subcommand {
  @Parameters(
      index = "0",
      paramLabel = "SOURCE",
      description = "A folder or a zip of cases, or HUSTOJ's XML.")
  Path source;

  @Parameters(index = "1", arity = "0..1", paramLabel = "DIR", description = "The problem folder.")
  Path folder = Path.of(".");

  @Override
  public int run(Console console) throws IOException {
    try (Scratch scratch = new Scratch()) {
      Path unpacked = scratch.newPath("-zip").resolve(FilenameUtils.getBaseName(source.toString()));
      // A message names the file that the user knows, and not the folder that it is unpacked into.
      Console shown =
          console.rewording(text -> text.replace(unpacked.toString(), source.toString()));
      List<Path> problems = List.of();
      int imported = 0;
      try {
        problems = Packages.in(Packages.open(source, unpacked, shown::warn));
      } catch (SetupException e) {
        shown.complain(e);
      }
      // Several problems get a folder each, and one that is refused does not stop the others.
      for (Path problem : problems) {
        Path target = problems.size() == 1 ? folder : folder.resolve(problem.getFileName());
        try {
          ProblemPackage from = ProblemPackage.read(problem, scratch.newPath("-cases"));
          show(shown.terminal(), new Importer(from, target).run());
          imported++;
        } catch (SetupException e) {
          shown.complain(e);
        }
      }
      return imported > 0 && imported == problems.size() ? 0 : Gallop.SETUP_FAULT;
    }
  }

  private static void show(Terminal terminal, Importer.Result result) {
    result.leftOut().stream()
        .collect(
            Collectors.groupingBy(
                file -> String.valueOf(file.getParent()),
                TreeMap::new,
                Collectors.mapping(Path::toString, Collectors.joining(", "))))
        .values()
        .forEach(files -> terminal.line(Terminal.Style.FAINT, "Left out: " + files));
    result.notes().forEach(terminal::note);
    result.settings().forEach((key, value) -> terminal.line("Set " + key + " = " + value));
    terminal.line(
        "Imported "
            + Text.count(result.added(), "case")
            + " into "
            + result.folder()
            + (result.known() > 0 ? "; it had the other " + result.known() + " already" : ""));
  }
}
