package gallop.spec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gallop.draws.Draws;
import gallop.problem.Content;
import gallop.problem.SetupException;
import gallop.testing.Specs;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What statements write, typed into a spec: it holds inputs to that, and makes only such. */
class IdiomsTest {
  private static final String ARRAY = "N K / A[N] / 1 <= N, K <= 4 / 0 <= A <= 9 / ";

  private static String text(Input input) throws IOException {
    return new String(input.content().bytes(), UTF_8);
  }

  private static void assertMeans(String text, String valid, String invalid) throws IOException {
    Spec spec = Specs.of(text);
    assertEquals("", Specs.fault(spec, Specs.lines(valid)));
    assertNotEquals("", Specs.fault(spec, Specs.lines(invalid)));
    for (Shape shape : spec.largestShapes()) {
      assertEquals("", Specs.fault(spec, text(spec.make(shape, 1))), shape::toString);
    }
    for (int run = 0; run < 50; run++) {
      Input input = spec.make(Specs.recipe(spec, 1, run));
      assertEquals("", Specs.fault(spec, text(input)));
      assertEquals(text(input), text(spec.make(new Recipe(0, 0, Draws.Mode.REPLAY, input.tape()))));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      textBlock =
          """
          1 \\le A_i \\le 5 \\ (1 \\le i \\le N)        ¦ 2 1 / 1 5   ¦ 2 1 / 1 6
          A_i \\le A_{i+1} (1 \\le i < N)               ¦ 2 1 / 1 1   ¦ 2 1 / 2 1
          A_i \\neq A_j if i \\neq j                    ¦ 3 1 / 1 2 3 ¦ 3 1 / 1 2 1
          i \\neq j \\implies A_i \\neq A_j             ¦ 3 1 / 1 2 3 ¦ 3 1 / 1 2 1
          $A_i \\ne A_j$ $(1 \\le i < j \\le N)$        ¦ 3 1 / 1 2 3 ¦ 3 1 / 1 2 1
          A_1 < A_2 < \\dots < A_N                      ¦ 3 1 / 1 2 3 ¦ 3 1 / 1 2 2
          2 \\le A_1 \\le \\cdots \\le A_N \\le 8       ¦ 2 1 / 2 2   ¦ 2 1 / 2 9
          0 = A_1 < A_2 < \\ldots < A_N                 ¦ 2 1 / 0 2   ¦ 2 1 / 1 2
          A_1 > A_2 > ... > A_N                         ¦ 2 1 / 2 1   ¦ 2 1 / 1 2
          A_1, A_2, \\ldots, A_N \\le 3                 ¦ 2 1 / 3 3   ¦ 2 1 / 3 4
          A_1 + A_2 + \\dots + A_N \\le 5               ¦ 2 1 / 2 3   ¦ 2 1 / 3 3
          A_i \\in \\{0,1\\}                            ¦ 2 1 / 0 1   ¦ 2 1 / 0 2
          A_i \\in \\lbrace 1, 3, 4 \\rbrace            ¦ 2 1 / 1 4   ¦ 2 1 / 1 2
          A_i \\in \\{1, 2, \\dots, N\\}                ¦ 2 1 / 1 2   ¦ 2 1 / 1 3
          A_i \\in [2, 3]                               ¦ 2 1 / 2 3   ¦ 2 1 / 1 3
          K \\le \\min\\lbrace N, 3 \\rbrace            ¦ 2 2 / 0 0   ¦ 2 3 / 0 0
          NK \\le 4                                     ¦ 2 2 / 0 0   ¦ 2 3 / 0 0
          １＜＝Ａ＿ｉ＜５（１≤ｉ≤Ｎ）                     ¦ 1 1 / 4     ¦ 1 1 / 5
          """)
  void anIdiomOnAnArray(String rule, String valid, String invalid) throws IOException {
    assertMeans(ARRAY + rule, valid, invalid);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      textBlock =
          """
          n / h_1 \\ldots h_n / n <= 3 / 0 <= h <= 9                              ¦ 2 / 1 2 ¦ 2 / 1
          n / p_2 p_3 \\dots p_n / 2 <= n <= 5 / 1 <= p < i                       ¦ 3 / 1 2 ¦ 3 / 2 1
          n / a[n] / n <= 3 / 0 <= a <= 9                                         ¦ 1 / 1   ¦ 0
          n / n times: x y / n <= 4 / 1 <= x, y <= 2 / (x_i, y_i) != (x_j, y_j)   ¦ 2 / 1 2 / 2 1 ¦ 2 / 1 2 / 1 2
          x / x \\in \\{100, 500\\}                                               ¦ 500     ¦ 300
          n / n times: A[n] / n <= 5 / 0 <= A <= 9 / A_{i,j} = A_{j,i}            ¦ 3 / 1 2 3 / 2 4 5 / 3 5 6 ¦ 3 / 1 2 3 / 2 4 5 / 3 4 6
          n / n times: A[n] / n <= 5 / 0 <= A <= 9 / A_{i,i} = 0                  ¦ 2 / 0 1 / 2 0 ¦ 2 / 0 1 / 2 3
          n / n is like "[1-9][0-9]*" "0" / |n| <= 100                            ¦ 0       ¦ 012
          t / t is like "[01][0-9]:[0-5][0-9]" "2[0-3]:[0-5][0-9]"                ¦ 23:59   ¦ 24:00
          s / s is like "[a-z]*er" "[a-z]*ist" / |s| <= 9                         ¦ artist  ¦ erst
          s / s is like "a" "bbb"                                                 ¦ bbb     ¦ bb
          s / s is string of "ox" / |s| <= 50 / count(s, "x") >= 1                ¦ oxo     ¦ ooo
          a b / s / s is string of "abc" / 0 <= a, b <= 9 / |s| = 20 / count(s, "a") = a / count(s, "b") = b ¦ 1 2 / abbccccccccccccccccc ¦ 2 2 / abbccccccccccccccccc
          s / k / s is string of "ox" / |s| <= 9 / 1 <= k <= count(s, "x")        ¦ xox / 2 ¦ xox / 3
          t / t times: s / t <= 5 / s is string of "ox" / |s| <= 9 / count(s, "x") = 2 ¦ 2 / xx / oxx ¦ 2 / xx / ox
          q / q times: 1 x or 2 / q <= 9 / 1 <= x <= 9 / count("2") >= 1          ¦ 2 / 1 1 / 2 ¦ 1 / 1 1
          q / q times: 1 x or 2 / q <= 9 / 1 <= x <= 9 / count("1") <= 1          ¦ 2 / 1 1 / 2 ¦ 2 / 1 1 / 1 1
          n / p[2..n] / 2 <= n <= 9 / p is tree                                   ¦ 4 / 4 1 3 ¦ 4 / 4 1 2
          """)
  void aWholeSpec(String spec, String valid, String invalid) throws IOException {
    assertMeans(spec, valid, invalid);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      textBlock =
          """
          A_i \\le 5 (2 \\le i \\le N)        ¦ not those of one array
          A_i \\le 5 (1 \\le i \\le K)        ¦ not those of one array
          A_i \\le 5 (1 \\le i < N)           ¦ not those of one array
          A_1 < A_2 < \\dots < A_K            ¦ not those of one array
          A_i \\le 5 if i \\neq j             ¦ of all pairs
          A_1 + \\dots + A_N + 1 \\le 5 - K   ¦ no plain meaning
          A \\in K                            ¦ no set follows
          count(A, "1") = 1                   ¦ takes a string
          count("1") = 1                      ¦ kind of line
          A is like "(a|b)+"                  ¦ only characters
          A is like "a*b*"                    ¦ one *
          output is distinct, K               ¦ is no fact
          """)
  void whatOnlyLooksLikeOneIsRefused(String rule, String words) {
    String message = assertThrows(SetupException.class, () -> Specs.of(ARRAY + rule)).getMessage();
    assertTrue(message.startsWith("input.spec:5") && message.contains(words), message);
  }

  @Test
  void aParentMayHaveAnyLabelAndEachTreeIsMade() throws IOException {
    Spec spec = Specs.of("n / p[2..n] / n = 4 / p is tree");
    Set<String> trees = new HashSet<>();
    for (int run = 0; run < 500; run++) {
      trees.add(text(spec.make(Specs.recipe(spec, 1, run))));
    }
    assertEquals(16, trees.size(), "Cayley's formula");
  }

  private static boolean allows(Spec spec, String output, boolean ignoreCase) throws IOException {
    return spec.breachIn(Content.of(output), ignoreCase).isEmpty();
  }

  @Test
  void aRuleOnOutputIsOnEachTokenOfAnAnswer() throws IOException {
    Spec modular = Specs.of("n / 1 <= n <= 9 / 0 <= output < 7");
    assertTrue(allows(modular, "0 6\n3\n", false));
    assertFalse(allows(modular, "0 7\n", false));
    assertFalse(allows(modular, "3.0\n", false));
    assertTrue(
        allows(
            Specs.of("n / n = 1 / output is real / 0 <= output <= 1"),
            "0.3333333333333333 1.0E-9",
            false));
    Spec words = Specs.of("n / n = 1 / output is one of \"Yes\" \"No\"");
    assertFalse(allows(words, "YES\n", false));
    assertTrue(allows(words, "YES\nno\n", true));
    assertFalse(allows(words, "NONE\n", true));
    Spec named = Specs.of("output / 1 <= output <= 9");
    assertTrue(allows(named, "10", false));
    assertNotEquals("", Specs.fault(named, "10"));
  }

  @Test
  void onlyALineThatStartsWithTheMarkIsUnsaid() {
    assertEquals(
        List.of("No three are collinear."),
        Specs.of("n / n = 1 #? not this / # nor this / #? No three are collinear.").unsaid());
  }
}
