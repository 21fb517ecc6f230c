import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class WaveletMatrixTest {
  @Property(seed = "1", tries = 200)
  void agreesWithSortingTheRange(@ForAll @IntRange(max = 130) int n, @ForAll Random random) {
    int bits = random.nextBoolean() ? 63 : 1 + random.nextInt(5);
    long[] values = LongStream.generate(() -> Samples.signed(bits, random)).limit(n).toArray();
    WaveletMatrix matrix = new WaveletMatrix(values);
    for (int step = 0; step < 20; step++) {
      int to = n - random.nextInt(n + 1) * random.nextInt(2);
      int from = random.nextInt(to + 1);
      long[] sorted = Arrays.stream(values, from, to).sorted().toArray();
      assertArrayEquals(
          sorted,
          IntStream.range(0, to - from).mapToLong(k -> matrix.kthSmallest(from, to, k)).toArray());
      assertThrows(IndexOutOfBoundsException.class, () -> matrix.kthSmallest(from, to, to - from));
      long low = Samples.signed(bits, random);
      long high = Samples.signed(bits, random);
      assertEquals(
          Arrays.stream(sorted).filter(v -> v < low).count(), matrix.countBelow(from, to, low));
      assertEquals(
          Arrays.stream(sorted).filter(v -> v == low).count(), matrix.count(from, to, low));
      assertEquals(
          Arrays.stream(sorted).filter(v -> v >= low && v < high).count(),
          matrix.countBetween(from, to, low, high));
    }
  }
}
