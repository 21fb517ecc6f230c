package gallop.statement;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each sentence among the constraints becomes its rules, or a line with #?, or says nothing. */
class SentencesTest {
  private static final String INPUT =
      "$N$ $M$ / $A_1$ $\\dots$ $A_N$ / $u_1$ $v_1$ / $\\vdots$ / $u_M$ $v_M$";
  private static final String BOUNDS = "$1 \\le N, M, A_i \\le 99$ / $1 \\le u_i, v_i \\le N$";
  private static final String SAMPLE = "3 2 / 1 2 3 / 1 2 / 2 3";

  private static String after(String draft, String last) {
    assertTrue(draft.contains(last), draft);
    return StringUtils.substringAfter(draft, last).replaceFirst("^ / ", "");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      textBlock =
          """
          All input values are integers.                          ¦ ''
          $N$ and $M$ are integers.                               ¦ ''
          $N$ is an integer between $2$ and $5$ (inclusive).      ¦ 2 <= N <= 5
          $N$ is odd.                                             ¦ N%2 = 1
          $N$ is a prime number.                                  ¦ N is prime
          $M$ is $1$, $2$ or $3$.                                 ¦ 1 <= M <= 3
          $M \\le \\frac{N(N-1)}{2}$                              ¦ M <= N*(N-1)/2
          $N \\le 214$                                            ¦ N <= 214.0
          $A_1, \\dots, A_N$ are pairwise distinct.               ¦ A is distinct
          If $i \\neq j$, then $(u_i, v_i) \\neq (u_j, v_j)$.     ¦ u v is distinct
          $u_i \\neq u_j$ or $v_i \\neq v_j$ for $i \\neq j$.     ¦ u v is distinct
          $A$ is a permutation of $(1, 2, \\ldots, N)$.           ¦ A is permutation
          $A_k < A_{k+1}$ $(1 \\le k < N)$                        ¦ A[i] < A[i+1]
          The sum of $A_i$ does not exceed $50$.                  ¦ sum A <= 50
          The given graph is a tree.                              ¦ u v is tree
          The given graph is simple and connected.                ¦ u v is simple / u v is connected
          The graph has no self-loops.                            ¦ u != v
          对于 $30\\%$ 的数据，$N \\le 4$。对于 $100\\%$ 的数据，$N \\le 50$。 ¦ N <= 50
          """)
  void oneThatIsUnderstood(String sentence, String rules) {
    assertEquals(
        rules, after(Drafts.of(INPUT, BOUNDS + " / " + sentence, SAMPLE), "1 <= u, v <= N"));
  }

