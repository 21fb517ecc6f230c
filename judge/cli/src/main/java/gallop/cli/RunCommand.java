package gallop.cli;

import gallop.cli.report.RunReport;
import gallop.compile.Source;
import gallop.problem.Case;
import gallop.problem.Content;
import gallop.problem.Problem;
import gallop.problem.Role;
import gallop.problem.SetupException;
import gallop.run.FreshProgram;
import gallop.run.Programs;
import gallop.run.Scratch;
import gallop.run.Workspace;
import gallop.verdict.CaseResult;
import gallop.verdict.Judge;
import gallop.verdict.Verdict;
import gallop.watch.Sanitizer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Run the solution on what you type, with no time limit.",
    footer = "%nExample: gallop run --case sample-1 --debug")
final class RunCommand implements Subcommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "DIR",
      description = "The problem folder, or a Java file in it.")
  Path place = Path.of(".");

  @Option(names = "--case", paramLabel = "NAME", description = "Take the input from this case.")
  String name;

  @Option(names = "--debug", description = "Turn assertions on, and watch for overflows.")
  boolean debug;

  @Option(
      names = "--attach",
      description = "Turn assertions on, and first wait for a debugger on 127.0.0.1.")
  boolean attach;

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The port for the debugger. The default is 5005.")
  int port = 5005;

  @Mixin SolutionOption solution = new SolutionOption();

  @Override
  public int run(Console console) throws IOException, InterruptedException {
    Problem problem = Problem.read(SolutionOption.folder(place));
    Optional<Case> chosen =
        name == null ? Optional.empty() : Optional.of(problem.cases(console::warn).named(name));
    RunReport report = new RunReport(console.errors());
    try (Scratch scratch = new Scratch();
        Workspace workspace = scratch.newWorkspace()) {
      Source source = Source.read(solution.in(place));
      if (chosen.isPresent() && problem.has(Role.INTERACTOR)) {
        // A debugger may hold the solution for as long as it likes.
        Problem patient = problem.with(attach ? Map.of("time-limit", "1440min") : Map.of());
        Programs programs = Programs.of(patient, source, scratch);
        Judge judge = Judge.fresh(programs, flags(), false, console::warn);
        announce(report);
        CaseResult result =
            judge.judge(Content.of(chosen.get().input()), chosen.get().readAnswer(), workspace);
        if (debug && !attach) {
          result = new Sanitizer(programs).review(judge, result, false, workspace);
        }
        new RunReport(console.linking(programs).terminal()).dialogue(result);
        return result.verdict().exitCode();
      }
      Programs programs = Programs.of(problem, source, scratch);
      Sanitizer watch = new Sanitizer(programs);
      Path log = workspace.newPath("watch");
      // A debugger would step into the checks.
      FreshProgram program =
          debug && !attach
              ? watch.program(log).with(flags())
              : programs.inJvm(Role.SOLUTION, flags());
      Optional<Path> input = Optional.empty();
      if (chosen.isPresent()) {
        Content file = Content.of(chosen.get().input());
        Content tidy =
            Judge.tidy(problem.settings(), file, Content.EMPTY, workspace, console.errors()::line);
        input = Optional.of(workspace.fileOf(tidy, "input"));
      }
      announce(report);
      Optional<String> crash = program.runAtTerminal(input, workspace);
      crash.ifPresent(report::crashed);
      new RunReport(console.linking(programs).errors()).watched(watch.read(log));
      return crash.isEmpty() ? 0 : Verdict.RE.exitCode();
    }
  }

  private void announce(RunReport report) {
    if (attach) {
      report.awaitingDebugger(port);
    } else if (debug) {
      report.assertionsOn();
    }
  }

  private List<String> flags() {
    if (!attach) {
      return debug ? List.of("-ea") : List.of();
    }
    try {
      new ServerSocket(port == 0 ? -1 : port, 1, InetAddress.getLoopbackAddress()).close();
    } catch (IOException | IllegalArgumentException e) {
      throw new SetupException("port " + port, "is not free; choose another with --port");
    }
    return List.of(
        "-ea",
        "-agentlib:jdwp=transport=dt_socket,server=y,suspend=y,quiet=y,address=127.0.0.1:" + port);
  }
}
