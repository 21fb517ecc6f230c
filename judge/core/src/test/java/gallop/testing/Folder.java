package gallop.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** A problem folder that a test builds up. Its name has a space, as users' folders do. */
public record Folder(Path path) {
  public static final Path CHECKOUT = Path.of("../..").toAbsolutePath().normalize();
  public static final Path FIXTURES = CHECKOUT.resolve("judge/src/test/fixtures");
  public static final String SUM = "out.println(in.nextLong() + in.nextLong());";

  public static Folder empty(Path temp) throws IOException {
    return new Folder(Files.createTempDirectory(temp, "my problem "));
  }

  public static Folder copyOf(Path problem, Path temp) throws IOException {
    Folder folder = empty(temp);
    Files.copy(problem.resolve("Main.java"), folder.file("Main.java"));
    FileUtils.copyDirectory(problem.resolve("tests").toFile(), folder.file("tests").toFile());
    return folder;
  }

  /** A+B with a solution, a generator, a reference, and the one case sample-1: 1 2. */
  public static Folder sum(Path temp) throws IOException {
    return copyOf(FIXTURES.resolve("sum"), temp)
        .without("tests/sample-2.in", "tests/sample-2.ans")
        .helper("Reference", SUM)
        .solution(SUM);
  }

  /**
   * A class whose main method, on line 5, is the body, with a PrintStream out and a Scanner in. A
   * Scanner takes longer to load than a JVM to start, so a body that only reads longs gets a
   * stand-in.
   */
  public static String program(String name, String body) {
    boolean needsScanner = body.replace("in.nextLong()", "").matches("(?s).*(?<![\\w.])in\\b.*");
    String in =
        needsScanner
            ? "static Scanner in = new Scanner(System.in);"
            : "static class Longs { StringTokenizer words; long nextLong() throws IOException { if (words == null || !words.hasMoreTokens()) words = new StringTokenizer(lines.readLine()); return Long.parseLong(words.nextToken()); }"
                + " BufferedReader lines = new BufferedReader(new InputStreamReader(System.in)); } static Longs in = new Longs();";
    return """
    import java.io.*;
    import java.util.*;
    public class %s { %s static PrintStream out = System.out;
      public static void main(String[] args) throws Exception {
        %s
      }
    }
    """
        .formatted(name, in, body);
  }

  public Path file(String name) {
    return path.resolve(name);
  }

  public String read(String name) throws IOException {
    return Files.readString(file(name));
  }

  public Folder with(String name, byte[] content) throws IOException {
    Files.createDirectories(file(name).getParent());
    Files.write(file(name), content);
    return this;
  }

  public Folder with(String name, String content) throws IOException {
    return with(name, content.getBytes(UTF_8));
  }

  public Folder without(String... names) throws IOException {
    for (String name : names) {
      Files.delete(file(name));
    }
    return this;
  }

  public Folder solution(String body) throws IOException {
    return with("Main.java", program("Main", body));
  }

  public Folder solution(Path fixture) throws IOException {
    return with("Main.java", Files.readAllBytes(fixture));
  }

  public Folder helper(String name, String body) throws IOException {
    return with("tests/" + name + ".java", program(name, body));
  }

  public Folder settings(String... lines) throws IOException {
    return with("tests/problem.properties", String.join("\n", lines) + "\n");
  }

  /** Every file under the folder, sorted. */
  public List<String> files() throws IOException {
    try (Stream<Path> walk = Files.walk(path)) {
      return walk.filter(Files::isRegularFile)
          .map(file -> path.relativize(file).toString())
          .sorted()
          .toList();
    }
  }

  /** Judges the cases with the core alone, and expects this verdict. */
  public Judged judge(String verdict) throws IOException, InterruptedException {
    return Judged.of(this).is(verdict);
  }

  public Call call(String command, Object... options) {
    return Call.gallop(Stream.concat(Stream.of(command, path), Stream.of(options)).toArray());
  }

  public Call test(String verdict) {
    return call("test", "--json").verdict(verdict);
  }

  @Override
  public String toString() {
    return path.toString();
  }
}
