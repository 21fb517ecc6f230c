package gallop.run;

import gallop.problem.Role;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Windows, with nothing but a JDK and cmd. There are no process groups, so a grandchild whose
 * parent has ended can outlive a run.
 */
final class Windows implements Platform {
  private static final String ARGUMENTS = "GALLOP_ARGUMENTS";
  // Asked for another process's CPU time, Wine gives that of the one who asks.
  private static final boolean WINE = System.getenv("WINECONFIGDIR") != null;

  @Override
  public List<String> jvmFlags() {
    return List.of("-Dline.separator=\n", "-Dgallop.cpuMeter=" + WINE);
  }

  @Override
  public List<String> linkerFlags() {
    return List.of("-static", "-Wl,--stack,0x20000000");
  }

  @Override
  public List<String> shell(String command, Role role, Path home) {
    return List.of(withBackslashes(command));
  }

  /** cmd expands a variable only once, so a % in an argument stays as it is. */
  @Override
  public ProcessBuilder call(List<String> shell, List<String> arguments) {
    String command = shell.get(0).contains("%*") ? shell.get(0) : shell.get(0) + " %*";
    String line = command.replace("%*", arguments.isEmpty() ? "" : "%" + ARGUMENTS + "%");
    String cmd = System.getenv().getOrDefault("ComSpec", "cmd.exe");
    ProcessBuilder builder = new ProcessBuilder(cmd, "/d", "/v:off", "/s", "/c", '"' + line + '"');
    builder.environment().put(ARGUMENTS, join(arguments));
    return builder;
  }

  /**
   * Quotes each word by the rules of the C runtime. A quote inside a word is doubled, so that cmd
   * also stays inside the quotes, where no character is special.
   */
  static String join(List<String> words) {
    return words.stream()
        .map(word -> '"' + word.replaceAll("(\\\\+)(?=\"|$)", "$1$1").replace("\"", "\"\"") + '"')
        .collect(Collectors.joining(" "));
  }

  /** cmd takes the slash in ./checker for the start of an option. */
  static String withBackslashes(String command) {
    String program = StringUtils.substringBefore(command, " ");
    return program.replace('/', '\\') + command.substring(program.length());
  }

  @Override
  public List<String> sweeper(Path folder) {
    List<String> command =
        Programs.java(List.of("-Xmx32m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"));
    command.addAll(
        List.of("-cp", Programs.ownClassPath(), Sweeper.class.getName(), folder.toString()));
    return command;
  }

  @Override
  public List<String> supervisor(Path folder) {
    return List.of();
  }

  /** This works after the end too. cmd only waits for the real program, so its children count. */
  @Override
  public long cpuMs(ProcessHandle process, Path record) {
    if (WINE) {
      return new RunRecord(record).ownCpuMs();
    }
    ProcessHandle.Info info = process.info();
    boolean waits = info.command().orElse("").toLowerCase(Locale.ROOT).endsWith("\\cmd.exe");
    return Stream.concat(
            Stream.of(info), waits ? process.descendants().map(ProcessHandle::info) : Stream.of())
        .mapToLong(one -> one.totalCpuDuration().orElse(Duration.ZERO).toMillis())
        .sum();
  }

  /** On Windows a process keeps its parent's id, so it is found even after the parent has ended. */
  @Override
  public void end(ProcessHandle process) {
    process.destroyForcibly();
    process.children().forEach(this::end);
  }
}
