package gallop.submit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gallop.compile.Classes;
import gallop.compile.CompileException;
import gallop.compile.Javac;
import gallop.compile.ProblemClasses;
import gallop.compile.Source;
import gallop.problem.Problem;
import gallop.problem.Role;
import gallop.run.Launcher;
import gallop.testing.Folder;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** In each program here, all that has "unused" in its name must go, and the output must stay. */
@Isolated
class TrimmingTest {
  private static final Path FIXTURES = Folder.FIXTURES.resolve("trimming");

  @TempDir Path temp;

  private static String output(Classes classes, Path temp) throws Exception {
    Path folder = Files.createTempDirectory(temp, "classes");
    classes.unpack(folder);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    PrintStream console = System.out;
    try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()}, null)) {
      System.setOut(new PrintStream(out, true, UTF_8));
      var main = Launcher.mainMethod(loader.loadClass(classes.entry()));
      main.setAccessible(true);
      main.invoke(null, new Object[main.getParameterCount()]);
    } finally {
      System.setOut(console);
    }
    return out.toString(UTF_8);
  }

  /** Returns the submission's text. */
  static String printsTheSame(Path file, Path temp) throws Exception {
    Problem problem = Problem.read(file.getParent());
    Source source = Source.read(file);
    Source made = Submission.make(source, problem).source();
    String before = output(new ProblemClasses(problem, source).of(Role.SOLUTION), temp);
    assertFalse(before.isEmpty());
    assertEquals(
        before, output(Javac.compile(made, ProblemClasses.NEWEST_RELEASE), temp), made::decoded);
    return made.decoded();
  }

  static void assertTrimmed(String text) {
    assertFalse(
        text.replace("@SuppressWarnings(\"UnusedVariable\")", "")
            .toLowerCase(Locale.ROOT)
            .contains("unused"),
        text);
    assertFalse(text.contains("\n\n\n") || text.contains("{\n\n"), text);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Overrides", "Twins", "Statics", "Nested"})
  void eachKindOfUseKeepsItsMeaning(String name) throws Exception {
    assertTrimmed(printsTheSame(FIXTURES.resolve(name + ".java"), temp));
  }

  @Test
  void creditsAndLayoutStay() throws Exception {
    String text =
        Submission.make(Source.read(FIXTURES.resolve("Overrides.java")), Problem.read(FIXTURES))
            .source()
            .decoded();
    assertTrue(text.contains("/*\n * Licence: this header stays.\n */\n"), text);
    assertTrue(
        text.contains("area();\n\n  // Written by A. Author, whose method is gone.\n\n"), text);
    assertTrue(text.contains("static int keptB = 2; // beside\n\n  protected Shape(int"), text);
  }

  @Test
  void reflectionKeepsEverything() throws Exception {
    Folder folder =
        Folder.empty(temp)
            .with("Tool.java", "class Tool { static int hidden() { return 5; } }")
            .solution("out.println(Tool.class.getDeclaredMethod(\"hid\" + \"den\").invoke(null));");
    assertTrue(printsTheSame(folder.file("Main.java"), temp).contains("int hidden()"));
  }

  @Test
  void aMethodThatOnlyItsPackageKeptFromOverridingGoesOrIsRefused() throws Exception {
    String main =
        "class A extends p.Base { int v() { return 2; } public static void main(String[] a) { System.out.println(new A().%s()); } }";
    Folder folder =
        Folder.empty(temp)
            .with(
                "p/Base.java",
                "package p; public class Base { int v() { return 1; } public int get() { return v(); } }")
            .with("A.java", main.formatted("get"));
    printsTheSame(folder.file("A.java"), temp);
    folder.with("A.java", main.formatted("get() + new A().v"));
    Source source = Source.read(folder.file("A.java"));
    String refusal =
        assertThrows(
                CompileException.class, () -> Submission.make(source, Problem.read(folder.path())))
            .getMessage();
    assertTrue(
        refusal.contains("A.java:1: in one file with no packages, this would override Base.v()"),
        refusal);
  }

  @Test
  @EnabledForJreRange(minVersion = 25)
  void aCompactSourceFileTakesClassesAsMembers() throws Exception {
    Folder folder =
        Folder.empty(temp)
            .with(
                "Tool.java",
                "public class Tool { int two() { return new DisjointSets(2).count(); } }")
            .with(
                "A.java",
                "void unused() {}\n\nstatic void main() { IO.println(List.of(new Tool().two())); }\n");
    assertTrimmed(printsTheSame(folder.file("A.java"), temp));
  }
}
