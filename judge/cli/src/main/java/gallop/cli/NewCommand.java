package gallop.cli;

import gallop.intake.Template;
import gallop.problem.Problem;
import gallop.problem.Role;
import gallop.problem.SetupException;
import gallop.report.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Start a problem: a Main.java, settings, and a spec, a generator and a reference to fill in.",
    footer = "%nExample: gallop new contest/a contest/b")
final class NewCommand implements Subcommand {
  @Parameters(
      paramLabel = "DIR",
      description = "The folders to make. Files that they have already are kept.")
  List<Path> folders = List.of();

  @Option(
      names = "--interactive",
      description = "Add an interactor to fill in, in place of the reference.")
  boolean interactive;

  @Option(
      names = "--checker",
      description = "Add a checker to fill in. This also works for a problem that exists.")
  boolean checker;

  @Mixin TemplateOption template = new TemplateOption();

  @Override
  public int run(Console console) throws IOException {
    List<Path> wanted = wantedFolders();
    for (Path folder : wanted) {
      requireRoom(folder);
    }
    Terminal terminal = console.terminal();
    Template files = template.load();
    for (Path folder : wanted) {
      List<Path> created = new ArrayList<>();
      if (!checker || !isProblem(folder)) {
        created.addAll(files.writeInto(folder, Map.of(), interactive));
      }
      if (checker) {
        Template.writeChecker(folder).ifPresent(created::add);
      }
      (wanted.size() > 1 && created.size() > 1 ? List.of(folder) : created)
          .forEach(path -> terminal.line("Created " + path));
    }
    terminal.line(Terminal.Style.FAINT, "Next: " + nextStep());
    return 0;
  }

  /** A checker is for a problem that may exist, so it is found as by any other command. */
  private List<Path> wantedFolders() {
    if (!folders.isEmpty()) {
      return checker ? folders.stream().map(SolutionOption::folder).toList() : folders;
    } else if (checker && isProblem(Path.of("."))) {
      return List.of(Path.of("."));
    }
    String example = checker ? "gallop new sum --checker" : "gallop new sum";
    throw new SetupException("new", "name the problem's folder, as in '" + example + "'");
  }

  private static boolean isProblem(Path folder) {
    return Files.isDirectory(Problem.tests(folder)) || Files.exists(Problem.solution(folder));
  }

  private void requireRoom(Path folder) throws IOException {
    if (checker && isProblem(folder) && Problem.read(folder).has(Role.CHECKER)) {
      throw new SetupException(folder, "has a checker already, which is left as it is; edit that");
    } else if (!checker
        && Files.exists(Problem.solution(folder))
        && Files.exists(Problem.settingsFile(folder))) {
      // A problem that works without a reference would break if it got an unfinished one.
      throw new SetupException(
          folder, "is a problem already, and was left as it is; name another folder");
    }
  }

  private String nextStep() {
    if (checker) {
      return "write check() in tests/Checker.java, and run 'gallop test'.";
    }
    return interactive
        ? "write tests/Interactor.java, and solve() with out.flush() after each line."
        : "write solve() in Main.java. In its folder, run 'gallop add' and 'gallop test'.";
  }
}
