package gallop.run;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.File;
import java.io.IOException;
import java.time.Instant;
import org.apache.commons.io.FileUtils;

/**
 * Does the job of sweep.sh on Windows. The harness writes a line to its stdin for each process that
 * it starts. That pipe closes when the harness ends, even by a kill. The sweeper then ends the
 * processes that are left, and removes the folder.
 */
public final class Sweeper {
  private static final int MOST_ATTEMPTS = 40;

  private Sweeper() {}

  /** An id is soon used again, so the time of the start goes with it. */
  static String entry(ProcessHandle process) {
    return process.pid() + " " + process.info().startInstant().orElse(Instant.EPOCH).toEpochMilli();
  }

  public static void main(String[] args) throws IOException, InterruptedException {
    for (String line : new String(System.in.readAllBytes(), US_ASCII).lines().toList()) {
      ProcessHandle.of(Long.parseLong(line.substring(0, line.indexOf(' '))))
          .filter(process -> entry(process).equals(line))
          .ifPresent(Platform.CURRENT::end);
    }
    // A process that was ended holds its files for a moment longer.
    File folder = new File(args[0]);
    for (int i = 0; i < MOST_ATTEMPTS && !FileUtils.deleteQuietly(folder) && folder.exists(); i++) {
      Thread.sleep(50);
    }
  }
}
