package gallop.cli;

import gallop.problem.Problem;
import gallop.problem.SetupException;
import gallop.report.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Start a problem: a Main.java, settings, and a spec, a generator and a reference to fill in.",
    footer = "%nExample: gallop new contest/a")
final class NewCommand implements Subcommand {
  @Parameters(
      paramLabel = "DIR",
      description = "The folder to make. Files that it has already are kept.")
  Path folder;

  @Option(names = "--interactive", description = "Start an interactor in place of the reference.")
  boolean interactive;

  @Mixin TemplateOption template = new TemplateOption();

  @Override
  public int run(Console console) throws IOException {
    // A problem that works without a reference would break if it got an unfinished one.
    if (Files.exists(Problem.solution(folder)) && Files.exists(Problem.settingsFile(folder))) {
      throw new SetupException(
          folder, "is a problem already, and was left as it is; name another folder");
    }
    Terminal terminal = console.terminal();
    for (Path file : template.load().writeInto(folder, Map.of(), interactive)) {
      terminal.line("Created " + file);
    }
    terminal.line(
        Terminal.Style.FAINT, "Next: write solve() in Main.java, 'add' a sample, and 'test'.");
    return 0;
  }
}
