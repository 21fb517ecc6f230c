package gallop.bench;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A temporary folder in which to run commands, with the checkout and the JDK at hand. */
final class Workshop implements AutoCloseable {
  final Path checkout;
  final Path fixtures;
  final Path folder = Files.createTempDirectory("gallop-bench");

  Workshop(Path checkout) throws IOException {
    this.checkout = checkout;
    fixtures = checkout.resolve("judge/src/test/fixtures");
  }

  /**
   * What a command printed, and how long it took.
   *
   * @param millis from its start to its end, as its user waits for it
   */
  record Run(double millis, String output) {
    /** The largest value of a numeric field in JSON output. */
    double field(String name) {
      return Pattern.compile("\"" + name + "\":([\\d.]+)")
          .matcher(output)
          .results()
          .mapToDouble(m -> Double.parseDouble(m.group(1)))
          .max()
          .orElse(Double.NaN);
    }
  }

  /** Runs a line of bash here, where $TOP is the checkout. A wrong exit code ends the benchmark. */
  Run shell(String line, int exitCode) throws IOException, InterruptedException {
    return run(new ProcessBuilder("bash", "-ec", line), exitCode);
  }

  Run shell(String line) throws IOException, InterruptedException {
    return shell(line, 0);
  }

  /** Runs a program with no shell around it, which would be a large part of a short time. */
  Run direct(String inputFile, String... command) throws IOException, InterruptedException {
    return run(new ProcessBuilder(command).redirectInput(folder.resolve(inputFile).toFile()), 0);
  }

  Run gallop(String... arguments) throws IOException, InterruptedException {
    ProcessBuilder builder = new ProcessBuilder(checkout.resolve("build.sh").toString());
    builder.command().addAll(List.of(arguments));
    return run(builder, 0);
  }

  /** How long a command takes to print a line that starts so. It is then left to finish. */
  double millisUntil(String start, String... arguments) throws IOException, InterruptedException {
    ProcessBuilder builder = new ProcessBuilder(checkout.resolve("build.sh").toString());
    builder.command().addAll(List.of(arguments));
    long startNanos = System.nanoTime();
    Process process = builder.directory(folder.toFile()).redirectErrorStream(true).start();
    try (BufferedReader output = process.inputReader()) {
      output.lines().filter(line -> line.startsWith(start)).findFirst().orElseThrow();
      double millis = (System.nanoTime() - startNanos) / 1e6;
      output.transferTo(Writer.nullWriter());
      process.waitFor();
      return millis;
    }
  }

  static String java() {
    return Path.of(System.getProperty("java.home"), "bin", "java").toString();
  }

  private Run run(ProcessBuilder builder, int exitCode) throws IOException, InterruptedException {
    Path log = folder.resolve("log");
    builder.environment().put("TOP", checkout.toString());
    builder
        .environment()
        .merge("PATH", Path.of(java()).getParent().toString(), (path, jdk) -> jdk + ":" + path);
    builder.directory(folder.toFile()).redirectErrorStream(true).redirectOutput(log.toFile());
    long start = System.nanoTime();
    int actual = builder.start().waitFor();
    Run run = new Run((System.nanoTime() - start) / 1e6, Files.readString(log));
    if (actual != exitCode) {
      throw new IOException(builder.command() + " exited with " + actual + ":\n" + run.output());
    }
    return run;
  }

  void write(String name, CharSequence text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), text);
  }

  /** Finds a peer on PATH, or in the folder where Debian keeps games. */
  static Optional<String> installed(String program) {
    return Stream.of((System.getenv("PATH") + ":/usr/games").split(":"))
        .map(dir -> Path.of(dir, program))
        .filter(Files::isExecutable)
        .map(Path::toString)
        .findFirst();
  }

  @Override
  public void close() throws IOException {
    try (Stream<Path> walk = Files.walk(folder)) {
      for (Path path : walk.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(path);
      }
    }
  }
}
