package gallop.cli;

import java.io.IOException;

/** A command whose options picocli has filled in. */
interface Subcommand {
  /** Returns the exit code. */
  int run(Console console) throws IOException, InterruptedException;
}
