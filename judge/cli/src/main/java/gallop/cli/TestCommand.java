package gallop.cli;

import gallop.cli.report.JsonReport;
import gallop.cli.report.SolutionsReport;
import gallop.compile.Source;
import gallop.compile.SourcePath;
import gallop.intake.ProblemPackage;
import gallop.problem.Case;
import gallop.problem.Cases;
import gallop.problem.Problem;
import gallop.problem.SetupException;
import gallop.report.Terminal;
import gallop.run.Scratch;
import gallop.verdict.Suite;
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
  @Parameters(paramLabel = "DIR", description = "Problem folders, or Java files in them.")
  List<Path> folders = List.of(Path.of("."));

  @Option(
      names = "--case",
      paramLabel = "NAME",
      description = "Judge only this case. You may give several.")
  List<String> names = List.of();

  @Mixin CasesOption casesFolder = new CasesOption();

  @Option(names = "--raw", description = "Use case files byte for byte, without tidying.")
  boolean raw;

  @Option(names = "--debug", description = "Turn assertions on, and watch for overflows.")
  boolean debug;

  @Option(names = "--watch", description = "Judge again on each save, until Ctrl-C.")
  boolean watch;

  @Option(
      names = "--json",
      description = "Print one JSON object for each folder, and nothing else.")
  boolean json;

  @Mixin SolutionOption solution = new SolutionOption();
  @Mixin ReferenceOption reference = new ReferenceOption();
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
  public int run(Console plain) throws IOException, InterruptedException {
    Console console = json ? plain.forJson() : plain;
    if (!watch) {
      return judgeAll(console);
    }
    List<Path> watched = new ArrayList<>();
    for (Path folder : folders) {
      Collections.addAll(
          watched, solution.in(folder), Problem.tests(SolutionOption.folder(folder)));
      if (reference.file != null) {
        watched.add(SolutionOption.lookUp(reference.file, SolutionOption.folder(folder)));
      }
    }
    if (casesFolder.folder != null) {
      watched.add(casesFolder.folder);
    }
    FileWatcher watcher = new FileWatcher(watched);
    JavacWarmUp.run();
    while (true) {
      watchLibraries(watcher);
      judgeAll(console);
      boolean saved = watcher.sawSave();
      console.terminal().line(Terminal.Style.FAINT, "Watching for a save; Ctrl-C stops.");
      watcher.awaitChange(saved);
      console.terminal().line("");
    }
  }

  /** An edit may have brought further folders within reach. */
  private void watchLibraries(FileWatcher watcher) {
    for (Path folder : folders) {
      try {
        Problem problem = reference.read(SolutionOption.folder(folder));
        watcher.addSources(SourcePath.foldersOf(problem, Source.read(solution.in(folder))));
      } catch (SetupException | IOException e) {
        // Judging will say why.
      }
    }
  }

  private int judgeAll(Console console) throws InterruptedException {
    boolean several = folders.size() > 1;
    boolean grid = several && !json && haveTheSameCases();
    Suite.Scrutiny scrutiny = debug ? Suite.Scrutiny.DEBUG : Suite.Scrutiny.USUAL;
    SuiteRunner runner =
        new SuiteRunner(
            grid ? console.quiet() : console, jobs.get(), raw, scrutiny, !names.isEmpty());
    int exitCode = 0;
    List<SuiteResult> results = new ArrayList<>();
    for (Path folder : folders) {
      if (grid) {
        console.terminal().progress("judging " + folder);
      } else if (several) {
        console.terminal().line(Terminal.Style.STRONG, folder.toString());
      }
      SuiteResult result;
      try {
        result = judge(folder, runner);
      } catch (SetupException | IOException | UncheckedIOException e) {
        result = SuiteResult.notRun(runner.console().refuse(e));
      }
      if (json) {
        console.out().println(JsonReport.of(SolutionOption.folder(folder), result));
      }
      results.add(result);
      exitCode = Math.max(exitCode, result.verdict().exitCode());
    }
    if (grid) {
      runner.console().warned().forEach(console::warn);
      new SolutionsReport(console.terminal(), folders, results).showGrid();
    } else if (several) {
      new SolutionsReport(console.terminal(), folders, results).showLines();
    }
    return exitCode;
  }

  private boolean haveTheSameCases() {
    return casesFolder.folder != null
        || folders.stream().map(SolutionOption::folder).distinct().count() == 1;
  }

  private SuiteResult judge(Path folder, SuiteRunner runner)
      throws IOException, InterruptedException {
    Problem problem = reference.read(SolutionOption.folder(folder));
    Source source = Source.read(solution.in(folder));
    if (casesFolder.folder == null) {
      List<Case> cases = chosen(problem.cases(runner.console()::warn));
      return runner.judge(
          problem,
          source,
          names.isEmpty() ? StaleInputs.without(cases, problem, runner.console()) : cases);
    }
    try (Scratch scratch = new Scratch()) {
      ProblemPackage elsewhere = casesFolder.read(scratch);
      problem = elsewhere.applyTo(problem, runner.console()::warn);
      return runner.judge(problem, source, chosen(elsewhere.cases()));
    }
  }

  private List<Case> chosen(Cases cases) {
    return names.isEmpty() ? cases.all() : names.stream().map(cases::named).distinct().toList();
  }
}
