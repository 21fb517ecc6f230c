package gallop.submit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gallop.compile.Classes;
import gallop.compile.Javac;
import gallop.compile.Source;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BundlerTest {
  private static final List<String> HEADERS =
      List.of(
          "",
          "// Notes: FastWriter, caf\u00E9\n",
          "import java.util.*;\r\n",
          "import java.io.PrintStream; // out\nimport static java.lang.Math.*;\n",
          "import java.awt.List;");
  private static final List<String> OWN_CLASSES =
      List.of(
          "",
          "class Arrays {}",
          "class Math {} class InputStream {}",
          "class FastWriter { int mine; }");
  // Each is an expression worth 1.
  private static final List<String> USES =
      List.of(
          "new FastReader(new java.io.ByteArrayInputStream(new byte[] {49})).nextInt()",
          "new DisjointSets(2).find(1)",
          "Kruskal.class.getName().length() - 6",
          "Xiangqi.class.getName().length() - 6",
          "IntQueue()",
          "\"RadixSort\".length() - 8");

  @Provide
  Arbitrary<String> programs() {
    return Combinators.combine(
            Arbitraries.of(HEADERS),
            Arbitraries.of(USES).list().ofMinSize(3).ofMaxSize(3),
            Arbitraries.of(OWN_CLASSES))
        .as(
            (header, uses, own) ->
                header
                    + "public class Main { static int IntQueue() { return 1; }\n"
                    + "  public static int three() { return "
                    + String.join(" + ", uses)
                    + "; }\n"
                    + "  public static void main(String[] args) {}\n}\n"
                    + own);
  }

  @Property(seed = "1", tries = 30)
  void whatItWritesCompilesBehavesTheSameAndIsStable(@ForAll("programs") String program)
      throws Exception {
    Bundler.Result result = bundle(program.getBytes(UTF_8));
    assertArrayEquals(result.source().bytes(), bundle(result.source().bytes()).source().bytes());
    assertEquals(program.contains("Kruskal"), result.classes().contains("RadixSort"));
    assertTrue(Collections.disjoint(result.classes(), Set.of("FastWriter", "IntQueue")));
    String added = "import java\\.(?!io.PrintStream|awt)[\\w.]+;\r?\n(\r?\n)?";
    assertTrue(
        new String(result.source().bytes(), UTF_8).replaceAll(added, "").startsWith(program));

    Classes classes = Javac.compile(result.source(), 8);
    ClassLoader loader =
        new ClassLoader(null) {
          @Override
          protected Class<?> findClass(String name) {
            byte[] bytes = classes.files().get(name);
            return defineClass(name, bytes, 0, bytes.length);
          }
        };
    assertEquals(3, loader.loadClass("Main").getMethod("three").invoke(null));
  }

  @Test
  void aNestedClassWinsForTheUserButNotForTheLibrary() throws Exception {
    String program = "class Main { static class DisjointSets {} DisjointSets own; %s }";
    assertEquals(Set.of(), bundle(program.formatted("").getBytes(UTF_8)).classes());
    assertTrue(
        bundle(program.formatted("Kruskal k;").getBytes(UTF_8)).classes().contains("DisjointSets"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "class Main { IntQueue q = 1; Missing m = missing(x.y, new Gone<>() {}); }",
        "import no.such.Type; class Main extends Type implements Gone { IntQueue q; }",
        "class Main { void f() { g(x -> new IntQueue(), Gone::f, Math.gone); int[] Graph = {1}; Graph[0]++; } }",
        "class Main { int a; int a; void f() {} void f() { IntQueue q; } class A {} class A {} }",
        "; @Gone class Main { IntQueue q; void f(Gone<No>[] g) { switch (g) { case RED: } } }",
        "class Main { IntQueue q; } class Main {}",
        "class Main extends Main { IntQueue q; }"
      })
  void theUsersCodeNeedNotCompile(String program) throws IOException {
    assertEquals(
        bundle("class Main { IntQueue q; }".getBytes(UTF_8)).classes(),
        bundle(program.getBytes(UTF_8)).classes());
  }

  @Property(seed = "1", tries = 20)
  void anyBytesInACommentSurvive(@ForAll @Size(30) byte[] noise) throws IOException {
    String comment = new String(noise, ISO_8859_1).replaceAll("[\\x00-\\x1F\\\\]", " ");
    String header = "// " + comment + "\nimport java.awt.Point; // " + comment + "\n";
    String body = "class Main { IntQueue q; } // " + comment + "\n";
    byte[] bundled = bundle((header + body).getBytes(ISO_8859_1)).source().bytes();
    String text = new String(bundled, ISO_8859_1);
    assertTrue(text.replaceAll("import java\\.util.*\n", "").startsWith(header + body), text);
    assertArrayEquals(bundled, bundle(bundled).source().bytes());
  }

  private static Bundler.Result bundle(byte[] source) throws IOException {
    Source bundled = new Bundler(new Source(Path.of("Main.java"), source)).forTemplate();
    return new Bundler.Result(bundled, BundledCopies.classesIn(bundled).keySet(), Optional.empty());
  }
}
