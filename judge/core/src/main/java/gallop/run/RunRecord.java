package gallop.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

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

  private Stream<String> values(String key) {
    return lines.stream()
        .filter(line -> line.startsWith(key))
        .map(line -> line.substring(key.length()));
  }

  Optional<Long> pid() {
    return values("kill -").findFirst().map(Long::valueOf);
  }

  /** The stack trace of the first uncaught exception, or nothing. */
  String trace() {
    return String.join("\n", values("trace ").toList());
  }

  /** The latest from {@link CpuMeter}, or 0. */
  long ownCpuMs() {
    return values("cpu ").mapToLong(Long::parseLong).max().orElse(0);
  }

  Optional<Long> peakKb() {
    return values("VmHWM:").findFirst().map(peak -> Long.valueOf(peak.replace("kB", "").strip()));
  }

  /**
   * User and system time together. The shell prints its own, then its child's: 0m0.041s 0m0.02s.
   */
  Optional<Long> cpuMs() {
    int at = lines.lastIndexOf("times");
    if (at < 0 || at + 2 >= lines.size()) {
      return Optional.empty();
    }
    long total = 0;
    for (String time : lines.get(at + 2).split(" ", -1)) {
      String[] parts = time.replace(',', '.').replace("s", "").split("m", -1);
      total += Long.parseLong(parts[0]) * 60_000 + Math.round(Double.parseDouble(parts[1]) * 1000);
    }
    return Optional.of(total);
  }
}
