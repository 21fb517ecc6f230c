package gallop.submit;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gallop.compile.CompileException;
import gallop.compile.Source;
import gallop.problem.Problem;
import gallop.problem.SetupException;
import gallop.testing.Folder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A submission means what its sources mean, or it is not made. */
@Isolated
class BindingsTest {
  private static final String LIBRARY =
      """
      package p;
      public class M {
        public M() {}
        public M(long v) {}
        M(int v) {}
        public static long sq(long v) { return v * v; }
        static long sq(int v) { return v * v; }
        public static long twice(long v) { return 2 * v; }
        protected static long twice(int v) { return 2 * v; }
        int size = 1;
        static class Node {}
        int step() { return 1; }
        public long all() { return sq(1) + twice(1) + new M(1).size + new Node().hashCode() % 1 + step(); }
        public static class Open extends M { public int step() { return 2; } }
      }
      """;

  @TempDir Path temp;

  private Path solution(String imports, String members, String value) throws IOException {
    String text =
        "%s class A { %s public static void main(String[] x) { System.out.println(new p.M().all() + %s); } }"
            .formatted(Objects.toString(imports, ""), Objects.toString(members, ""), value);
    return Folder.empty(temp).with("p/M.java", LIBRARY).with("A.java", text).file("A.java");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
                                     | | p.M.sq(2)             | M.sq(int) and not M.sq(long)
                                     | | p.M.twice(2)          | M.twice(int) and not M.twice(long)
                                     | | new p.M(2).all()      | M.<init>(int) and not M.<init>(long)
          import static p.M.Open.sq; | | sq(2)                 | M.sq(int) and not M.sq(long)
          | | java.util.stream.IntStream.of(2).mapToLong(p.M::sq).sum() | M.sq(int) and not M.sq(long)
          | static int size = 2; static class B extends p.M { int get() { return size; } }       | new B().get() | M.size and not Main.size
          | static class Node {} static class B extends p.M { Object node = new Node(); }        | new B().all() | and not Main.Node
          """)
  void whatAPackageHadHiddenIsRefused(String imports, String members, String value, String change)
      throws IOException {
    Path file = solution(imports, members, value);
    CompileException refusal =
        assertThrows(
            CompileException.class,
            () -> Submission.make(Source.read(file), Problem.read(file.getParent())));
    assertTrue(refusal.getMessage().contains("A.java:1: "), refusal::getMessage);
    assertTrue(refusal.getMessage().contains(change), refusal::getMessage);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          import static p.M.Open.sq; | | sq(2L)
          | static class B extends p.M.Open { public int step() { return 3; } } | new B().all()
          | static int one = 1; static int f(int Main) { return Main + A.one; } | f(2)
          | static int a = "Main".length(), Main[] = {1};                       | A.Main[0] + A.a
          | static <Main> int f(Main m) { return A.g(); } static int g() { return 1; } | f(0)
          | static class Main { Main() {} int one = A.g(); } static int g() { return 1; } | new Main().one
          | enum Course { Main }                                                | "" + Course.Main
          """)
  void whatKeepsItsMeaningIsMade(String imports, String members, String value) throws Exception {
    TrimmingTest.printsTheSame(solution(imports, members, value), temp);
  }

  @Test
  void bundlingIsHeldToTheSame() throws IOException {
    Folder folder =
        Folder.empty(temp)
            .with("p/M.java", LIBRARY)
            .with("Tool.java", "class Tool { static long get() { return p.M.sq(2); } }")
            .solution("Tool.get();");
    Bundler bundler = new Bundler(Source.read(folder.file("Main.java")));
    String refusal =
        assertThrows(SetupException.class, () -> bundler.bundle(Problem.read(folder.path()), false))
            .getMessage();
    assertTrue(
        refusal.contains("Tool.java:1") && refusal.contains("M.sq(int) and not M.sq(long)"),
        refusal);
  }
}
