package gallop.cli;

import gallop.problem.SetupException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Parameters;

/** The words of a command that runs the generator. */
final class FolderAndArguments {
  @CommandLine.Spec(CommandLine.Spec.Target.MIXEE)
  CommandLine.Model.CommandSpec command;

  @Parameters(
      paramLabel = "DIR",
      description =
          "The problem folder, or a Java file in it. What follows -- goes to the generator, after the seed.")
  List<String> words = List.of();

  Path folder() {
    return SolutionOption.folder(place());
  }

  Path place() {
    return Path.of(own() == 1 ? words.get(0) : ".");
  }

  List<String> generatorArguments() {
    return words.subList(own(), words.size());
  }

  /** picocli drops the --, so the words after it are counted in the call itself. */
  private int own() {
    List<String> call = command.commandLine().getParseResult().originalArgs();
    int own = words.size() - (call.contains("--") ? call.size() - 1 - call.indexOf("--") : 0);
    if (own > 1) {
      throw new SetupException(
          words.get(1),
          command.name() + " takes one folder; put -- before the generator's arguments");
    }
    return own;
  }
}
