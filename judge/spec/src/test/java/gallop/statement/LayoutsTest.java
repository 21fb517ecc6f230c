package gallop.statement;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The layout comes from a picture or from prose, and the samples choose. */
class LayoutsTest {
  private static void assertLayout(String input, String names, String sample, String layout) {
    String rule = "1 <= " + names + " <= 9";
    assertEquals(
        layout,
        StringUtils.substringBefore(Drafts.of(input, "$" + rule + "$", sample), " / 1 <= "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      textBlock =
          """
          $N$ / $A_1$ $A_2$ $\\ldots$ $A_N$                                 ¦ N, A_i       ¦ 2 / 1 2             ¦ N / A[N]
          $N$ / $A_0$ $\\dots$ $A_{N-1}$                                    ¦ N, A_i       ¦ 2 / 1 2             ¦ N / A[0..N-1]
          $N$ / $u_1$ $v_1$ / $\\vdots$ / $u_{2N}$ $v_{2N}$                 ¦ N, u_i, v_i  ¦ 1 / 1 2 / 2 1       ¦ N / 2N times: u v
          $N$ / $x_0$ / : / $x_N$                                           ¦ N, x_i       ¦ 1 / 1 / 2           ¦ N / N+1 times: x
          $H$ $W$ / $a_{11}$ ... $a_{1W}$ / : / $a_{H1}$ ... $a_{HW}$       ¦ H, W, a_{ij} ¦ 1 2 / 1 2           ¦ H W / H times: a[W]
          $N$ / $K_1$ $a_{1,1}$ ... $a_{1,K_1}$ / : / $K_N$ $a_{N,1}$ ... $a_{N,K_N}$ ¦ N, K_i, a_{i,j} ¦ 2 / 1 5 / 2 5 5 ¦ N / N times: K a[K]
          $N$ / $d_{1,2}$ ... $d_{1,N}$ / : / $d_{N-1,N}$                   ¦ N, d_{i,j}   ¦ 3 / 1 2 / 3         ¦ N / N-1 times: d[N-i]
          $A_1$ $A_2$ $A_3$                                                 ¦ A_i          ¦ 1 2 3               ¦ A[3]
          $x_1$ $x_2$ $S_y$                                                 ¦ x_1, x_2, S_y ¦ 1 2 3              ¦ x1 x2 Sy
          $T$ / $\\mathrm{case}_1$ / : / $\\mathrm{case}_T$ / Each case is: / $N$ / $M$ ¦ T, N, M ¦ 1 / 2 / 3    ¦ T / T times: /   N /   M
          $Q$ / $query_1$ / : / $query_Q$ / Each is one of: / $1$ $x$ / or / $2$        ¦ Q, x    ¦ 2 / 1 5 / 2  ¦ Q / Q times: 1 x or 2
          """)
  void fromAPicture(String input, String names, String sample, String layout) {
    assertLayout(input, names, sample, layout);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      textBlock =
          """
          First come $n$ and $k$. Then come $x_1, x_2, \\dots, x_n$.                      ¦ n, k, x_i  ¦ 2 2 / 1 2         ¦ n k / x[n]
          First come $n$ and $m$. Each of the next $m$ lines has $a$ and $b$.             ¦ n, m, a, b ¦ 1 1 / 1 2         ¦ n m / m times: a b
          First $n$, $q$. Then $n$ lines with $a$, $b$, $c$. Then $q$ lines with $a$, $b$. ¦ n, q, a, b, c ¦ 1 1 / 1 2 3 / 1 2 ¦ n q / n times: a b c / q times: a b
          There are $t$ tests. Each has $n$, and then $n$ numbers $a_i$.                  ¦ t, n, a_i  ¦ 2 / 1 / 5 / 2 / 5 5 ¦ t / t times: /   n /   a[n]
          First $q$. Then $q$ lines, each "1 $k$ $x$" or "2 $k$".                         ¦ q, k, x    ¦ 2 / 1 2 3 / 2 2   ¦ q / q times: 1 k x or 2 k
          第一行两个整数 $n,m$。接下来 $m$ 行，每行两个整数 $u,v$。                        ¦ n, m, u, v ¦ 3 2 / 1 2 / 2 3   ¦ n m / m times: u v
          В первой строке даны $n$ и $k$. Далее даны $n$ чисел $a_i$.                     ¦ n, k, a_i  ¦ 3 2 / 1 2 3       ¦ n k / a[n]
          """)
  void fromProseInAnyLanguage(String input, String names, String sample, String layout) {
    assertLayout(input, names, sample, layout);
  }

  @Test
  void aSquareSampleDoesNotMixUpAGridsSides() {
    assertEquals(
        "n m / n times: s / 1 <= n, m <= 9 / s is string of \".#\" / |s| = m",
        Drafts.of(
            "First come $n$ and $m$. Then come $n$ lines of $m$ characters. Each character is `.` or `#`.",
            "$1 \\le n, m \\le 9$",
            "2 2 / .# / .."));
  }

  @Test
  void aStringWithNoNameGetsOne() {
    assertEquals(
        "s / 1 <= n <= 9 / s is string of \"01\" / |s| = n",
        Drafts.of("The only line has a binary string of length $n$.", "$1 \\le n \\le 9$", "101"));
  }

  @Test
  void eachKindOfQueryKeepsItsOwnBounds() {
    assertEquals(
        "Q / Q times: 1 x1 or 2 x2 / 1 <= Q <= 9 / 1 <= x1 <= 5 / 0 <= x2 <= 10^9",
        Drafts.of(
            "$Q$ / $query_1$ / : / $query_Q$ / Each is one of: / $1$ $x$ / or / $2$ $x$",
            "$1 \\le Q \\le 9$ / In a query of the first type, $1 \\le x \\le 5$."
                + " / For queries of type $2$, $0 \\le x \\le 10^9$.",
            "2 / 1 5 / 2 5"));
  }

  @Test
  void aRuleOnAKindThatIsNotThereIsNotDropped() {
    String draft =
        Drafts.of(
            "First $q$. Then $q$ lines, each \"1 $x$\" or \"2\".",
            "$1 \\le q, x \\le 9$ / For queries of type $7$, $y \\le 5$.",
            "1 / 2");
    assertTrue(draft.endsWith("#? For queries of type 7, y <= 5."), draft);
  }

  @Test
  void whatTheSamplesDoNotFitIsLeftAsComments() {
    String draft = Drafts.of("$N$ / $A_1$ $\\dots$ $A_N$", "$1 \\le N, A_i \\le 9$", "3 / 1 2");
    assertTrue(draft.startsWith("# Not finished: no layout"), draft);
    assertTrue(draft.endsWith("# 1 <= N, A_i <= 9"), draft);
    draft = Drafts.of("$N$ $K$", "$1 \\le N \\le 9$", "3 1");
    assertTrue(draft.matches("# Not finished: K has no .* / # N K / # / # 1 <= N <= 9"), draft);
  }
}
