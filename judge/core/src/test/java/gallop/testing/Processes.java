package gallop.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gallop.run.Tasks;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Future;

/** Starts real processes for a test, and finds those that should be gone. */
public final class Processes {
  public static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();

  private Processes() {}

  public static Call run(ProcessBuilder builder, byte[] stdin) throws Exception {
    Process process = builder.start();
    try {
      Future<byte[]> out = Tasks.start(process.getInputStream()::readAllBytes);
      Future<byte[]> err = Tasks.start(process.getErrorStream()::readAllBytes);
      try (OutputStream in = process.getOutputStream()) {
        in.write(stdin);
      } catch (IOException e) {
        // It has ended without reading all of it.
      }
      return new Call(
          process.waitFor(), new String(out.get(), UTF_8), new String(err.get(), UTF_8));
    } finally {
      process.destroyForcibly();
    }
  }

  /** The command lines of the running processes that mention the text. */
  public static List<String> mentioning(String text) {
    return ProcessHandle.allProcesses()
        .flatMap(p -> p.info().commandLine().stream())
        .filter(line -> line.contains(text))
        .toList();
  }

  /** Waits for something that another process brings about. */
  public static void await(String what, Callable<Boolean> condition) throws Exception {
    for (int waited = 0; !condition.call(); waited += 20) {
      assertTrue(waited < 60_000, "never happened: " + what);
      Thread.sleep(20);
    }
  }

  /** If the text never comes, the failure shows what came in its place. */
  public static void awaitInLog(Path log, String text) throws Exception {
    try {
      await(text, () -> Files.readString(log).contains(text));
    } catch (AssertionError e) {
      throw new AssertionError("no '" + text + "' in:\n" + Files.readString(log), e);
    }
  }
}
