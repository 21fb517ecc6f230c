import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Comparator;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class KruskalTest {
  /** An edge is in the forest exactly if no path of better edges joins its ends. */
  @Property(seed = "1", tries = 300)
  void meetsTheOptimalityCondition(
      @ForAll @IntRange(min = 1, max = 80) int n,
      @ForAll @IntRange(max = 140) int m,
      @ForAll @IntRange(min = 1, max = 64) int weightBits,
      @ForAll Random random) {
    int[] from = random.ints(m, 0, n).toArray();
    int[] to = random.ints(m, 0, n).toArray();
    long[] weight = random.longs(m).map(w -> w >> (64 - weightBits)).toArray();
    Comparator<Integer> better =
        Comparator.<Integer>comparingLong(e -> weight[e]).thenComparingInt(e -> e);

    int[] expected =
        IntStream.range(0, m)
            .boxed()
            .filter(
                edge -> {
                  int[] others =
                      IntStream.range(0, m).filter(e -> better.compare(e, edge) < 0).toArray();
                  return !reachable(n, from, to, others, from[edge])[to[edge]];
                })
            .sorted(better)
            .mapToInt(e -> e)
            .toArray();
    assertArrayEquals(expected, Kruskal.minimumSpanningForest(n, from, to, weight));
  }

  @Test
  void theEmptyGraphHasAnEmptyForest() {
    assertArrayEquals(
        new int[0], Kruskal.minimumSpanningForest(0, new int[0], new int[0], new long[0]));
  }

  @Test
  void refusesBrokenEdges() {
    assertThrows(
        IllegalArgumentException.class,
        () -> Kruskal.minimumSpanningForest(2, new int[2], new int[1], new long[1]));
    assertThrows(
        IllegalArgumentException.class,
        () -> Kruskal.minimumSpanningForest(2, new int[1], new int[2], new long[1]));
    assertThrows(
        IndexOutOfBoundsException.class,
        () -> Kruskal.minimumSpanningForest(2, new int[1], new int[] {2}, new long[1]));
  }

  private static boolean[] reachable(int n, int[] from, int[] to, int[] edges, int start) {
    boolean[] reached = new boolean[n];
    reached[start] = true;
    for (boolean grew = true; grew; ) {
      grew = false;
      for (int edge : edges) {
        if (reached[from[edge]] != reached[to[edge]]) {
          reached[from[edge]] = true;
          reached[to[edge]] = true;
          grew = true;
        }
      }
    }
    return reached;
  }
}
