package gallop.cli;

import gallop.problem.Case;
import gallop.problem.Cases;
import gallop.problem.Problem;
import gallop.problem.SetupException;
import gallop.report.JsonReport;
import gallop.report.Terminal;
import gallop.run.Javac;
import gallop.run.Source;
import gallop.verdict.SuiteResult;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Judge the solution on the problem's cases.",
    footer = "%nExample: gallop test problems/knights-tour --case sample-1")
final class TestCommand implements Subcommand {
  @Parameters(paramLabel = "DIR", description = "Problem folders.")
  List<Path> folders = List.of(Path.of("."));

  @Option(
      names = "--case",
      paramLabel = "NAME",
      description = "Judge only this case; may be repeated.")
  List<String> names = List.of();

  @Option(
      names = "--cases",
      paramLabel = "FOLDER",
      description = "Take the cases from this folder, where it lies.")
  Path casesFolder;

  @Option(names = "--raw", description = "Use case files byte for byte, without tidying.")
  boolean raw;

  @Option(names = "--watch", description = "Judge again on each save, until Ctrl-C.")
  boolean watch;

  @Option(names = "--json", description = "Print one JSON object a folder, and nothing else.")
  boolean json;

  @Mixin SolutionOption solution = new SolutionOption();
  @Mixin JobsOption jobs = new JobsOption();

  /** The command with no options. */
  static TestCommand plain(List<String> folders) {
    TestCommand command = new TestCommand();
    if (!folders.isEmpty()) {
      command.folders = folders.stream().map(Path::of).toList();
    }
    return command;
  }

  @Override
  public int run(Console console) throws IOException, InterruptedException {
    Judging judging = new Judging(json ? console.forJson() : console, jobs.get(), raw);
    if (!watch) {
      return judgeAll(judging);
    }
    List<Path> watched = new ArrayList<>();
    for (Path folder : folders) {
      Collections.addAll(watched, solution.in(folder), Problem.tests(folder));
    }
    if (casesFolder != null) {
      watched.add(casesFolder);
    }
    Watcher watcher = new Watcher(watched);
    Javac.warmUp();
    while (true) {
      judgeAll(judging);
      judging.console().terminal().line(Terminal.Style.FAINT, "Watching for a save; Ctrl-C stops.");
      watcher.awaitChange();
      judging.console().terminal().line("");
    }
  }

  private int judgeAll(Judging judging) throws InterruptedException {
    Console console = judging.console();
    int exitCode = 0;
    for (Path folder : folders) {
      if (folders.size() > 1) {
        console.terminal().line(Terminal.Style.STRONG, folder.toString());
      }
      SuiteResult result;
      try {
        Problem problem = Problem.read(folder);
        result = judging.judge(problem, Source.read(solution.in(folder)), cases(problem, console));
      } catch (SetupException | IOException | UncheckedIOException e) {
        result = SuiteResult.unchecked(console.complain(e));
      }
      if (json) {
        console.out().println(JsonReport.of(folder, result));
      }
      exitCode = Math.max(exitCode, result.verdict().exitCode());
    }
    return exitCode;
  }

  private List<Case> cases(Problem problem, Console console) throws IOException {
    Cases cases =
        casesFolder == null ? Cases.find(problem.tests()) : Cases.findInPackage(casesFolder);
    cases.warnings().forEach(console::warn);
    if (casesFolder != null && cases.all().isEmpty()) {
      throw new SetupException(
          casesFolder, "is not a folder of cases; they are NAME.in with NAME.ans or NAME.out");
    }
    return names.isEmpty() ? cases.all() : names.stream().map(cases::named).distinct().toList();
  }
}
