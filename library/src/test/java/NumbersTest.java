import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** Against BigInteger and the schoolbook, with arguments of every length. */
class NumbersTest {
  private static BigInteger big(long value) {
    return BigInteger.valueOf(value);
  }

  @Property(seed = "1", tries = 1000)
  void modularAndGcd(@ForAll long a, @ForAll long b, @ForAll Random random) {
    long modulus =
        random.nextInt(9) == 0 ? 3_037_000_499L + random.nextInt(3) : Samples.positive(63, random);
    assertEquals(big(a).multiply(big(b)).mod(big(modulus)), big(Modular.multiply(a, b, modulus)));
    assertEquals(big(a).mod(big(modulus)), big(Modular.reduce(a, modulus)));
    assertEquals(big(a).add(big(b)).mod(big(modulus)), big(Modular.add(a, b, modulus)));
    assertEquals(big(a).subtract(big(b)).mod(big(modulus)), big(Modular.subtract(a, b, modulus)));
    assertEquals(
        big(a).modPow(big(b >>> 1), big(modulus)), big(Modular.power(a, b >>> 1, modulus)));
    assertEquals(big(a).gcd(big(modulus)), big(Numbers.gcd(a, -modulus)));
    if (Numbers.gcd(a, modulus) == 1) {
      assertEquals(big(a).modInverse(big(modulus)), big(Modular.inverse(a, modulus)));
      assertEquals(
          Modular.reduce(b, modulus), Modular.multiply(Modular.divide(b, a, modulus), a, modulus));
    } else {
      assertThrows(IllegalArgumentException.class, () -> Modular.inverse(a, modulus));
    }
    BigInteger lcm = big(a).multiply(big(modulus)).abs().divide(big(a).gcd(big(modulus)));
    if (lcm.bitLength() < 64) {
      assertEquals(lcm, big(Numbers.lcm(a, modulus)));
    } else {
      assertThrows(ArithmeticException.class, () -> Numbers.lcm(a, modulus));
    }
  }

  @Property(seed = "1", tries = 20_000)
  void productsOfRemaindersOfEveryLength(@ForAll Random random) {
    long modulus = Samples.positive(63, random);
    long a = Samples.signed(63, random);
    long b = Samples.signed(63, random);
    assertEquals(big(a).multiply(big(b)).mod(big(modulus)), big(Modular.multiply(a, b, modulus)));
  }

  @Test
  void aLogarithmIsTheFirstPowerThatFits() {
    for (int modulus = 1; modulus <= 50; modulus++) {
      for (int base = -1; base < modulus; base++) {
        long[] first = new long[modulus];
        for (int k = 2 * modulus; k >= 0; k--) {
          first[big(base).modPow(big(k), big(modulus)).intValue()] = k + 1;
        }
        for (int value = 0; value < modulus; value++) {
          assertEquals(first[value] - 1, DiscreteLogarithm.of(base, value - modulus, modulus));
        }
      }
    }
  }

  @Property(seed = "1", tries = 30)
  void logarithmsUnderLargeModuli(@ForAll long base, @ForAll Random random) {
    long modulus = Math.min(Samples.positive(40, random), 1_000_000_000_000L);
    long exponent = Samples.positive(40, random);
    long value = Modular.power(base, exponent, modulus);
    long found = DiscreteLogarithm.of(base, value, modulus);
    assertTrue(found <= exponent && found < modulus);
    assertEquals(value, Modular.power(base, found, modulus));
    assertThrows(
        IllegalArgumentException.class, () -> DiscreteLogarithm.of(2, 1, 1_000_000_000_001L));
  }

  @Property(seed = "1", tries = 300)
  void remainders(@ForAll Random random) {
    long[] moduli = random.longs(random.nextInt(4), 1, 13).toArray();
    long[] remainders = random.longs(moduli.length, -20, 20).toArray();
    long[] all =
        LongStream.range(0, 4000)
            .filter(
                x ->
                    IntStream.range(0, moduli.length)
                        .allMatch(i -> (x - remainders[i]) % moduli[i] == 0))
            .limit(2)
            .toArray();
    assertArrayEquals(
        all.length == 0 ? null : new long[] {all[0], all[1] - all[0]},
        Numbers.chineseRemainder(remainders, moduli));
    long[] large = {Samples.positive(40, random), Samples.positive(23, random)};
    long x = Samples.positive(63, random);
    long step = Numbers.lcm(large[0], large[1]);
    assertArrayEquals(
        new long[] {x % step, step}, Numbers.chineseRemainder(new long[] {x, x}, large));
  }

  @Property(seed = "1", tries = 500)
  void floorSum(
      @ForAll @IntRange(max = 60) int n, @ForAll long a, @ForAll long b, @ForAll Random random) {
    long m = Samples.positive(31, random);
    long sum = 0;
    for (int i = 0; i < n; i++) {
      BigInteger height = big(a).multiply(big(i)).add(big(b));
      sum += height.subtract(height.mod(big(m))).divide(big(m)).longValue();
    }
    assertEquals(sum, Numbers.floorSum(n, m, a, b));
    // Over a whole period of a slope that shares no factor with m, the sum is known.
    long slope = Samples.positive(31, random) % m;
    assertTrue(
        Numbers.gcd(slope, m) > 1 || Numbers.floorSum(m, m, slope, 0) == (slope - 1) * (m - 1) / 2);
  }

