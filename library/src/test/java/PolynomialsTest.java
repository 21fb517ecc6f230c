import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** Against the schoolbook in BigInteger. */
class PolynomialsTest {
  private static BigInteger[] big(long[] values) {
    return Arrays.stream(values).mapToObj(BigInteger::valueOf).toArray(BigInteger[]::new);
  }

  private static long[] reduced(BigInteger[] values, int modulus) {
    return Arrays.stream(values).mapToLong(x -> x.mod(Samples.big(modulus)).longValue()).toArray();
  }

  private static long[] exact(BigInteger[] values) {
    return Arrays.stream(values).mapToLong(BigInteger::longValueExact).toArray();
  }

  private static BigInteger[] product(long[] a, long[] b) {
    BigInteger[] result = big(new long[a.length * b.length == 0 ? 0 : a.length + b.length - 1]);
    for (int i = 0; i < a.length * b.length; i++) {
      int k = i / b.length + i % b.length;
      result[k] =
          result[k].add(Samples.big(a[i / b.length]).multiply(Samples.big(b[i % b.length])));
    }
    return result;
  }

  private static int modulus(Random random) {
    return random.nextBoolean() ? Convolution.PRIME : (int) Samples.positive(31, random);
  }

  @Property(seed = "1", tries = 100)
  void convolution(@ForAll Random random) {
    long[] a = Samples.entries(random.nextInt(140), random);
    long[] b = Samples.entries(random.nextInt(10) == 0 ? 0 : random.nextInt(140), random);
    for (int modulus : new int[] {Convolution.PRIME, (int) Samples.positive(31, random)}) {
      assertArrayEquals(reduced(product(a, b), modulus), Convolution.multiply(a, b, modulus));
    }
    long[] c = Arrays.stream(a).map(x -> x >> 24).toArray();
    long[] d = Arrays.stream(b).map(x -> x >> 47).toArray();
    assertArrayEquals(exact(product(c, d)), Convolution.multiply(c, d));
  }

  @Test
  void convolutionReachesBothEndsOfALong() {
    long[] ends = {Long.MIN_VALUE, Long.MAX_VALUE};
    assertArrayEquals(ends, Convolution.multiply(ends, new long[] {1}));
    long[] one = Arrays.copyOf(new long[] {1}, 100);
    assertArrayEquals(
        Arrays.copyOf(ends, 199), Convolution.multiply(Arrays.copyOf(ends, 100), one));
  }

  @Test
  void allPrimesAndAllProductsShareOneSetOfTables() {
    long[] half = new long[1 << 17];
    Convolution convolution = Convolution.under(1_000_000_007);
    // For each coefficient, the copies and remainders take 32 bytes, and a set of tables takes 12.
    assertEquals(32 + 12, bytesForEachCoefficient(convolution, half), 4);
    assertEquals(32, bytesForEachCoefficient(convolution, half), 4);
  }

  private static double bytesForEachCoefficient(Convolution convolution, long[] factor) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long thread = Thread.currentThread().getId();
    long before = threads.getThreadAllocatedBytes(thread);
    int length = convolution.times(factor, factor).length;
    return (double) (threads.getThreadAllocatedBytes(thread) - before) / length;
  }

  /** The schoolbook is too slow here, but the product's value at a point is that of its factors. */
  @Test
  void longProductsAreRightAtARandomPoint() {
    Random random = new Random(1);
    for (int bits = 7; bits <= 17; bits++) {
      long[] a = Samples.entries((1 << bits) - random.nextInt(2), random);
      long[] b = Samples.entries(1 + random.nextInt(1 << bits), random);
      int modulus = bits % 3 == 0 ? Integer.MAX_VALUE : Convolution.PRIME;
      long x = random.nextInt(modulus);
      assertEquals(
          at(a, x, modulus) * at(b, x, modulus) % modulus,
          at(Convolution.multiply(a, b, modulus), x, modulus));
    }
  }

  private static long at(long[] polynomial, long x, int modulus) {
    long value = 0;
    for (int i = polynomial.length - 1; i >= 0; i--) {
      value = (value * x + Math.floorMod(polynomial[i], modulus)) % modulus;
    }
    return value;
  }

  @Property(seed = "1", tries = 100)
  void productOfMany(@ForAll @IntRange(max = 12) int count, @ForAll Random random) {
    int modulus = modulus(random);
    long[][] factors = new long[count][];
    long[] expected = {1 % modulus};
    for (int i = 0; i < count; i++) {
      factors[i] = Samples.entries(random.nextInt(50), random);
      expected = reduced(product(expected, factors[i]), modulus);
    }
    assertArrayEquals(expected, Polynomials.product(factors, modulus));
  }

  @Property(seed = "1", tries = 150)
  void aSeriesTimesItsInverseIsOne(@ForAll @IntRange(max = 150) int n, @ForAll Random random) {
    int modulus = modulus(random);
    long[] series = Samples.entries(1 + random.nextInt(150), random);
    if (Numbers.gcd(series[0], modulus) > 1) {
      assertThrows(IllegalArgumentException.class, () -> Polynomials.inverse(series, n, modulus));
      return;
    }
    long[] inverse = Polynomials.inverse(series, n, modulus);
    assertArrayEquals(Arrays.copyOf(reduced(big(inverse), modulus), n), inverse);
    assertArrayEquals(
        Arrays.copyOf(new long[] {1 % modulus}, n),
        Arrays.copyOf(reduced(product(series, inverse), modulus), n));
  }

  private static BigInteger[] xorProduct(long[] a, long[] b) {
    BigInteger[] result = big(new long[a.length]);
    for (int i = 0; i < a.length; i++) {
      for (int j = 0; j < b.length; j++) {
        result[i ^ j] = result[i ^ j].add(Samples.big(a[i]).multiply(Samples.big(b[j])));
      }
    }
    return result;
  }

  @Property(seed = "1", tries = 100)
  void xorConvolution(@ForAll @IntRange(max = 6) int bits, @ForAll Random random) {
    long[] a = Samples.entries(1 << bits, random);
    long[] b = Samples.entries(1 << bits, random);
    int modulus = modulus(random);
    assertArrayEquals(reduced(xorProduct(a, b), modulus), XorConvolution.multiply(a, b, modulus));
    long[] c = Arrays.stream(a).map(x -> x >> (32 + bits)).toArray();
    long[] d = Arrays.stream(b).map(x -> x >> (32 + bits)).toArray();
    assertArrayEquals(exact(xorProduct(c, d)), XorConvolution.multiply(c, d));
    assertThrows(IllegalArgumentException.class, () -> XorConvolution.multiply(a, new long[3]));
  }
}
