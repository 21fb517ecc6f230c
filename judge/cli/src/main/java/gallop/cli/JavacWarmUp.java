package gallop.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import gallop.compile.CompileException;
import gallop.compile.Javac;
import gallop.compile.ProblemClasses;
import gallop.compile.Source;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Compiles a small program a few times, so that under --watch the first save is quick too. */
final class JavacWarmUp {
  private static final int NEWEST = ProblemClasses.NEWEST_RELEASE;
  private static final String PROGRAM =
      "import java.util.*; class Main { public static void main(String[] a) { new"
          + " Scanner(System.in).forEachRemaining(s -> System.out.println(s + 1)); } }";

  private JavacWarmUp() {}

  static void run() throws IOException {
    try {
      for (int release : List.of(8, NEWEST, 8, NEWEST)) {
        Javac.compile(new Source(Path.of("Main.java"), PROGRAM.getBytes(UTF_8)), release);
      }
    } catch (CompileException e) {
      throw new IllegalStateException(e);
    }
  }
}
