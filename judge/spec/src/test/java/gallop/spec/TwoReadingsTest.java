package gallop.spec;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gallop.problem.SetupException;
import gallop.testing.Specs;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What can be read in two ways is refused, and what looks like it but cannot is still read. */
class TwoReadingsTest {
  private static final String ARRAYS = "n k / a[n] / b[n] / 1 <= n, k <= 3 / 0 <= a, b <= 9 / ";

  private static void assertRefused(String spec, String words) {
    String message = assertThrows(SetupException.class, () -> Specs.of(spec)).getMessage();
    assertTrue(message.contains(words), message);
  }

  private static long largest(String bound) {
    return Specs.of("n / 0 <= n <= " + bound).quantities().get(0).limit();
  }

  @ParameterizedTest
  @CsvSource({
    "109, 10^9, 1000000000, 109.0, 109",
    "1018, 10^18, 1000000000000000000, 1018.0, 1018",
    "231, 2^31, 2147483648, 231.0, 231",
    "260, 2^60, 1152921504606846976, 260.0, 260",
    "2.10^5, 2*10^5, 200000, (2.10)^5, 40",
    "2.10⁵, 2*10^5, 200000, (2.10)^5, 40",
    "2.10^{5}, 2*10^5, 200000, (2.10)^5, 40",
    "2.105, 2*10^5, 200000, 2.105e0, 2",
    "200.000, 200000, 200000, 200.000e0, 200"
  })
  void eachSpellingThatIsOfferedHasItsMeaning(
      String written, String one, long first, String other, long second) {
    assertRefused("n / 0 <= n <= " + written, "write " + one + " or " + other);
    assertEquals(first, largest(one));
    assertEquals(second, largest(other));
  }

