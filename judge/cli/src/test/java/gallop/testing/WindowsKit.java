package gallop.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.examples.Expander;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.condition.OS;

/**
 * The zip, unpacked for a user whose name has a space and letters outside any one code page. It is
 * started through cmd: on Windows itself, and elsewhere under Wine with the JDK in WINDOWS_JDK.
 */
public record WindowsKit(Path home) {
  private static final boolean NATIVE = OS.WINDOWS.isCurrentOs();
  private static final String JDK =
      NATIVE ? System.getProperty("java.home") : System.getenv().getOrDefault("WINDOWS_JDK", "");

  public static WindowsKit unpack(Path temp) throws Exception {
    assumeTrue(!JDK.isEmpty(), "set WINDOWS_JDK to a Windows JDK's folder to test under Wine");
    Path home = Files.createDirectories(temp.resolve("Zoë 李"));
    String name = "gallop-" + System.getProperty("gallop.version");
    new Expander().expand(Kit.BUILT.resolveSibling(name + ".zip"), home);
    for (String folder : List.of("temp", "local", "roaming")) {
      Files.createDirectory(home.resolve(folder));
    }
    // Wine sets these three itself, whatever it is given.
    Files.writeString(
        home.resolve("as-user.cmd"),
        """
        @set "TEMP=%~dp0temp"
        @set "LOCALAPPDATA=%~dp0local"
        @set "APPDATA=%~dp0roaming"
        @set TMPDIR=
        @"%~dp0NAME\\bin\\gallop.cmd" %*
        """
            .replace("NAME", name)
            .replace("\n", "\r\n"));
    return new WindowsKit(home);
  }

  /** It runs in the user's home, so a problem there is named by its folder's name. */
  public ProcessBuilder command(Object... args) {
    List<String> words = new ArrayList<>(NATIVE ? List.of() : List.of("wine"));
    words.addAll(List.of("cmd", "/c", "as-user.cmd"));
    for (Object arg : args) {
      words.add(arg instanceof Folder folder ? home.relativize(folder.path()) + "" : arg + "");
    }
    ProcessBuilder builder = new ProcessBuilder(words).directory(home.toFile());
    Map<String, String> environment = builder.environment();
    environment.put("JAVA_HOME", NATIVE ? JDK : "Z:" + JDK.replace('/', '\\'));
    environment.put("WINEDEBUG", "-all");
    environment.put("WINEDLLOVERRIDES", "mscoree,mshtml=");
    return builder;
  }

  public Call call(Object... args) throws Exception {
    return run(command(args), "");
  }

  /** Into files, as a pipe would stay open for as long as Wine's own services run. */
  public Call run(ProcessBuilder command, String stdin) throws Exception {
    Path in = Files.writeString(home.resolveSibling("stdin"), stdin);
    Path out = home.resolveSibling("stdout");
    Path err = home.resolveSibling("stderr");
    command.redirectInput(in.toFile()).redirectOutput(out.toFile()).redirectError(err.toFile());
    int exitCode = command.start().waitFor();
    return new Call(exitCode, Files.readString(out), withoutWines(err));
  }

  private static String withoutWines(Path log) throws IOException {
    return Files.readString(log).replaceAll("(?m)^wine: .*\n", "");
  }

  /** Ends the harness alone, and gives it no chance to clean up. */
  public void kill(Process started) {
    // Under Wine no process is the child of the one that started it.
    Stream<ProcessHandle> harness =
        NATIVE
            ? started.children().filter(p -> p.info().command().orElse("").endsWith("java.exe"))
            : ProcessHandle.allProcesses().filter(this::isHarness);
    harness.forEach(ProcessHandle::destroyForcibly);
    started.onExit().join();
  }

  private boolean isHarness(ProcessHandle process) {
    try {
      Path about = Path.of("/proc/" + process.pid());
      return Files.isSameFile(about.resolve("cwd"), home)
          && Files.readString(about.resolve("cmdline")).contains("-jar");
    } catch (IOException e) {
      return false; // It has ended, or is somebody else's.
    }
  }

  public void awaitNoTemporaryFile() throws Exception {
    Processes.await(
        "no temporary file is left", () -> PathUtils.isEmptyDirectory(home.resolve("temp")));
  }
}
