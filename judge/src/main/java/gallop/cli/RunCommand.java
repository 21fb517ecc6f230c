package gallop.cli;

import gallop.problem.Content;
import gallop.problem.Problem;
import gallop.problem.SetupException;
import gallop.report.Terminal;
import gallop.run.CompileException;
import gallop.run.FreshProgram;
import gallop.run.Programs;
import gallop.run.Scratch;
import gallop.run.Source;
import gallop.run.Workspace;
import gallop.verdict.Suite;
import gallop.verdict.Verdict;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Compile if needed, and run on the terminal's own streams with no time limit.",
    footer = "%nExample: gallop run --case sample-1 --debug")
final class RunCommand implements Subcommand {
  @Parameters(arity = "0..1", paramLabel = "DIR", description = "The problem folder.")
  Path folder = Path.of(".");

  @Option(names = "--case", paramLabel = "NAME", description = "Take the input from this case.")
  String name;

  @Option(names = "--debug", description = "Turn assertions on.")
  boolean debug;

  @Option(
      names = "--attach",
      description = "As --debug, but first wait for a debugger on 127.0.0.1.")
  boolean attach;

  @Option(names = "--port", paramLabel = "N", description = "The debugger's port; 5005.")
  int port = 5005;

  @Mixin SolutionOption solution = new SolutionOption();

  @Override
  public int run(Console console) throws IOException, InterruptedException {
    Problem problem = Problem.read(folder);
    try (Scratch scratch = new Scratch();
        Workspace workspace = scratch.newWorkspace()) {
      Programs programs = new Programs(problem, Source.read(solution.in(folder)), scratch);
      Optional<Path> input = Optional.empty();
      if (name != null) {
        Path file = problem.cases(console::warn).named(name).input();
        Content tidy = new Suite(programs, false).load(file, workspace, console.errors()::line);
        input = Optional.of(workspace.fileOf(tidy, "input"));
      }
      FreshProgram program = programs.solution(flags());
      if (attach) {
        console
            .errors()
            .line(
                "Waiting for a debugger on 127.0.0.1:"
                    + port
                    + ", such as: jdb -attach 127.0.0.1:"
                    + port);
      } else if (debug) {
        console
            .errors()
            .line(Terminal.Style.FAINT, "Assertions are on. Add --attach to wait for a debugger.");
      }
      return program.runAtTerminal(input, workspace) ? 0 : Verdict.RE.exitCode();
    } catch (CompileException e) {
      return Judging.show(e, console.errors()).verdict().exitCode();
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