  @Test
  void binomialsAreThoseOfPascalsTriangle() {
    for (int prime : new int[] {2, 31, Integer.MAX_VALUE}) {
      int largest = Math.min(60, prime - 1);
      Binomials table = new Binomials(largest, prime);
      for (int n = 1; n <= largest; n++) {
        assertEquals(table.factorial(n - 1) * n % prime, table.factorial(n));
        assertEquals(1, table.factorial(n) * table.inverseFactorial(n) % prime);
        for (int k = -1; k <= n + 1; k++) {
          assertEquals(
              (table.choose(n - 1, k - 1) + table.choose(n - 1, k)) % prime, table.choose(n, k));
          assertEquals(
              (k * table.arrange(n - 1, k - 1) + table.arrange(n - 1, k)) % prime,
              table.arrange(n, k));
        }
      }
      assertEquals(1, table.choose(0, 0));
    }
    assertThrows(IllegalArgumentException.class, () -> new Binomials(7, 7));
    assertThrows(IndexOutOfBoundsException.class, () -> new Binomials(3, 7).choose(4, 1));
  }

  @Test
  void aLongTableOfFactorials() {
    for (int prime : new int[] {100_003, 998_244_353, Integer.MAX_VALUE}) {
      Binomials table = new Binomials(100_002, prime);
      for (int n = 1; n <= 100_002; n++) {
        assertEquals(table.factorial(n - 1) * n % prime, table.factorial(n));
        assertEquals(1, table.factorial(n) * table.inverseFactorial(n) % prime);
      }
    }
  }

  @Test
  void theSieveAgreesWithTrialDivision() {
    for (int largest : new int[] {0, 1, 2, 3, 8, 9, 25, 10_300}) {
      Sieve sieve = new Sieve(largest);
      IntPredicate isPrime =
          n -> n > 1 && IntStream.range(2, Math.min(n, 102)).allMatch(d -> n % d != 0);
      assertArrayEquals(
          IntStream.rangeClosed(0, largest).filter(isPrime).toArray(), sieve.primes());
      for (int n = 1; n <= largest; n++) {
        assertEquals(
            List.of(isPrime.test(n), isPrime.test(n)),
            List.of(sieve.isPrime(n), Primes.isPrime(n)));
        assertArrayEquals(
            assertFactors(n), Arrays.stream(sieve.factors(n)).asLongStream().toArray());
      }
      assertThrows(IllegalArgumentException.class, () -> sieve.isPrime(largest + 1));
    }
  }

  private static long[] assertFactors(long n) {
    long[] factors = Primes.factors(n);
    assertEquals(n, Arrays.stream(factors).reduce(1, Math::multiplyExact));
    assertArrayEquals(
        Arrays.stream(factors).filter(p -> big(p).isProbablePrime(20)).sorted().toArray(), factors);
    return factors;
  }

  @Property(seed = "1", tries = 200)
  void anyLongIsFactored(@ForAll Random random) {
    long prime = big(Samples.positive(30, random)).nextProbablePrime().longValue();
    for (long n :
        new long[] {
          Samples.positive(63, random), prime * prime, prime * Samples.positive(31, random)
        }) {
      assertEquals(assertFactors(n).length == 1, Primes.isPrime(n));
    }
  }

  @Property(seed = "1", tries = 100)
  void curvesSplitAProductOfTwoLargePrimes(@ForAll Random random) {
    long p = BigInteger.probablePrime(31, random).longValue();
    long q = BigInteger.probablePrime(32, random).longValue();
    // Primes would hide a failure here, as it goes on with Pollard's walk.
    assertTrue(List.of(p, q).contains(CurveFactoring.divisor(p * q)));
  }

  @Test
  void numbersWhoseFactorsACurveFindsAllAtOnce() {
    for (long n :
        new long[] {
          3_037_000_493L * 3_037_000_493L,
          2_097_143L * 2_097_143L * 2_097_143L,
          101L * 101 * 101 * 101 * 101 * 101 * 101 * 101 * 101,
          101L * 103 * 107 * 109 * 113 * 127 * 131 * 137 * 139,
          Long.MAX_VALUE
        }) {
      assertFactors(n);
    }
  }

  @Test
  void numbersThatFoolWeakerTests() {
    for (long n :
        new long[] {
          561, 3_215_031_751L, 4_759_123_141L, 3_825_123_056_546_413_051L, Long.MAX_VALUE, -7, 0, 1
        }) {
      assertFalse(Primes.isPrime(n));
    }
    assertTrue(Primes.isPrime(Long.MAX_VALUE - 24) && Primes.isPrime(299_210_837));
    assertThrows(IllegalArgumentException.class, () -> Primes.factors(0));
  }
}
