package gallop.run;

import gallop.compile.Classes;
import gallop.compile.ProblemClasses;
import gallop.compile.Source;
import gallop.problem.Problem;
import gallop.problem.Role;
import gallop.problem.Settings;
import gallop.problem.SetupException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Builds the command of each of a problem's programs. */
public record Programs(
    Problem problem, ProblemClasses classes, Toolchain toolchain, Scratch scratch) {
  private static final List<String> HELPER_FLAGS = List.of("-XX:+UseSerialGC", "-Xss256m", "-ea");

  public static Programs of(Problem problem, Source solution, Scratch scratch) {
    requireJvmFits(problem, problem.settings());
    return new Programs(
        problem, new ProblemClasses(problem, solution), new Toolchain(scratch), scratch);
  }

  /** Returns the settings, which are the problem's or those of one of its groups. */
  public static Settings requireJvmFits(Problem problem, Settings settings) {
    Optional<String> fault = settings.whyNoJvmFits();
    if (fault.isPresent()) {
      throw new SetupException(Problem.settingsFile(problem.folder()), fault.get());
    }
    return settings;
  }

  /** For a command that never runs the solution, and so works without a Main.java. */
  public static Programs ofHelpers(Problem problem, Scratch scratch) {
    Source none = new Source(Problem.solution(problem.folder()), new byte[0]);
    return new Programs(
        problem, new ProblemClasses(problem, none), new Toolchain(scratch), scratch);
  }

  public Programs withSolution(Classes rewritten) throws IOException {
    return new Programs(problem, classes.withSolution(rewritten), toolchain, scratch);
  }

  /** The solution gives the answers to which a rewritten form of it is held. */
  public Programs asReferenceFor(Classes rewritten) throws IOException {
    Map<Role, Path> own = Map.of(Role.REFERENCE, Problem.solution(problem.folder()));
    Problem other = new Problem(problem.folder(), problem.settingsFile(), problem.settings(), own);
    return new Programs(other, classes.asReferenceFor(rewritten), toolchain, scratch);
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
    command.addAll(Platform.CURRENT.jvmFlags());
    command.addAll(flags);
    return command;
  }

  /** The harness's class path; absolute, for a JVM that starts in another folder. */
  public static String ownClassPath() {
    return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
        .map(entry -> new File(entry).getAbsolutePath())
        .collect(Collectors.joining(File.pathSeparator));
  }

  public List<String> jvmFlags(Role role) {
    Settings settings = problem.settings();
    if (role == Role.SOLUTION) {
      return settings.jvmFlags();
    }
    return Stream.concat(HELPER_FLAGS.stream(), settings.site().properties().stream()).toList();
  }

  public Optional<FreshProgram> helper(Role role) throws IOException, InterruptedException {
    String command = problem.settings().commands().get(role);
    if (command != null) {
      Path home = problem.folderOf(role);
      List<String> words = Platform.CURRENT.shell(command, role, home);
      return Optional.of(new FreshProgram(scratch, words, Optional.of(home), NamedFiles.NONE));
    } else if (!problem.has(role)) {
      return Optional.empty();
    } else if (problem.javaFile(role).isPresent()) {
      return Optional.of(inJvm(role, List.of()));
    }
    List<String> words = toolchain.command(role, problem.fileOf(role).orElseThrow());
    NamedFiles files = NamedFiles.of(role, problem.settings());
    return Optional.of(new FreshProgram(scratch, words, Optional.empty(), files));
  }

  /** The program of a role that is a Java file. */
  public FreshProgram inJvm(Role role, List<String> extraFlags) throws IOException {
    Classes program = classes.of(role);
    Path classPath = scratch.newPath("-" + role);
    program.unpack(classPath);
    String launcher = Launcher.class.getName();
    Map<String, byte[]> own = new HashMap<>();
    for (Class<?> type : List.of(Launcher.class, CpuMeter.class)) {
      own.put(type.getName().replace('.', '/'), Scratch.classFile(type));
    }
    new Classes(launcher, own).unpack(classPath);
    List<String> command = java(jvmFlags(role));
    command.addAll(extraFlags);
    Collections.addAll(
        command, "-cp", classPath.toString(), launcher, FreshProgram.RECORD, program.entry());
    return new FreshProgram(
        scratch, command, Optional.empty(), NamedFiles.of(role, problem.settings()));
  }
}
