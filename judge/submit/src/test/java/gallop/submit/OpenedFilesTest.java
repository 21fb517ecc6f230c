package gallop.submit;

import static org.junit.jupiter.api.Assertions.assertEquals;

import gallop.testing.Folder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OpenedFilesTest {
  /**
   * Each row is the body of main, the other members of Main, and the openings in them. A "?" marks
   * one that is guarded.
   */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          new In();              | static class In { In() {} In(String p) throws IOException { new FileReader(p); } } | p?
          new In("a");           | static class In { In(String p) throws IOException { new FileReader(p); } } | p
          if (in == null) f();   | static void f() throws IOException { g(); } static void g() throws IOException { new FileReader("a"); } | a?
          if (args.length > 0) new FileReader("a"); | | a?
          if (DEBUG == 1) new FileReader("a"); | static final int DEBUG = 0; | a?
          if (DEBUG == 1) new FileReader("a"); | static int DEBUG = 0; | a
          long n = in.nextLong(); if (n > 1000) new FileReader("a"); | | a
          if (in.nextLong() == 7) f(); | static void f() throws IOException { new FileWriter("a"); } | a
          if (DEBUG) new FileWriter("a"); | static boolean DEBUG = true; | a
          local = args.length > 0; if (local) new FileWriter("a"); | static boolean local = true; | a
          local = args.length > 0; if (local) new FileWriter("a"); | static boolean local; | a?
          if (!OJ) new FileWriter("a"); | static boolean OJ = System.getProperty("ONLINE_JUDGE") != null; | a?
          f(3); | static void f(int n) throws IOException { f(n - 1); new FileWriter("a"); } | a
          long n = 0; n = in.nextLong(); if (n > 1000) new FileReader("a"); | | a
          new File(1);           | static class File { File(int size) {} } |
          new PrintWriter(LOG);  | static final String LOG = "debug" + ".txt"; | debug.txt
          File f = new File("a"); if (f.exists()) new Scanner(f); | | f?
          new Scanner("1 2"); new PrintWriter(out); new FileReader(FileDescriptor.in); | |
          try { new Scanner(new File("a")); } catch (Exception e) {} | | a?
          try { new FileWriter("a"); } catch (Throwable e) { System.exit(1); } | | a
          try (Reader r = new FileReader("a")) {} | | a
          java.nio.file.Files.readAllLines(java.nio.file.Paths.get("a")); | | a
          new Task();            | static class Task implements AutoCloseable { public void close() throws IOException { new FileWriter("a"); } } | a
          """)
  void findsWhatCanReallyBeOpened(String body, String members, String expected) throws IOException {
    String text = Folder.program("Main", body + "} " + Objects.toString(members, "") + " {");
    Syntax syntax = new Syntax(Path.of("Main.java"), text);
    String found =
        new OpenedFiles(syntax)
            .find().stream()
                .map(o -> o.name().orElse(o.expression()) + (o.guarded() ? "?" : ""))
                .collect(Collectors.joining(" "));
    assertEquals(List.of(), syntax.errors());
    assertEquals(Objects.toString(expected, ""), found);
  }
}
