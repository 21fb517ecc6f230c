package gallop.run;

import gallop.compile.Classes;
import gallop.compile.CompileException;
import gallop.compile.ProblemClasses;
import gallop.compile.Source;
import gallop.problem.Content;
import gallop.problem.Problem;
import gallop.problem.Role;
import gallop.problem.Settings;
import gallop.problem.SetupException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Builds the command of each of a problem's programs. */
public record Programs(Problem problem, ProblemClasses classes, Scratch scratch) {
  private static final List<String> HELPER_FLAGS = List.of("-XX:+UseSerialGC", "-Xss256m", "-ea");

  public static Programs of(Problem problem, Source solution, Scratch scratch) {
    Optional<String> fault = problem.settings().whyNoJvmFits();
    if (fault.isPresent()) {
      throw new SetupException(Problem.settingsFile(problem.folder()), fault.get());
    }
    return new Programs(problem, new ProblemClasses(problem, solution), scratch);
  }

  /** For a command that never runs the solution, which so need not be there. */
  public static Programs ofHelpers(Problem problem, Scratch scratch) {
    Source none = new Source(Problem.solution(problem.folder()), new byte[0]);
    return new Programs(problem, new ProblemClasses(problem, none), scratch);
  }

  public Programs withSolution(Classes rewritten) throws CompileException, IOException {
    return new Programs(problem, classes.withSolution(rewritten), scratch);
  }

  /** The start of a command that runs this JDK's java with the flags, as on a judge's server. */
  public static List<String> java(List<String> flags) {
    List<String> command = new ArrayList<>();
    Collections.addAll(
        command,
        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        "-Duser.language=en",
        "-Duser.country=US",
        "-Duser.language.format=en",
        "-Duser.country.format=US",
        "-Dfile.encoding=UTF-8",
        "-Dstdout.encoding=UTF-8",
        "-Dstderr.encoding=UTF-8",
        // A killed JVM would leave its counters' file behind.
        "-XX:-UsePerfData",
        // Moving the JDK's class archive to a random address is a sixth of an empty run.
        "-XX:+UnlockDiagnosticVMOptions",
        "-XX:ArchiveRelocationMode=0",
        // The JVM's own warnings are not the program's output.
        "-XX:+DisplayVMOutputToStderr",
        "-Xlog:disable",
        // From JDK 18 on, reflection would spend the program's time on building method handles.
        "-Djdk.reflect.useNativeAccessorOnly=true");
    command.addAll(flags);
    return command;
  }

  public List<String> jvmFlags(Role role) {
    Settings settings = problem.settings();
    if (role == Role.SOLUTION) {
      return settings.judge().jvmFlags(settings.memoryLimitKb());
    }
    return Stream.concat(HELPER_FLAGS.stream(), settings.judge().properties().stream()).toList();
  }

  public Optional<FreshProgram> helper(Role role) throws CompileException, IOException {
    String command = problem.settings().commands().get(role);
    if (command == null) {
      return problem.has(role) ? Optional.of(inJvm(role, List.of())) : Optional.empty();
    }
    Path home = problem.folderOf(role);
    // The arguments go in as "$@", so that no path is ever read as shell code.
    List<String> words =
        withoutShell(command, home)
            .orElse(Scratch.bash("-c", command + " \"$@\"", role.toString()));
    return Optional.of(new FreshProgram(scratch, words, Optional.of(home), NamedFiles.NONE));
  }

  /** A binary's name and plain words need no shell, which takes a tenth as long as Python does. */
  private static Optional<List<String>> withoutShell(String command, Path home) throws IOException {
    if (!command.matches("[\\w./+-]+( [\\w./+=-]+)*")) {
      return Optional.empty();
    }
    String[] words = command.split(" ", -1);
    String folders = words[0].contains("/") ? "" : System.getenv().getOrDefault("PATH", "");
    for (String folder : folders.split(File.pathSeparator, -1)) {
      Path file = home.resolve(folder).resolve(words[0]).toAbsolutePath();
      if (Files.isRegularFile(file) && Files.isExecutable(file)) {
        words[0] = file.toString();
        boolean binary = Files.isReadable(file) && Content.of(file).head().contains("\0");
        return binary ? Optional.of(List.of(words)) : Optional.empty();
      }
    }
    return Optional.empty();
  }

  /** The program of a role that is a Java file. */
  public FreshProgram inJvm(Role role, List<String> extraFlags)
      throws CompileException, IOException {
    Classes program = classes.of(role);
    Path classPath = scratch.newPath("-" + role);
    program.unpack(classPath);
    String launcher = Launcher.class.getName();
    new Classes(launcher, Map.of(launcher.replace('.', '/'), Scratch.classFile(Launcher.class)))
        .unpack(classPath);
    List<String> command = java(jvmFlags(role));
    command.addAll(extraFlags);
    Collections.addAll(
        command, "-cp", classPath.toString(), launcher, FreshProgram.RECORD, program.entry());
    return new FreshProgram(
        scratch, command, Optional.empty(), NamedFiles.of(role, problem.settings()));
  }
}
