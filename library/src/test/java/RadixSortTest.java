import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class RadixSortTest {
  @Property(seed = "1", tries = 300)
  void sortsInts(@ForAll int[] values) {
    int[] expected = Arrays.stream(values).sorted().toArray();
    int[] sorted = values.clone();
    RadixSort.sort(sorted);
    assertArrayEquals(expected, sorted);
  }

  @Property(seed = "1", tries = 300)
  void sortsLongs(@ForAll long[] values) {
    long[] expected = Arrays.stream(values).sorted().toArray();
    long[] sorted = values.clone();
    RadixSort.sort(sorted);
    assertArrayEquals(expected, sorted);
  }

  @Property(seed = "1", tries = 500)
  void ordersStablyWhicheverBitsDiffer(
      @ForAll @IntRange(max = 2500) int n,
      @ForAll long base,
      @ForAll @IntRange(max = 63) int lowestBit,
      @ForAll @IntRange(min = 1, max = 64) int bits,
      @ForAll Random random) {
    long[] keys = random.longs(n).map(r -> base ^ (r >>> (64 - bits) << lowestBit)).toArray();
    long[] original = keys.clone();
    int[] expected =
        IntStream.range(0, n)
            .boxed()
            .sorted(Comparator.comparingLong(i -> keys[i]))
            .mapToInt(i -> i)
            .toArray();
    assertArrayEquals(expected, RadixSort.order(keys));
    assertArrayEquals(original, keys);
  }
}