  /** The samples keep all of these, so only the reading can keep them out of the spec. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      textBlock =
          """
          There is a path from vertex $1$ to vertex $N$.  ¦ There is a path from vertex 1 to vertex N.
          If $N = 3$, then $M \\le 2$.                    ¦ If N = 3, then M <= 2.
          $N \\le 5$ or $M \\le 5$.                       ¦ N <= 5 or M <= 5.
          $A_i \\le 5$ $(2 \\le i \\le N)$                ¦ A_i <= 5 (2 <= i <= N)
          Some $A_i$ is at most $5$.                      ¦ Some A_i is at most 5.
          The graph is not necessarily connected.         ¦ The graph is not necessarily connected.
          The answer for $N$ is at most $50$.             ¦ The answer for N is at most 50.
          All of the $N+M$ edges are distinct.            ¦ All of the N+M edges are distinct.
          It is possible that $N = 3$.                    ¦ It is possible that N = 3.
          $N$ is in $A$.                                  ¦ N is in A.
          $\\gcd(N, M) = 1$                               ¦ \\gcd(N, M) = 1
          $1?N?9$                                         ¦ 1?N?9
          """)
  void oneThatIsNot(String sentence, String unsaid) {
    assertEquals(
        "#? " + unsaid,
        after(Drafts.of(INPUT, BOUNDS + " / " + sentence, SAMPLE), "1 <= u, v <= N"));
  }

  @Test
  void aSubtasksBoundsAreNotThoseOfEveryInput() {
    String draft = Drafts.of(INPUT, BOUNDS + " / ### Subtask 1 (10 points) / $N \\le 5$", SAMPLE);
    assertEquals("#? N <= 5", after(draft, "1 <= u, v <= N"));
  }

  @Test
  void aRuleThatASampleBreaksWasMisread() {
    assertEquals(
        "#? N is even.", after(Drafts.of(INPUT, BOUNDS + " / $N$ is even.", SAMPLE), "u, v <= N"));
  }

  @Test
  void aQuotientThatRoundsTheWrongWayIsPointedOut() {
    String draft = Drafts.of(INPUT, BOUNDS + " / $N/2 \\le M$", SAMPLE);
    assertEquals("N/2 <= M / #? N/2 <= M", after(draft, "1 <= u, v <= N"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      textBlock =
          """
          $S$ is a string of length $N$ consisting of `o` and `x`.               ¦ oxo ¦ |S| = N / S is string of "ox"
          $S$ is a string of length $N$ consisting of `0` and `1`.               ¦ 101 ¦ |S| = N / S is string of "01"
          $S$ is a string of at most $5$ lowercase English letters.              ¦ abc ¦ |S| <= 5 / S is string of "a-z"
          $S$ consists of digits from `1` through `9`, `-` and `+`. / $|S| = N$  ¦ 1-2 ¦ S is string of "1-9+-" / |S| = N
          $S$ is `red` or `blue`.                                                ¦ red ¦ S is one of "red" "blue"
          $S$ is an uppercase English letter.                                    ¦ Q   ¦ S is string of "A-Z" / |S| = 1
          $S$ is given as `hh:mm`.                                               ¦ 09:30 ¦ S is like "[01][0-9]:[0-5][0-9]" "2[0-3]:[0-5][0-9]" / #? S is given as "hh:mm".
          $1 \\le S < 10^{100}$                                                  ¦ 12  ¦ S is like "[1-9][0-9]*" / |S| <= 100
          $S$ has length $N$, consisting of `o` and `x`. / $S$ contains at least one `x`. ¦ oxo ¦ |S| = N / S is string of "ox" / count(S, "x") >= 1
          """)
  void oneOnAString(String sentence, String token, String rules) {
    String draft = Drafts.of("$N$ / $S$", "$1 \\le N \\le 9$ / " + sentence, "3 / " + token);
    assertEquals(rules, after(draft, "1 <= N <= 9"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      textBlock =
          """
          An integer $k$ and two distinct integers $a$ and $b$.     ¦ a != b
          Integers $k$, $a$ and $b$: count the distinct values.     ¦ #? Integers k, a and b: count the distinct values.
          Integers $k$, $a$ and $b$, where $k = 1$ asks for a sum.  ¦ #? Integers k, a and b, where k = 1 asks for a sum.
          Integers $k$, $a$ and $b$: a road between $a$ and $b$.    ¦ ''
          """)
  void aDescriptionGivesNoRuleThatItDoesNotMean(String input, String rules) {
    assertEquals(rules, after(Drafts.of(input, "$1 \\le k, a, b \\le 9$", "1 1 3"), "b <= 9"));
  }

  @ParameterizedTest
  @CsvSource({"N, 1 <= P <= N / P is tree", "i-1, 1 <= P <= i-1"})
  void anArrayFromTwoOnHasATreesParents(String bound, String rules) {
    String constraints = "$2 \\le N \\le 9$ / $1 \\le P_i \\le " + bound + "$";
    String text =
        Drafts.markdown("We have a rooted tree.", "$N$ / $P_2$ ... $P_N$", constraints, "3 / 1 1");
    assertEquals(rules, after(Drafts.ofText(text), "N <= 9"));
  }

  @Test
  void aSumIsOverTheTests() {
    assertEquals(
        "T / T times: N / 1 <= T, N <= 99 / sum N <= 2*10^5",
        Drafts.of(
            "There are $T$ tests. Each has a line with $N$.",
            "$1 \\le T, N \\le 99$ / The sum of $N$ over all test cases is at most $2 \\cdot 10^5$.",
            "2 / 5 / 6"));
  }

  @Test
  void anAdjectiveIsAboutTheNameThatFollowsIt() {
    assertEquals(
        "c n / -5 <= c <= 5 / n <= 9 / 1 <= n",
        Drafts.of(
            "An integer $c$ and a positive integer $n$.",
            "$-5 \\le c \\le 5$ / $n \\le 9$",
            "2 3"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      textBlock =
          """
          You are given a tree with $N$ vertices.                 ¦ u v is tree
          It is possible to travel between any two towns.         ¦ u v is connected
          You are given a simple directed graph.                  ¦ u v is simple, directed
          It is guaranteed that a route exists.                   ¦ #? It is guaranteed that a route exists.
          Count the connected components. Is the graph a tree?    ¦ ''
          Print it modulo $998244353$.                            ¦ 0 <= output < 998244353
          """)
  void oneInTheStory(String story, String rules) {
    assertEquals(
        rules,
        after(Drafts.ofText(Drafts.markdown(story, INPUT, BOUNDS, SAMPLE)), "1 <= u, v <= N"));
  }
}
