package gallop.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(
    description = "Print the completion script for bash and zsh.",
    footer = "%nExample: eval \"$(gallop completion)\"")
final class CompletionCommand implements Subcommand {
  @Override
  public int run(Console console) {
    console.out().print(AutoComplete.bash("gallop", Gallop.commandLine("")));
    console.out().flush();
    return 0;
  }
}
