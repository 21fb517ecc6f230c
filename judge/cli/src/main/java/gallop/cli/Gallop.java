package gallop.cli;

import gallop.compile.CompileException;
import gallop.problem.SetupException;
import gallop.run.Platform;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * The entry point: picks the command, and turns whatever goes wrong into a line and an exit code.
 */
@Command(
    name = "gallop",
    description =
        "Judges your Java solution, finds an input on which it fails, and makes the file to submit. DIR is a problem's folder, by default the current one.",
    footer = {
      "",
      "A case is an input with its answer. The output is what your solution prints.",
      "A reference is a solution that you trust. A spec describes all valid inputs.",
      "",
      "The exit code is 0 for a pass, 1 if the solution is at fault, and otherwise 2.",
      "In a clone, ./build.sh also has verify, bench, pictures and package.",
      "",
      "Example: gallop new sum && gallop add sum && gallop test sum"
    })
public final class Gallop {
  static final int SETUP_FAULT = 2;

  private static final int INTERRUPTED = 130;
  // The tests of Ctrl-C allow longer, so that they hold on a slow machine.
  private static final long WIND_UP_MS = Long.getLong("gallop.windUpMs", 900);

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = CommandLine.ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @Option(
      names = {"-V", "--version"},
      description = "Show the version.")
  boolean version;

  public static void main(String[] args) {
    // On Ctrl-C the command gets a moment to save what it has and to clean up.
    Thread main = Thread.currentThread();
    CountDownLatch finished = new CountDownLatch(1);
    Runtime.getRuntime().addShutdownHook(new Thread(() -> windUp(main, finished)));
    int exitCode =
        run(Console.ofProcess(), Platform.WINDOWS ? WindowsArguments.asTyped(args) : args);
    finished.countDown();
    System.exit(exitCode);
  }

  private static void windUp(Thread main, CountDownLatch finished) {
    try {
      if (finished.getCount() > 0) {
        main.interrupt();
        finished.await(WIND_UP_MS, TimeUnit.MILLISECONDS);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  public static int run(Console console, String... args) {
    String first = args.length == 0 ? "" : args[0];
    try {
      // picocli takes longer to start than a case takes to judge. A 'test' with no options is the
      // call that follows every save, so it does without.
      if (first.equals("test") && Stream.of(args).noneMatch(word -> word.startsWith("-"))) {
        return TestCommand.plain(List.of(args).subList(1, args.length)).run(console);
      }
      return execute(commandLine(first).parseArgs(args), console);
    } catch (ParameterException e) {
      console.complain(reasonFor(e));
    } catch (SetupException | InvalidPathException | IOException | UncheckedIOException e) {
      console.complain(e);
    } catch (CompileException e) {
      return console.onStderr().showCompileError(e).verdict().exitCode();
    } catch (InterruptedException e) {
      console.terminal().clearProgress();
      console.errors().line("gallop: stopped");
      return INTERRUPTED;
    } catch (OutOfMemoryError e) {
      console.complain(
          new SetupException(
              "Gallop's own "
                  + (Runtime.getRuntime().maxMemory() >> 20)
                  + " MB of memory are full; use smaller inputs, as with --where \"n <= 1e5\""));
    } catch (RuntimeException | VirtualMachineError e) {
      // Left to the JVM, this would exit with 1, which blames the solution.
      String place = e.getStackTrace().length == 0 ? "" : " at " + e.getStackTrace()[0];
      console.complain(new SetupException("internal error, " + e + place + "; please report it"));
    }
    return SETUP_FAULT;
  }

  @SuppressWarnings("ReturnValueIgnored") // Path.of is called only to see whether it throws.
  private static Exception reasonFor(ParameterException fault) {
    if (fault.getCause() instanceof InvalidPathException illegal) {
      return illegal;
    }
    if (fault instanceof UnmatchedArgumentException stray && !stray.isUnknownOption()) {
      if (fault.getCommandLine().getParent() == null) {
        return new SetupException(
            stray.getUnmatched().get(0), "is not a command; see 'gallop --help'");
      }
      // In a list of paths, picocli takes one that the system forbids for a stray word.
      try {
        stray.getUnmatched().forEach(Path::of);
      } catch (InvalidPathException illegal) {
        return illegal;
      }
    }
    String help = fault.getCommandLine().getCommandSpec().qualifiedName() + " --help";
    return new SetupException(fault.getMessage() + "; see '" + help + "'");
  }

  private static int execute(ParseResult parsed, Console console)
      throws IOException, InterruptedException {
    ParseResult called = parsed.hasSubcommand() ? parsed.subcommand() : parsed;
    if (parsed.hasMatchedOption("--version")) {
      console
          .terminal()
          .line(
              "gallop "
                  + Objects.requireNonNullElse(
                      Gallop.class.getPackage().getImplementationVersion(), "unpackaged"));
      return 0;
    } else if (parsed.isUsageHelpRequested()
        || called.isUsageHelpRequested()
        || !parsed.hasSubcommand()) {
      called.commandSpec().commandLine().usage(console.out(), CommandLine.Help.Ansi.OFF);
      return parsed.originalArgs().isEmpty() ? SETUP_FAULT : 0;
    }
    return ((Subcommand) called.commandSpec().userObject()).run(console);
  }

  /** Reading a command's annotations is slow. So if the name is a command's, no other is read. */
  static CommandLine commandLine(String name) {
    // No option is a date, and loading the converters for dates is slow.
    System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
    List<Class<? extends Subcommand>> commands = commands();
    boolean known = commands.stream().anyMatch(command -> nameOf(command).equals(name));
    CommandLine line = new CommandLine(new Gallop());
    for (Class<? extends Subcommand> command : commands) {
      if (!known || nameOf(command).equals(name)) {
        line.addSubcommand(nameOf(command), command);
      }
    }
    // A folder may be called @home.
    return line.setExpandAtFiles(false).registerConverter(Path.class, Path::of);
  }

  private static String nameOf(Class<?> command) {
    return command.getSimpleName().replace("Command", "").toLowerCase(Locale.ROOT);
  }

  private static List<Class<? extends Subcommand>> commands() {
    return List.of(
        TestCommand.class,
        StressCommand.class,
        ProbeCommand.class,
        GenCommand.class,
        ValidateCommand.class,
        RunCommand.class,
        CheckCommand.class,
        BundleCommand.class,
        NewCommand.class,
        AddCommand.class,
        ImportCommand.class,
        ListenCommand.class,
        CompletionCommand.class);
  }
}
