import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import javax.tools.ToolProvider;

/** One Java file of a folder in problems/, compiled alone and run in a process of its own. */
final class ProblemProgram {
  private static final Path PROBLEMS = Path.of("..", "problems");
  private static final Path BUILD = Path.of("target", "problems");
  private static final int HANG_SECONDS = 60;
  private static final Map<Path, ProblemProgram> COMPILED = new HashMap<>();

  private final Path folder;
  private final String mainClass;

  record Result(int exitCode, String out, String err) {}

  static ProblemProgram solution(String problem) {
    return COMPILED.computeIfAbsent(Path.of(problem, "Main.java"), ProblemProgram::new);
  }

  static ProblemProgram checker(String problem) {
    return COMPILED.computeIfAbsent(Path.of(problem, "tests", "Checker.java"), ProblemProgram::new);
  }

  /** Returns the text of a file in the problem's tests/. */
  static String caseFile(String problem, String name) throws IOException {
    return Files.readString(PROBLEMS.resolve(Path.of(problem, "tests", name)));
  }

  private ProblemProgram(Path source) {
    mainClass = source.getFileName().toString().replace(".java", "");
    folder = BUILD.resolve(source.getName(0)).resolve(mainClass);
    // The folder is the whole class path, so that the library cannot stand in for a missing class.
    String[] arguments = {
      "--release",
      "8",
      "-Xlint:-options",
      "-proc:none",
      "-cp",
      folder.toString(),
      "-d",
      folder.toString(),
      PROBLEMS.resolve(source).toString()
    };
    try {
      Files.createDirectories(folder);
      try (var oldFiles = Files.newDirectoryStream(folder)) {
        for (Path file : oldFiles) {
          Files.delete(file);
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    assertEquals(0, ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments));
  }

  /** Returns the output of a run that must succeed. */
  String answer(String input) throws IOException, InterruptedException {
    Result result = run(input.getBytes(UTF_8));
    assertEquals(0, result.exitCode(), result.err());
    return result.out();
  }

  /** Runs the program as a checker. */
  Result check(String input, String output, String answer)
      throws IOException, InterruptedException {
    return run(new byte[0], save("input", input), save("output", output), save("answer", answer));
  }

  Result run(byte[] input, String... arguments) throws IOException, InterruptedException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    List<String> command =
        new ArrayList<>(
            List.of(
                java, "-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp", folder.toString(), mainClass));
    command.addAll(List.of(arguments));
    Path out = folder.resolve("stdout");
    Path err = folder.resolve("stderr");
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .redirectInput(Files.write(folder.resolve("stdin"), input).toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile());
    // A JVM announces these variables on stderr.
    builder.environment().keySet().removeIf(name -> name.matches(".*JAVA.*_OPTIONS"));
    Process process = builder.start();
    if (!process.waitFor(HANG_SECONDS, TimeUnit.SECONDS)) {
      process.destroyForcibly();
      throw new AssertionError(folder + " hangs");
    }
    return new Result(process.exitValue(), Files.readString(out), Files.readString(err));
  }

  private String save(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text).toString();
  }
}
