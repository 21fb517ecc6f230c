package gallop.spec;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gallop.testing.Specs;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ValidatorTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      quoteCharacter = '\0',
      textBlock =
          """
          * $1 \\le n,x \\le 2 \\cdot 10^5$              ¦ 1           ¦ 200000
          - $0 \\leq x _ i \\lt 10^{9}$                  ¦ 0           ¦ 999999999
          1 ≤ x\\_i ≤ 2×10^5                             ¦ 1           ¦ 200000
          (−10⁹ ≤ xᵢ ≤ 10⁹).                             ¦ -1000000000 ¦ 1000000000
          0 \\le x \\le \\frac{n(n-1)}{2}                ¦ 0           ¦ 21
          -n < x <= 6n                                   ¦ -6          ¦ 42
          0 <= x <= \\min(2^n, 200\\,000)                ¦ 0           ¦ 128
          1 <= x <= 200,000  # a remark                  ¦ 1           ¦ 200000
          1 <= x <= 200 000                              ¦ 1           ¦ 200000
          1 <= x <= 5, 1 <= n <= 70                      ¦ 1           ¦ 5
          x >= -n/2 and 2.5e1 > x                        ¦ -4          ¦ 24
          |x| <= -n % 5                                  ¦ -3          ¦ 3
          -2^63 < x < 2^63-1                             ¦ -9223372036854775807 ¦ 9223372036854775806
          0 <= x*x*x <= 10^54 / x >= 0                   ¦ 0           ¦ 1000000000000000000
          """)
  void aPastedConstraintMeansWhatItSays(String constraint, long least, long most)
      throws IOException {
    Spec spec = Specs.of("n x / n = 7 / " + constraint);
    List<Boolean> valid = new ArrayList<>();
    for (long x : new long[] {least - 1, least, most, most + 1}) {
      valid.add(Specs.fault(spec, "7 " + x).isEmpty());
    }
    assertEquals(List.of(false, true, true, false), valid);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      quoteCharacter = '\0',
      textBlock =
          """
          n / a[n] / 1 <= n, a <= 9 ¦ 2   1 /  / 9 ¦ 2 / 1 ¦ 2: the input ends where a of 'a[n]'
          n / 1 <= n <= 9 ¦ 1 ¦ 1 / 2 ¦ 2: '2' follows the end
          n / 1 <= n <= 9 ¦ 1 ¦ 1.0 ¦ 1: '1.0' is no integer
          n / |n| <= 9 ¦ -9 ¦ 18446744073709551617 ¦ is no 64-bit integer
          n / e[2..n] / 1 <= n <= 9 / 1 <= e <= i-1 ¦ 3 / 1 2 ¦ 3 / 1 3 ¦ 2: e = 3 with i = 3 breaks '1 <= e <= i-1' (input.spec:4)
          n / n times: a[i] / 0 <= n, a <= 9 ¦ 2 / 1 / 2 3 ¦ 2 / 1 / 2 ¦ the input ends
          n / n times: i x / 1 <= n, x <= i <= 9 ¦ 1 / 5 5 ¦ 1 / 5 6 ¦ x = 6 with i = 5
          a[0..2] / 0 <= a <= 9 / a_0 = 0 / a_i != a_{i+1} ¦ 0 1 0 ¦ 0 1 1 ¦ a[1] = 1 with a = 1
          a[3] / 0 <= a <= 9 / a[3] = 0 ¦ 1 1 0 ¦ 0 0 1 ¦ a[3] = 1
          a[2] / b[2] / 0 <= a < b <= 9 ¦ 5 1 / 6 2 ¦ 5 1 / 2 6 ¦ a = 5 with b = 2
          2 times: /  a[2] k / 0 <= a <= k <= 9 ¦ 7 1 7 / 1 1 1 ¦ 7 1 7 / 2 1 1 ¦ 2: a = 2 with k = 1
          x1 x2 / 0 <= x_1 < x_2 <= 9 ¦ 1 2 ¦ 2 2 ¦ x1 = 2 with x2 = 2
          a b c d / 0 <= a, b, c, d <= 9 / (a, b) != (c, d) ¦ 1 2 1 3 ¦ 1 2 1 2 ¦ breaks
          n / 2 times: 1 a or 2 a b / 1 <= a < b <= n <= 9 ¦ 3 / 1 2 / 2 1 3 ¦ 3 / 1 4 / 2 1 3 ¦ a = 4 with n = 3
          2 times: "ADD" x or "POP" / x = 1 ¦ POP / ADD 1 ¦ POP / add 1 ¦ 2: 'add' starts no kind of line
          until 0 0: n m / 0 <= n, m <= 9 ¦ 0 1 / 0 0 ¦ 0 1 ¦ the input ends
          until 0 0: n m / 0 <= n, m <= 9 ¦ 0 1 / 0 0 ¦ 0 0 ¦ before the first round
          until end: n / n = 1 / i <= 2 ¦ 1 / 1 ¦ 1 / 1 / 1 ¦ the number of rounds = 3
          2 times: n m / 1 <= n, m <= 9 / sum n*m <= 10 ¦ 2 3 / 4 1 ¦ 2 3 / 5 1 ¦ the sum = 11
          2 times: s a[2] / 0 <= s, a <= 9 / sum a = s ¦ 3 1 2 / 4 4 0 ¦ 3 1 2 / 4 4 1 ¦ the sum = 5 with s = 4
          2 times: a[2] / 0 <= a / \\sum_{i=1}^{2} a_i <= 3 ¦ 1 2 / 3 0 ¦ 1 2 / 3 1 ¦ the sum = 4
          s / t / s t is string of "a-c-" / |s| = n / |t| = n / n <= 3 ¦ a-c / bbb ¦ a-c / bb ¦ |t| = 2 with |s| = 3
          s / s is string of "a-z" / |s| <= 9 ¦ az ¦ aZ ¦ the 'Z' in 'aZ' breaks
          n / s / n = 1 / s is line of "a-z " / |s| <= 5 ¦ 1 / ab cd ¦ 1 / ab c d ¦ |s| = 6
          op / op is one of "add" "del" ¦ del ¦ set ¦ 'set' breaks
          x / x is real / 0 < x <= 0.5 ¦ 0.0000000001 ¦ 0.50000000001 ¦ x = 0.50000000001
          x / x is real with 2 decimals / |x| <= 1 ¦ -0.25 ¦ 0.125 ¦ '0.125' breaks
          p[3] / p is prime / p <= 1e18 ¦ 2 61 999999999999999989 ¦ 2 3 25326001 ¦ p = 25326001
          a[3] / a is sorted down / 0 <= a <= 9 ¦ 3 3 1 ¦ 3 1 2 ¦ 2 after 1 breaks
          2 times: a[2] / a is distinct / 0 <= a <= 9 ¦ 1 2 / 1 2 ¦ 1 2 / 1 1 ¦ 2: a second 1 breaks
          2 times: x y / x y is distinct / 0 <= x, y <= 9 ¦ 1 2 / 2 1 ¦ 1 2 / 1 2 ¦ a second 1 2
          p[3] / p is permutation ¦ 3 1 2 ¦ 0 1 2 ¦ p = 0 breaks 'p is permutation'
          p[3] / p is permutation / p >= 0 ¦ 0 2 1 ¦ 3 1 2 ¦ p = 3
          2 times: u v / u v is tree / 1 <= u, v <= 3 ¦ 1 2 / 3 2 ¦ 1 2 / 2 1 ¦ the cycle that 2 1 closes
          2 times: u v / u v is simple / 1 <= u, v <= 3 ¦ 1 2 / 3 2 ¦ 1 2 / 2 1 ¦ a second edge 2 1
          2 times: u v / u v is directed, simple / 1 <= u, v <= 3 ¦ 1 2 / 2 1 ¦ 1 2 / 2 2 ¦ the loop 2 2
          2 times: u v / u v is directed, connected / 0 <= u, v < 3 ¦ 0 2 / 2 1 ¦ 0 2 / 1 2 ¦ cannot be reached from 0
          3 times: u v / u v is directed, acyclic / 1 <= u, v <= 3 ¦ 1 2 / 2 3 / 1 3 ¦ 1 2 / 2 3 / 3 1 ¦ a cycle breaks
          2 times: r / r is string of "." / |r| = 2 / r has one "A" ¦ .. / A. ¦ .. / .. ¦ the lack of A
          """)
  void eachRuleTellsAValidInputFromOneThatBreaksIt(
      String text, String valid, String invalid, String words) throws IOException {
    Spec spec = Specs.of(text);
    assertEquals("", Specs.fault(spec, Specs.lines(valid)));
    String fault = Specs.fault(spec, Specs.lines(invalid));
    assertTrue(fault.contains(words), fault);
    for (int run = 0; run < 50; run++) {
      String made = spec.make(Specs.recipe(spec, 1, run)).content().head();
      assertEquals("", Specs.fault(spec, made), made);
    }
  }

  @Test
  void primesAreThoseOfTrialDivision() {
    for (int value :
        IntStream.concat(
                IntStream.range(-2, 5000),
                IntStream.rangeClosed(Integer.MAX_VALUE - 200, Integer.MAX_VALUE))
            .toArray()) {
      boolean prime =
          value > 1
              && IntStream.rangeClosed(2, (int) Math.sqrt(value))
                  .noneMatch(divisor -> value % divisor == 0);
      assertEquals(prime, Variable.isPrime(value), () -> "" + value);
    }
  }
}
