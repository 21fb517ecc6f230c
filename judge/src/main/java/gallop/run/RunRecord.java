package gallop.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;

/** Reads the file in which supervise.sh and {@link Launcher} leave their notes on one run. */
final class RunRecord {
  private final List<String> lines;

  RunRecord(Path file) {
    List<String> read;
    try (InputStream in = new FileInputStream(file.toFile())) {
      read = Arrays.asList(new String(in.readNBytes(1 << 20), UTF_8).split("\n", -1));
    } catch (IOException e) {
      read = List.of(""); // Not written yet.
    }
    lines = read.subList(0, read.size() - 1);
  }

  private List<String> values(String key) {
    List<String> values = new ArrayList<>();
    for (String line : lines) {
      if (line.startsWith(key)) {
        values.add(line.substring(key.length()));
      }
    }
    return values;
  }

  OptionalLong pid() {
    List<String> pids = values("kill -");
    return pids.isEmpty() ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(pids.get(0)));
  }

  /** The stack trace of the first uncaught exception, or nothing. */
  String trace() {
    return String.join("\n", values("trace "));
  }

  OptionalLong peakKb() {
    List<String> peaks = values("VmHWM:");
    return peaks.isEmpty()
        ? OptionalLong.empty()
        : OptionalLong.of(Long.parseLong(peaks.get(0).replace("kB", "").strip()));
  }

  /**
   * User and system time together. The shell prints its own, then its child's: 0m0.041s 0m0.02s.
   */
  OptionalLong cpuMs() {
    int at = lines.lastIndexOf("times");
    if (at < 0 || at + 2 >= lines.size()) {
      return OptionalLong.empty();
    }
    long total = 0;
    for (String time : lines.get(at + 2).split(" ", -1)) {
      String[] parts = time.replace(',', '.').replace("s", "").split("m", -1);
      total += Long.parseLong(parts[0]) * 60_000 + Math.round(Double.parseDouble(parts[1]) * 1000);
    }
    return OptionalLong.of(total);
  }
}
