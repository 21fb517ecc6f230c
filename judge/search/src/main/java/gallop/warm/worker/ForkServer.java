package gallop.warm.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import gallop.problem.Content;
import gallop.problem.HelperFiles;
import gallop.problem.Problem;
import gallop.problem.Role;
import gallop.run.Child;
import gallop.run.Execution;
import gallop.run.HeadAndTail;
import gallop.run.Limits;
import gallop.run.Program;
import gallop.run.Scratch;
import gallop.run.Workspace;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.SystemUtils;

/**
 * Runs a reference in C, C++ or Python as copies of one process that has been started already. That
 * is many times quicker than a start for each input. Like a warm run, it gives only suspicions.
 *
 * <p>A request is one byte, the seconds allowed, and the reply is one byte, the exit code. The
 * streams are the files in, out and err, one level above the folder in which the program runs.
 */
final class ForkServer implements Program {
  private static final int MOST_SECONDS = 255;
  private static final int ENDED_BY_ALARM = 128 + 14;

  private final Path folder;
  private final Child server;

  /** Whether it can stand in for the problem's reference. */
  static boolean suits(Problem problem) {
    String language = problem.fileOf(Role.REFERENCE).map(HelperFiles::language).orElse("");
    return SystemUtils.IS_OS_LINUX
        && language.matches("cpp|cc|c|py")
        && !problem.settings().usesNamedFiles();
  }

  /** The command is the Toolchain's: a binary alone, or Python with the script at its end. */
  ForkServer(List<String> command, Scratch scratch) throws IOException {
    folder = scratch.newPath("-server");
    ProcessBuilder builder = new ProcessBuilder(new ArrayList<>(command));
    if (command.size() > 1) {
      String script = IOUtils.toString(ForkServer.class.getResource("fork-server.py"), UTF_8);
      builder.command().addAll(command.size() - 1, List.of("-c", script));
    }
    builder.environment().put("GALLOP_FORK_SERVER", "1");
    builder.directory(Files.createDirectories(folder.resolve("run")).toFile());
    server = new Child(scratch, scratch.newPath(".run"), builder);
  }

  @Override
  public Execution run(List<String> arguments, Content input, Limits limits, Workspace workspace)
      throws IOException {
    Content.of(input.bytes()).asFile(folder.resolve("in"));
    long start = System.nanoTime();
    server.stdin().write((int) Math.min(MOST_SECONDS, (limits.wallMs() + 999) / 1000));
    server.stdin().flush();
    int exitCode = server.stdout().read();
    if (exitCode < 0) {
      throw new EOFException("the fork server has ended");
    }
    boolean late = exitCode == ENDED_BY_ALARM;
    Content output = Content.of(take("out", exitCode == 0));
    HeadAndTail stderr = new HeadAndTail();
    stderr.write(take("err", exitCode != 0 && !late));
    return new Execution(
        late ? Execution.Ending.WALL_LIMIT : Execution.Ending.EXITED,
        exitCode,
        "",
        output,
        stderr,
        Execution.Usage.ofWarmRun(System.nanoTime() - start));
  }

  /** Deletes the file, so that no run can be given the output of an earlier one. */
  private byte[] take(String name, boolean wanted) throws IOException {
    Path file = folder.resolve(name);
    byte[] bytes = wanted ? Files.readAllBytes(file) : new byte[0];
    Files.delete(file);
    return bytes;
  }
}
