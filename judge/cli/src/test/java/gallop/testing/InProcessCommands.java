package gallop.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import gallop.cli.Console;
import gallop.cli.Gallop;
import gallop.report.Terminal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.HashSet;

/** Runs a command inside the test's JVM, for {@link Call}. */
public final class InProcessCommands implements Call.Commands {
  @Override
  public Call call(String stdin, Object... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    PrintStream printer = new PrintStream(out, true, UTF_8);
    Console console =
        new Console(
            new ByteArrayInputStream(stdin.getBytes(UTF_8)),
            printer,
            new Terminal(printer, false, false),
            new Terminal(new PrintStream(err, true, UTF_8), false, false),
            false,
            new HashSet<>());
    int exitCode =
        Gallop.run(console, Arrays.stream(args).map(String::valueOf).toArray(String[]::new));
    return new Call(exitCode, out.toString(UTF_8), err.toString(UTF_8));
  }
}
