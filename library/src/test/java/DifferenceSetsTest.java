import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Arrays;
import java.util.Random;
import java.util.function.LongBinaryOperator;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class DifferenceSetsTest {
  /** The model keeps a value for each element, and moves a whole set when it joins another. */
  @Property(seed = "1", tries = 200)
  void agreesWithMovingWholeSets(
      @ForAll @IntRange(min = 1, max = 20) int n, @ForAll Random random) {
    long modulus = random.nextBoolean() ? 0 : Samples.positive(63, random);
    DifferenceSets sets = modulus == 0 ? new DifferenceSets(n) : new DifferenceSets(n, modulus);
    int[] set = IntStream.range(0, n).toArray();
    long[] value = new long[n];
    LongBinaryOperator minus = (x, y) -> modulus == 0 ? x - y : Modular.subtract(x, y, modulus);
    for (int step = 0; step < 3 * n; step++) {
      int a = random.nextInt(n);
      int b = random.nextInt(n);
      long known = minus.applyAsLong(value[a], value[b]);
      assertEquals(set[a] == set[b], sets.connected(a, b));
      assertEquals(Arrays.stream(set).filter(s -> s == set[a]).count(), sets.size(a));
      if (set[a] == set[b]) {
        assertEquals(known, sets.difference(a, b));
      } else {
        assertThrows(IllegalArgumentException.class, () -> sets.difference(a, b));
      }
      long claim = random.nextBoolean() ? known : Samples.signed(modulus == 0 ? 58 : 63, random);
      long error = minus.applyAsLong(known, claim);
      assertEquals(set[a] != set[b] || error == 0, sets.union(a, b, claim));
      for (int v = 0, moved = set[a], goal = set[b]; v < n && moved != goal; v++) {
        value[v] = set[v] == moved ? minus.applyAsLong(value[v], error) : value[v];
        set[v] = set[v] == moved ? goal : set[v];
      }
    }
  }

  @Test
  void aLongChainNeedsNoDeepStack() {
    int n = 200_000;
    DifferenceSets sets = new DifferenceSets(n);
    IntStream.range(1, n).forEach(v -> sets.union(v - 1, v, 1));
    assertEquals(n - 1, sets.difference(0, n - 1));
  }
}
