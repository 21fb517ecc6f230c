package gallop.run;

import gallop.problem.Problem;
import gallop.problem.Role;
import gallop.problem.Settings;
import gallop.problem.SetupException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Compiles the programs of one problem, each when it is first needed, and builds their commands.
 */
public final class Programs {

  private static final List<String> HELPER_FLAGS = List.of("-XX:+UseSerialGC", "-Xss256m", "-ea");

  private final Problem problem;
  private final Settings settings;
  private final Source solution;
  private final Scratch scratch;
  private final Map<Role, Classes> compiled = new EnumMap<>(Role.class);

  public Programs(Problem problem, Source solution, Scratch scratch) {
    this.problem = problem;
    this.settings = problem.settings();
    this.solution = solution;
    this.scratch = scratch;
    if (settings.whyNoJvmFits().isPresent()) {
      throw badSetting(settings.whyNoJvmFits().get());
    } else if (settings.release().orElse(0) > newestRelease()) {
      throw badSetting(
          "java = "
              + settings.release().get()
              + " is newer than this JDK, "
              + newestRelease()
              + "; lower it, or point JAVA_HOME at a newer JDK");
    }
  }

  public static int newestRelease() {
    return Runtime.version().feature();
  }

  private SetupException badSetting(String causeAndRemedy) {
    return new SetupException(Problem.settingsFile(problem.folder()), causeAndRemedy);
  }

  public Problem problem() {
    return problem;
  }

  public Scratch scratch() {
    return scratch;
  }

  /** The start of a command that runs this JDK's java with the flags, as on a judge's server. */
  public static List<String> java(List<String> flags) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    Collections.addAll(
        command,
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

  /**
   * The classes of a role that is a Java file. Helpers are never submitted, so any release does.
   */
  public Classes classes(Role role) throws CompileException, IOException {
    if (!compiled.containsKey(role)) {
      try {
        CompileCache cache = CompileCache.ofUser();
        compiled.put(
            role,
            role == Role.SOLUTION
                ? cache.compile(solution, settings.release().orElse(newestRelease()))
                : cache.compile(Source.read(problem.javaFile(role)), newestRelease()));
      } catch (CompileException e) {
        throw e.in(role);
      }
    }
    return compiled.get(role);
  }

  public FreshProgram solution(List<String> extraFlags) throws CompileException, IOException {
    List<String> flags = new ArrayList<>(settings.judge().jvmFlags(settings.memoryLimitKb()));
    flags.addAll(extraFlags);
    return inJvm(
        Role.SOLUTION, flags, new NamedFiles(settings.inputFile(), settings.outputFile(), true));
  }

  public Optional<FreshProgram> helper(Role role) throws CompileException, IOException {
    String command = settings.commands().get(role);
    if (command != null) {
      // The arguments go in as "$@", so that no path is ever read as shell code.
      List<String> shell = Scratch.bash("-c", command + " \"$@\"", role.toString());
      return Optional.of(
          new FreshProgram(
              scratch, record -> shell, Optional.of(problem.folderOf(role)), NamedFiles.NONE));
    } else if (!problem.has(role)) {
      return Optional.empty();
    }
    NamedFiles files =
        role == Role.REFERENCE
            ? new NamedFiles(settings.inputFile(), settings.outputFile(), false)
            : NamedFiles.NONE;
    List<String> flags = new ArrayList<>(HELPER_FLAGS);
    flags.addAll(settings.judge().properties());
    return Optional.of(inJvm(role, flags, files));
  }

  private FreshProgram inJvm(Role role, List<String> flags, NamedFiles files)
      throws CompileException, IOException {
    Classes classes = classes(role);
    Path classPath = scratch.newPath("-" + role);
    classes.unpack(classPath);
    String launcher = Launcher.class.getName();
    new Classes(launcher, Map.of(launcher.replace('.', '/'), Scratch.resource("Launcher.class")))
        .unpack(classPath);
    return new FreshProgram(
        scratch,
        record -> {
          List<String> command = java(flags);
          Collections.addAll(
              command, "-cp", classPath.toString(), launcher, record.toString(), classes.entry());
          return command;
        },
        Optional.empty(),
        files);
  }
}
