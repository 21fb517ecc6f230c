package gallop.spec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gallop.problem.Content;
import gallop.testing.Specs;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShapesTest {
  private static final Map<String, String> SPECS =
      Map.of(
          "array", "n / a[n] / 1 <= n <= 5 / -9 <= a <= 9",
          "wide", "a[200] / 1 <= a <= 1e9",
          "tree", "n / n-1 times: u v / 1 <= n <= 6 / 1 <= u, v <= n / u v is tree",
          "parents", "n / p[2..n] / 1 <= n <= 6 / 1 <= p < i",
          "graph", "n m / m times: u v / 2 <= n <= 50 / 1 <= m <= 90 / 1 <= u, v <= n",
          "grid", "n m / n times: s / 1 <= n <= 2 / 1 <= m <= 4 / s is string of \"ab\" / |s| = m",
          "table", "n m / n times: a[m] / 1 <= n, m <= 9 / n*m <= 9 / a = 0",
          "queries",
              "n q / q times: 1 k or 2 l r / 1 <= n, q <= 3 / 1 <= k <= n / 1 <= l <= r <= n",
          "tests", "t / t times: n a[n] / 1 <= t <= 3 / 1 <= n <= 6 / sum n <= 6 / a = 0",
          "window", "n k / a[n] / 1 <= k <= n <= 8 / a = 0");

  private static String make(String spec, String name) throws IOException {
    Spec parsed = Specs.of(SPECS.get(spec));
    Shape shape =
        Stream.concat(Stream.of(Shape.SMALLEST), parsed.largestShapes().stream())
            .filter(one -> one.toString().replace("largest, ", "").equals(name))
            .findFirst()
            .orElseThrow();
    return parsed.make(shape, 1).content().head().strip().replace('\n', '/');
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      textBlock =
          """
          array   ¦ smallest                    ¦ 1/0
          array   ¦ all equal                   ¦ 5/(\\S+)( \\1){4}
          array   ¦ all zero                    ¦ 5/0( 0){4}
          wide    ¦ every magnitude             ¦ (?=.* \\d )(?=.* \\d{4} )(?=.* \\d{8} ).*
          array   ¦ two values                  ¦ 5/(\\S+)( \\1)* (\\S+)( \\1| \\3)*
          array   ¦ at lower bounds             ¦ 5/-9( -9){4}
          array   ¦ at upper bounds             ¦ 5/9( 9){4}
          array   ¦ at either bound             ¦ 5/(?=.*-9)(?=.* 9)-?9( -?9){4}
          array   ¦ sorted                      ¦ 5/-[6-9] -[2-6] -?[0-2] [2-6] [6-9]
          array   ¦ reversed                    ¦ 5/[6-9] [2-6] -?[0-2] -[2-6] -[6-9]
          tree    ¦ smallest                    ¦ 1
          tree    ¦ path, in order              ¦ 6/1 2/2 3/3 4/4 5/5 6
          tree    ¦ star, in order              ¦ 6/1 2/1 3/1 4/1 5/1 6
          tree    ¦ caterpillar, in order       ¦ 6/1 2/1 3/3 4/3 5/5 6
          tree    ¦ binary tree, in order       ¦ 6/1 2/1 3/2 4/2 5/3 6
          tree    ¦ random tree, in order       ¦ 6/1 2/. 3/. 4/. 5/. 6
          tree    ¦ star                        ¦ 6/(?:. )?([2-6])(?: .)?(/\\1 .|/. \\1){4}
          parents ¦ path, in order              ¦ 6/1 2 3 4 5
          parents ¦ binary tree, in order       ¦ 6/1 1 2 2 3
          graph   ¦ largest                     ¦ 50 90/.*
          graph   ¦ sparse                      ¦ 50 49/.*
          graph   ¦ dense                       ¦ 15 90/.*
          graph   ¦ path, in order              ¦ 50 49/1 2/2 3/.*/49 50
          grid    ¦ first letter only           ¦ 2 4/aaaa/aaaa
          grid    ¦ last letter only            ¦ 2 4/bbbb/bbbb
          grid    ¦ one letter but for the last ¦ 2 4/aaab/aaab
          grid    ¦ periodic                    ¦ 2 4/abab/baba
          table   ¦ square                      ¦ 3 3/.*
          queries ¦ widest ranges               ¦ 3 3(/1 .|/2 1 3){3}
          queries ¦ narrowest ranges            ¦ 3 3(/1 .|/2 (.) \\2){3}
          queries ¦ only lines that start with 1 ¦ 3 3(/1 .){3}
          queries ¦ widest ranges, only lines that start with 2 ¦ 3 3(/2 1 3){3}
          tests   ¦ largest                     ¦ 1/6 0 0 0 0 0 0
          tests   ¦ most tests                  ¦ 3(/2 0 0){3}
          window  ¦ largest                     ¦ 8 8/.*
          window  ¦ single values halfway       ¦ 8 4/.*
          """)
  void aShapeIsWhatItsNameSays(String spec, String name, String pattern) throws IOException {
    String input = make(spec, name);
    assertTrue(input.matches(pattern), input);
  }

  @Test
  void theMostGridsStillHaveRoomForTheirMarks() throws IOException {
    Spec spec =
        Specs.of(
            "until end: /   n m /   n times: row / sum n*m <= 5e4 / 1 <= n, m <= 1000"
                + " / row is string of \".\" / |row| = m / row has one \"s\" \"e\"");
    Content input = spec.make(spec.largestShapes().get(1), 1).content();
    assertEquals(Optional.empty(), spec.read(input).violation());
    assertTrue(new String(input.bytes(), UTF_8).chars().filter(c -> c == 's').count() > 12_000);
  }

  @Test
  void aSmallInputStopsGrowingThoughItsSizesMultiply() throws IOException {
    Spec spec = Specs.of("n m / n times: s / 1 <= n, m <= 1e9 / s is string of \"a\" / |s| = m");
    Recipe recipe = Recipe.of(1, 0, false).withReach(List.of(5000L, 1L << 30, 1L << 30));
    Content input = spec.make(recipe).content();
    assertTrue(input.size() > 1 << 19 && input.size() <= 1 << 20, () -> input.size() + " bytes");
    assertEquals(Optional.empty(), spec.read(input).violation());
  }
}
