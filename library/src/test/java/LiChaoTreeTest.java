import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class LiChaoTreeTest {
  private static BigInteger at(long[] line, long x) {
    return Samples.big(line[0]).multiply(Samples.big(x)).add(Samples.big(line[1]));
  }

  @Property(seed = "1", tries = 300)
  void agreesWithTryingEveryLine(
      @ForAll @IntRange(min = 1, max = 63) int bits, @ForAll Random random) {
    long from = ~Samples.positive(bits, random);
    long to = random.nextBoolean() ? from + 1 + random.nextInt(9) : Samples.positive(bits, random);
    LiChaoTree tree = new LiChaoTree(from, to);
    List<long[]> lines = new ArrayList<>();
    for (int step = 0; step < 60; step++) {
      for (long x : new long[] {from, to - 1, random.nextLong(from, to)}) {
        assertEquals(
            lines.stream().mapToLong(line -> at(line, x).longValue()).min().orElse(Long.MAX_VALUE),
            tree.min(x));
      }
      // Lines whose intercept is the square of the slope are each the least somewhere.
      long slope = Samples.signed(Math.min(bits, 64 - bits), random);
      long[] line = {slope, step % 8 == 0 ? Samples.signed(63, random) >>> 1 : slope * slope};
      if (at(line, from).bitLength() < 64 && at(line, to - 1).bitLength() < 64) {
        tree.add(line[0], line[1]);
        lines.add(line);
      } else {
        assertThrows(IllegalArgumentException.class, () -> tree.add(line[0], line[1]));
      }
    }
    assertThrows(IllegalArgumentException.class, () -> tree.min(to));
  }
}
