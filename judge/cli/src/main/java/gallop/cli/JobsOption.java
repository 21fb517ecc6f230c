package gallop.cli;

import gallop.problem.SetupException;
import picocli.CommandLine.Option;

/** The option of every command that runs programs side by side. */
final class JobsOption {
  private static final int MOST = 256;

  @Option(
      names = {"-j", "--jobs"},
      paramLabel = "N",
      description = "How many runs may go on at once. The default is one for each core.")
  int jobs = Math.min(MOST, Runtime.getRuntime().availableProcessors());

  int get() {
    if (jobs < 1 || jobs > MOST) {
      throw new SetupException("-j " + jobs, "give a number from 1 to " + MOST);
    }
    return jobs;
  }
}
