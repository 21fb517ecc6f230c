package gallop.spec;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gallop.problem.SetupException;
import gallop.testing.Specs;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpecErrorsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      quoteCharacter = '\0',
      textBlock =
          """
          n / 1 <= n <= m                                   ¦ :2:11: ¦ m is not in the layout
          n m / 1 <= n, m <= 9 / n <= 50/nm                 ¦ :3:9:  ¦ write * in a product
          n k / 1 <= n <= 5                                 ¦ :1:3:  ¦ k has no lower bound
          n / 1 <= n                                        ¦ :1:1:  ¦ n has no upper bound
          n / 1 <= n <= 10^19                               ¦ :1:1:  ¦ within 64 bits
          s / s is string of "ab"                           ¦ :1:1:  ¦ 1 <= |s| <= 100
          n / 5 <= n / n <= 3                               ¦ :3:    ¦ no n keeps both
          n / 1 <= n <= 5 / 3 < 2                           ¦ :3:    ¦ the numbers alone
          n / 1 <= n <= 10^10^10                            ¦ :2:    ¦ far too large
          n / 1 <= n <= 5/0                                 ¦ :2:13: ¦ has no value
          n / 1 <= n <=                                     ¦ :2:10: ¦ the line ends where a number
          n / 1 <= n <= 5 (1 <= i <= n)                     ¦ :2:13: ¦ a remark follows
          n / - 1 <= n <= 5                                 ¦ :2:1:  ¦ a bullet or a minus
          n / 1 <= n <= 1/2n                                ¦ :2:14: ¦ add brackets
          n / 1 <= n <= \\sqrt{5}                           ¦ :2:11: ¦ means nothing here
          n m / 1<=n<=5,100<=m<=900                         ¦ :2:    ¦ part thousands or constraints
          a n k b / 1 <= a <= n, k <= b <= 9                ¦ :2:    ¦ use a line for each
          n / a[n] / 1 <= n, a <= 9 / a_i < a_j             ¦ :4:    ¦ write a is distinct
          n / a[n] / 1 <= n, a <= 9 / a[0] = 1              ¦ :4:1:  ¦ no such element
          n / 1 <= n <= 9 / n <= i                          ¦ :3:6:  ¦ i numbers no element
          n / 1 <= n <= 9 / i <= 5                          ¦ :3:    ¦ i numbers no element
          n / a[n] / 1 <= n, a <= 9 / i <= 5                ¦ :4:    ¦ bound the count
          a[n] / n / 1 <= n, a <= 9                         ¦ :1:3:  ¦ a count must come before
          n / a[n][n]                                       ¦ :2:5:  ¦ n times: a[m]
          n / n                                             ¦ :2:1:  ¦ stands twice
          n / n times:                                      ¦ :2:9:  ¦ nothing is repeated
          n / n times a b                                   ¦ :2:9:  ¦ where ':' should be
          n /   a[n]                                        ¦ :2:3:  ¦ matches no block
          until end: a / b                                  ¦ :2:1:  ¦ nothing can follow
          q / q times: 1 a or 1 b                           ¦ :2:17: ¦ start alike
          q / q times: a or b                               ¦ :2:10: ¦ a number or a quoted word
          q / q times: 1 a or 2 b / 1 <= q, a, b <= 9 / a < b ¦ :4:  ¦ never stand together
          n m / a[n] / b[m] / 1 <= n, m, a, b <= 9 / a < b  ¦ :5:    ¦ no arrays of one length
          n / n times: u v / n times: u v / u v is simple   ¦ :4:    ¦ several groups
          n / n times: u v / u v is tree / 1 <= n <= 9      ¦ :3:    ¦ vertices are not known
          n / n times: x y / x, y is distinct               ¦ :3:    ¦ each name or the tuples
          a b / a b is distinct                             ¦ :2:    ¦ in no array or repeat
          n / n is even                                     ¦ :2:6:  ¦ 'even' is no fact
          s / s is string of a-z                            ¦ :2:16: ¦ its characters in quotes
          s / s is string of "A-z"                          ¦ :2:16: ¦ across signs
          s / s is string of "ab" / 1 <= s <= 5             ¦ :3:6:  ¦ its length is |s|
          s n / s is line of "a " / 1 <= n, |s| <= 5        ¦ :1:1:  ¦ let nothing follow
          t / t times: n m / 1 <= t, n, m <= 9 / sum n, m <= 9 ¦ :4: ¦ write sum n, sum m
          n / 1 <= n <= 9 / All input values are integers.  ¦ :3:1:  ¦ start prose with #
          n / 1 <= n <= 9 / It is guaranteed that n fits    ¦ :3:1:  ¦ start prose with #
          n / the sum of n does not exceed 5 <= 9           ¦ :2:5:  ¦ start prose with #
          1 <= n <= 9                                       ¦ :      ¦ has no layout
          1 times: 1 times: 1 times: 1 times: 1 times: 1 times: 1 times: 1 times: 1 times: a ¦ :1:73: ¦ more than 8 deep
          """)
  void anErrorHasItsPlaceAndItsRemedyOnOneLine(String text, String place, String words) {
    String message = assertThrows(SetupException.class, () -> Specs.of(text)).getMessage();
    assertTrue(message.startsWith("input.spec" + place) && message.contains(words), message);
    assertEquals(1, message.lines().count());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a b / 0 <= a, b <= 1e18 / a < b / b < a",
        "n / 2 <= n <= 1e9 / n % 2 = 0 / n % 2 = 1",
        "a[3] / 24 <= a <= 28 / a is prime",
        "3 times: s / s is string of \"ab\", distinct / |s| = 1",
        "a[10^9] / 0 <= a <= 1"
      })
  void constraintsThatNoInputKeepsEndInAnError(String text) {
    String message =
        assertThrows(SetupException.class, () -> Specs.of(text).make(Shape.SMALLEST, 0))
            .getMessage();
    assertTrue(message.matches("input.spec:\\d+: in '.*', no .*; check the bounds.*"), message);
  }
}
