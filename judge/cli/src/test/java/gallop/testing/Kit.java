package gallop.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/**
 * The built kit, started through bin/gallop as a user starts it, with a private temporary folder.
 */
public record Kit(Path launcher, Path scratch) {
  public static final Path BUILT = Folder.CHECKOUT.resolve("judge/target/kit");

  public static final Path CACHE = BUILT.resolveSibling("kit-cache");
  private static boolean started;

  /** The first start makes the class archive, which tests side by side would each make anew. */
  public static synchronized Kit built(Path temp) throws Exception {
    Kit kit = new Kit(BUILT.resolve("bin/gallop"), Files.createTempDirectory(temp, "scratch"));
    if (!started) {
      kit.call("--version").exits(0);
      started = true;
    }
    return kit;
  }

  public ProcessBuilder command(Object... args) {
    ProcessBuilder builder =
        new ProcessBuilder(
            Stream.concat(Stream.of(launcher), Stream.of(args))
                .map(String::valueOf)
                .collect(Collectors.toList()));
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    builder.environment().put("TMPDIR", scratch.toString());
    builder.environment().put("XDG_CACHE_HOME", CACHE.toString());
    builder.environment().put("XDG_CONFIG_HOME", scratch.resolveSibling("config").toString());
    return builder;
  }

  public Call call(Object... args) throws Exception {
    return Processes.run(command(args), new byte[0]);
  }

  /** Starts it in the background, with all that it prints going to the log. */
  public static Process start(ProcessBuilder command, Path log) throws IOException {
    return command.redirectErrorStream(true).redirectOutput(log.toFile()).start();
  }

  public void awaitNothingLeft() throws Exception {
    Processes.await(
        "no process or temporary file is left",
        () ->
            Processes.mentioning(scratch.toString()).isEmpty()
                && PathUtils.isEmptyDirectory(scratch));
  }
}
