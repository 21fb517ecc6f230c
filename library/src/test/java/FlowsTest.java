import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** Against trying every cut, every flow and every matching. */
class FlowsTest {
  /** Each is {from, to, capacity, cost}. The source is 0, and the sink 1. */
  private static int[][] edges(int n, int most, Random random) {
    // Negative costs that come from heights make no negative cycle.
    int[] height = random.ints(n, 0, 4).toArray();
    int[][] edges = new int[random.nextInt(most + 1)][];
    for (int i = 0; i < edges.length; i++) {
      int from = random.nextInt(3) == 0 ? 0 : random.nextInt(n);
      int to = random.nextInt(3) == 0 ? 1 : random.nextInt(n);
      edges[i] =
          new int[] {from, to, random.nextInt(3), random.nextInt(4) + height[to] - height[from]};
    }
    return edges;
  }

  private static int cut(int[][] edges, IntPredicate inside) {
    return Arrays.stream(edges)
        .filter(e -> inside.test(e[0]) && !inside.test(e[1]))
        .mapToInt(e -> e[2])
        .sum();
  }

  /** Returns {amount, cost}, or null if these are no flow. */
  private static long[] measure(int n, int[][] edges, long[] flows) {
    long[] inflow = new long[n];
    long cost = 0;
    for (int i = 0; i < edges.length; i++) {
      if (flows[i] < 0 || flows[i] > edges[i][2]) {
        return null;
      }
      inflow[edges[i][0]] -= flows[i];
      inflow[edges[i][1]] += flows[i];
      cost += flows[i] * edges[i][3];
    }
    return Arrays.stream(inflow, 2, n).allMatch(x -> x == 0) ? new long[] {inflow[1], cost} : null;
  }

  @Property(seed = "1", tries = 400)
  void theLargestFlowIsTheSmallestCut(
      @ForAll @IntRange(min = 2, max = 8) int n, @ForAll Random random) {
    int[][] edges = edges(n, 30, random);
    MaxFlow network = new MaxFlow(n);
    for (int[] edge : edges) {
      network.setEdge(network.addEdge(edge[0], edge[1], 9), edge[2], 0);
    }
    int least =
        IntStream.range(0, 1 << (n - 2))
            .map(set -> cut(edges, v -> ((4 * set + 1) >> v) % 2 == 1))
            .min()
            .orElseThrow();
    long first = network.flow(0, 1, 2);
    assertEquals(Math.min(2, least), first);
    assertEquals(least, first + network.flow(0, 1));
    assertEquals(
        least,
        measure(n, edges, IntStream.range(0, edges.length).mapToLong(network::flowOn).toArray())[
            0]);
    boolean[] side = network.minCut(0);
    assertTrue(side[0] && !side[1]);
    assertEquals(least, cut(edges, v -> side[v]));
  }

  @Property(seed = "1", tries = 300)
  void eachAmountHasItsLeastCost(@ForAll @IntRange(min = 2, max = 5) int n, @ForAll Random random) {
    int[][] edges = edges(n, 7, random);
    TreeMap<Long, Long> cheapest = new TreeMap<>();
    long[] flows = new long[edges.length];
    for (int carry = 0; carry < edges.length || cheapest.isEmpty(); ) {
      long[] found = measure(n, edges, flows);
      if (found != null) {
        cheapest.merge(found[0], found[1], Math::min);
      }
      for (carry = 0; carry < edges.length && ++flows[carry] > edges[carry][2]; carry++) {
        flows[carry] = 0;
      }
    }
    MinCostFlow whole = new MinCostFlow(n);
    MinCostFlow inSteps = new MinCostFlow(n);
    for (int[] edge : edges) {
      whole.addEdge(edge[0], edge[1], edge[2], edge[3]);
      inSteps.addEdge(edge[0], edge[1], edge[2], edge[3]);
    }
    long most = cheapest.lastKey();
    List<long[]> corners = new ArrayList<>();
    for (long amount = 0; amount <= most; amount++) {
      if (amount == 0
          || amount == most
          || 2 * cheapest.get(amount) != cheapest.get(amount - 1) + cheapest.get(amount + 1)) {
        corners.add(new long[] {amount, cheapest.get(amount)});
      }
      assertArrayEquals(
          amount < most
              ? new long[] {1, cheapest.get(amount + 1) - cheapest.get(amount)}
              : new long[2],
          inSteps.flow(0, 1, 1));
    }
    assertArrayEquals(corners.toArray(), whole.slope(0, 1, Long.MAX_VALUE));
    assertArrayEquals(
        corners.get(corners.size() - 1),
        measure(n, edges, IntStream.range(0, edges.length).mapToLong(whole::flowOn).toArray()));
  }

  private static int mostPairs(int[] choices, int left, int taken) {
    int most = left == choices.length ? 0 : mostPairs(choices, left + 1, taken);
    for (int free = left == choices.length ? 0 : choices[left] & ~taken;
        free > 0;
        free &= free - 1) {
      most = Math.max(most, 1 + mostPairs(choices, left + 1, taken | Integer.lowestOneBit(free)));
    }
    return most;
  }

  @Property(seed = "1", tries = 300)
  void matching(
      @ForAll @IntRange(max = 8) int lefts,
      @ForAll @IntRange(max = 8) int rights,
      @ForAll Random random) {
    BipartiteMatching matching = new BipartiteMatching(lefts, rights);
    int[] choices = new int[lefts];
    for (int round = 0; round < 2; round++) {
      for (int edges = Math.min(lefts * rights, 10); edges > 0; edges--) {
        int left = random.nextInt(lefts);
        int right = random.nextInt(rights);
        matching.addEdge(left, right);
        choices[left] |= 1 << right;
      }
      int pairs = matching.solve();
      assertEquals(mostPairs(choices, 0, 0), pairs);
      assertEquals(
          pairs,
          IntStream.range(0, lefts)
              .filter(
                  left -> {
                    int right = matching.partnerOfLeft(left);
                    return right >= 0
                        && matching.partnerOfRight(right) == left
                        && (choices[left] >> right) % 2 == 1;
                  })
              .count());
    }
  }

  @Test
  void badArguments() {
    MinCostFlow network = new MinCostFlow(2);
    network.addEdge(0, 1, 1, 1);
    network.addEdge(1, 0, 1, -2);
    assertEquals(
        "no cycle may have a negative cost",
        assertThrows(IllegalArgumentException.class, () -> network.flow(0, 1)).getMessage());
    assertThrows(IllegalArgumentException.class, () -> new MaxFlow(2).addEdge(0, 1, -1));
    assertThrows(IllegalArgumentException.class, () -> new MaxFlow(2).flow(1, 1));
    assertThrows(IndexOutOfBoundsException.class, () -> new BipartiteMatching(1, 2).addEdge(1, 1));
  }
}