  @ParameterizedTest
  @ValueSource(longs = {26, 100, 101, 200, 250, 255, 256, 365, 1000, 1024, 2000, 998244353})
  void aUsualBoundIsItself(long bound) {
    assertEquals(bound, largest("" + bound));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      textBlock =
          """
          n <= 2×105                ¦ 10^5 or 105.0
          -109 <= a                 ¦ 10^9 or 109.0
          a <= 263-1                ¦ 2^63 or 263.0
          a <= 10100                ¦ 10^100 or 10100.0
          n <= 2,5*10^5             ¦ part of a number
          0,5 <= n                  ¦ part of a number
          0,001 <= n                ¦ part of a number
          n <= 200, 000             ¦ part of a number
          n <= 2,5k                 ¦ part of a number
          n <= 2*10 5               ¦ put ^ or *
          1≤n≤2×10 / 5              ¦ exponent of the line above
          n <= 5 100 <= k           ¦ thousands or constraints
          n <= 5 k <= 9             ¦ factor or start a constraint
          a = 1~n                   ¦ means nothing here
          – 1 <= n                  ¦ a bullet or a minus
          n <= k, a <= b            ¦ a list or part two
          2 <= n, k >= 1            ¦ a list or part two
          n != k != 2               ¦ the ends may be equal
          a_k = 1                   ¦ write a[k] or a
          a_N = 1                   ¦ N is not in the layout
          a(i) <= 5                 ¦ write a[i] or a*i
          a_{i,i} = 0               ¦ a diagonal needs
          a_{ii} = 0                ¦ a diagonal needs
          a_{i,j} = a_{j,i}         ¦ a diagonal needs
          a_{i,j} < a_{j,i}         ¦ may pair other elements
          a_i + a_j <= 9            ¦ may pair other elements
          a_i != b_j                ¦ may pair other elements
          a_{i,j} <= i              ¦ may pair other elements
          1 <= i <= n               ¦ or what n counts
          a[n+1] = 0                ¦ no such element
          a[i] <= a[2*i]            ¦ may come later
          a <= a[n]                 ¦ may come later
          min(a) = 1                ¦ several values
          max(a) - min(a) <= 5      ¦ several values
          \\sum_{i=1}^{k} a_i <= 9  ¦ not those of one array
          \\sum_{i=2}^{n} a_i <= 9  ¦ not those of one array
          """)
  void aRuleWithTwoReadingsIsRefused(String rule, String words) {
    assertRefused(ARRAYS + rule, words);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      textBlock =
          """
          x / x is real / 0 <= x <= 1/2        ¦ exact or rounded down
          x / x is real / 0 <= x <= 1,125      ¦ 1125 or 1.125
          c / c is one of "a-z"                ¦ a range or a word
          2 times: x y / x y is sorted         ¦ each name or the tuples
          """)
  void soIsOneOnRealsWordsOrPairs(String spec, String words) {
    assertRefused(spec, words);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[a-z]",
        "[.#]",
        "^[01]+$",
        "\\d+",
        "(a|b)*",
        "a{1,5}",
        "(ab)+",
        "a*b*",
        "lowercase",
        "0,1",
        "a..z",
        "a~z",
        "a−z",
        "'a'-'z'",
        "!-~",
        "1-10"
      })
  void aPatternIsNoListOfCharacters(String letters) {
    assertRefused("s / |s| = 5 / s is string of \"" + letters + "\"", "may be a pattern");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "()[]{}",
        "([{}])",
        "[]",
        ".*",
        "a-z?*",
        "0-9+-*/",
        "./\\",
        "^v<>",
        "|-+",
        "a-z0-9,[]"
      })
  void signsThatMakeNoPatternAreCharacters(String letters) throws IOException {
    Spec spec = Specs.of("s / |s| <= 20 / s is string of \"" + letters + "\"");
    assertEquals("", Specs.fault(spec, letters.replace("-", "")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      textBlock =
          """
          1 <= a, b <= n, a != b        ¦ 2 1 / 1 2 / 2 1 ¦ 2 1 / 1 2 / 2 2
          -n <= a, b <= n               ¦ 2 1 / 1 2 / 2 1 ¦ 2 1 / 1 2 / 2 3
          n <= 2,1 <= a                 ¦ 1 1 / 1 / 0     ¦ 1 1 / 0 / 0
          a != 1, 2                     ¦ 1 1 / 3 / 0     ¦ 1 1 / 2 / 0
          1 <= a_i, b_j <= 5            ¦ 1 1 / 5 / 5     ¦ 1 1 / 5 / 6
          1 <= 2 a <= 9                 ¦ 1 1 / 4 / 0     ¦ 1 1 / 5 / 0
          a[k] = 1                      ¦ 2 2 / 0 1 / 0 0 ¦ 2 2 / 1 0 / 0 0
          a_1 = 0                       ¦ 2 2 / 0 1 / 0 0 ¦ 2 2 / 1 0 / 0 0
          a_1 <= a_n                    ¦ 2 2 / 0 1 / 0 0 ¦ 2 2 / 1 0 / 0 0
          a[1] <= a                     ¦ 2 2 / 0 1 / 0 0 ¦ 2 2 / 1 0 / 0 0
          a[i] = a[n-i+1]               ¦ 2 2 / 1 1 / 0 0 ¦ 2 2 / 1 0 / 0 0
          1 <= i <= a_i                 ¦ 2 2 / 1 2 / 0 0 ¦ 2 2 / 1 1 / 0 0
          max(a) <= 5                   ¦ 1 1 / 5 / 0     ¦ 1 1 / 6 / 0
          \\sum_{i=0}^{n-1} a_i <= 3    ¦ 2 2 / 1 2 / 0 0 ¦ 2 2 / 2 2 / 0 0
          \\sum_{1 \\le i \\le n} a <= 3 ¦ 2 2 / 1 2 / 0 0 ¦ 2 2 / 2 2 / 0 0
          \\sum_i a_i <= 3              ¦ 2 2 / 1 2 / 0 0 ¦ 2 2 / 2 2 / 0 0
          """)
  void aRuleWithOneReadingIsRead(String rule, String valid, String invalid) throws IOException {
    Spec spec = Specs.of(ARRAYS + rule);
    assertEquals("", Specs.fault(spec, Specs.lines(valid)));
    assertNotEquals("", Specs.fault(spec, Specs.lines(invalid)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      textBlock =
          """
          x / x is real / 0.001 <= x <= 99.999           ¦ 99.999 ¦ 100
          until end: n / i <= 2, 1 <= n <= 5             ¦ 1 1    ¦ 1 1 1
          """)
  void soIsOneOnRealsOrRounds(String text, String valid, String invalid) throws IOException {
    assertEquals("", Specs.fault(Specs.of(text), valid));
    assertNotEquals("", Specs.fault(Specs.of(text), invalid));
  }
}
