package gallop.problems;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import gallop.compile.Javac;
import gallop.problem.Role;
import gallop.run.Program;
import gallop.testing.Call;
import gallop.testing.InProcess;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Isolated
class RootProblemTest {
  @TempDir static Path classes;
  private static Program solution;

  @BeforeAll
  static void compile() throws Exception {
    solution = InProcess.load(Role.SOLUTION, Path.of("../../Main.java"));
    assertEquals(
        0,
        Javac.tool()
            .run(
                null,
                null,
                null,
                "-d",
                classes.toString(),
                "../../Main.java",
                "../../tests/Reference.java"));
  }

  @Test
  void agreesWithTheReferenceOnAllTenThousandSquares() throws Exception {
    InputStream realIn = System.in;
    PrintStream realOut = System.out;
    try (URLClassLoader loader = new URLClassLoader(new URL[] {classes.toUri().toURL()}, null)) {
      Method allSteps = loader.loadClass("Reference").getDeclaredMethod("allSteps");
      allSteps.setAccessible(true);
      int[][] expected = (int[][]) allSteps.invoke(null);
      assertEquals(
          List.of(0, 2, 3, 1, 3, 49, 50, 50),
          List.of(
              expected[1][1],
              expected[1][2],
              expected[2][2],
              expected[3][3],
              expected[3][4],
              expected[99][99],
              expected[1][100],
              expected[100][100]));

      // Each call of main takes the next four numbers of the one input.
      StringBuilder input = new StringBuilder();
      StringBuilder answer = new StringBuilder();
      for (int square = 0; square < 10_000; square++) {
        input.append(square / 100 + 1).append(' ').append(square % 100 + 1).append('\n');
        answer.append(expected[square / 100 + 1][square % 100 + 1]).append('\n');
      }
      ByteArrayOutputStream output = new ByteArrayOutputStream();
      System.setIn(new ByteArrayInputStream(input.toString().getBytes(UTF_8)));
      System.setOut(new PrintStream(output, true, UTF_8));
      for (int call = 0; call < 5000; call++) {
        loader
            .loadClass("Main")
            .getMethod("main", String[].class)
            .invoke(null, (Object) new String[0]);
      }
      assertEquals(answer.toString(), output.toString(UTF_8));
    } finally {
      System.setIn(realIn);
      System.setOut(realOut);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "12 16\r\n18 10\r\n",
        "\uFEFF12\t16 18 10",
        "12,16, 18\uFF0C10\n",
        "12\u00A016\u300018\n\n10",
        "12\u200916\u202F18\u200B10",
        "+12 0000000000016 +018 10\u001A",
        "12 16 18 10 5 junk"
      })
  void readsInputAsPeopleTypeIt(String input) throws Exception {
    assertEquals(new Call(0, "8\n9\n", ""), solve(input.getBytes(UTF_8)));
  }

  @ParameterizedTest
  @CsvSource({
    "'', missing",
    "1 1 1, missing",
    "1 1 1 \u001A 1, missing",
    "1 1 1\u001A 1, missing",
    "1 1 1 \uFF11, whole",
    "\u221212 16 18 10, whole",
    "12 \u201316 18 10, whole",
    "1\uFF122 16 18 10, whole",
    "1\u00B2 16 18 10, whole",
    "1.5 1 1 1, whole",
    "1 x 1 1, whole",
    "1 1 1 +, whole",
    "1 1 1 1x, whole",
    "0 1 1 1, off the board",
    "1 101 1 1, off the board",
    "1 1 -1 1, off the board",
    "1 1 1 4294967297, off the board"
  })
  void refusesBadInputInOneLine(String input, String cause) throws Exception {
    Call call = solve(input.getBytes(UTF_8)).exits(1).says(cause);
    assertEquals("", call.out());
    assertEquals(1, call.err().lines().count());
  }

  @Test
  void namesUtf16AsTheCause() throws Exception {
    for (String charset : List.of("UTF-16", "UTF-16LE", "UTF-16BE", "x-UTF-16LE-BOM")) {
      assertEquals("", solve("12 16 18 10".getBytes(charset)).exits(1).says("UTF-16").out());
    }
  }

  private static Call solve(byte[] input) throws Exception {
    return InProcess.run(solution, input);
  }
}
