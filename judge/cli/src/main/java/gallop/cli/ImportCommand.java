package gallop.cli;

import gallop.cli.report.StatementReport;
import gallop.intake.Fetcher;
import gallop.intake.Importer;
import gallop.intake.Packages;
import gallop.intake.ProblemPackage;
import gallop.intake.StatementImporter;
import gallop.intake.Statements;
import gallop.problem.SetupException;
import gallop.report.Terminal;
import gallop.report.Text;
import gallop.run.Scratch;
import gallop.statement.Statement;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Make samples, limits and a spec from a statement, or copy cases in from a folder or a zip.",
    footer = "%nExample: gallop import problem.html contest/a")
final class ImportCommand implements Subcommand {
  @Parameters(
      index = "0",
      paramLabel = "SOURCE",
      description =
          "A statement: a saved page, Markdown, text, a URL, or - to paste it. Or cases: a folder, a"
              + " zip, or HUSTOJ's XML.")
  String source;

  @Parameters(index = "1", arity = "0..1", paramLabel = "DIR", description = "The problem folder.")
  Path folder = Path.of(".");

  @Mixin TemplateOption template = new TemplateOption();

  @Override
  public int run(Console console) throws IOException, InterruptedException {
    Statement statement;
    if (source.equals("-")) {
      statement = pasted(console);
    } else if (Statements.isUrl(source)) {
      statement = Fetcher.USUAL.fetch(source);
    } else if (Statements.isOne(Path.of(source))) {
      statement = Statements.read(Path.of(source));
    } else {
      return importCases(Path.of(source), console);
    }
    new StatementReport(console.terminal())
        .show(new StatementImporter(statement, folder).run(template::load));
    return 0;
  }

  private static Statement pasted(Console console) throws IOException {
    if (!console.typed()) {
      return Statements.read("stdin", console.in());
    }
    console
        .errors()
        .line("Paste the statement, then press " + Terminals.END_KEY + " on a line of its own:");
    return Statements.typed(console.in(), Terminals.LONGEST_LINE, Terminals.charset(1));
  }

  private int importCases(Path source, Console console) throws IOException {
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
