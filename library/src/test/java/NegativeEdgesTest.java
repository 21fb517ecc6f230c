import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** Against the shortest walks of ever more edges, in BigInteger. */
class NegativeEdgesTest {
  private static Graph graph(int n, Random random) {
    Graph graph = random.nextInt(5) == 0 ? Graph.undirected(n) : Graph.directed(n);
    long unit = random.nextBoolean() ? 1 : ((1L << 62) - 1) / n / 4;
    int lowest = -random.nextInt(5);
    for (int left = random.nextInt(2 * n + 1); left > 0; left--) {
      graph.addEdge(random.nextInt(n), random.nextInt(n), unit * random.nextInt(lowest, 5));
    }
    return graph;
  }

  /** A walk that still gets shorter with many more edges than vertices has no bound. */
  private static long[] distances(Graph graph, int... sources) {
    int n = graph.vertices();
    BigInteger[] best = new BigInteger[n];
    Arrays.stream(sources).forEach(source -> best[source] = BigInteger.ZERO);
    long[] result = new long[n];
    Arrays.setAll(result, v -> best[v] == null ? ShortestPaths.UNREACHABLE : 0);
    for (int round = 0; round < 20 * n * n; round++) {
      for (int v = 0; v < n; v++) {
        for (int i = 0; best[v] != null && i < graph.degree(v); i++) {
          int next = graph.target(v, i);
          BigInteger through = best[v].add(Samples.big(graph.weight(graph.edge(v, i))));
          if (best[next] == null || through.compareTo(best[next]) < 0) {
            best[next] = through;
            result[next] = round < n ? through.longValue() : ShortestPaths.UNBOUNDED;
          }
        }
      }
    }
    return result;
  }

  private static long length(Graph graph, int[] walk) {
    long length = 0;
    for (int step = 1; step < walk.length; step++) {
      int from = walk[step - 1];
      int to = walk[step];
      length +=
          IntStream.range(0, graph.degree(from))
              .filter(i -> graph.target(from, i) == to)
              .mapToLong(i -> graph.weight(graph.edge(from, i)))
              .min()
              .orElseThrow();
    }
    return length;
  }

  @Property(seed = "1", tries = 400)
  void fromSomeSources(@ForAll @IntRange(min = 1, max = 8) int n, @ForAll Random random) {
    Graph graph = graph(n, random);
    int[] sources = random.ints(random.nextInt(3), 0, n).toArray();
    long[] expected = distances(graph, sources);
    ShortestPaths paths = BellmanFord.paths(graph, sources);
    for (int v = 0; v < n; v++) {
      assertEquals(expected[v], paths.distance(v));
      int[] path = paths.path(v);
      if (expected[v] == ShortestPaths.UNREACHABLE || expected[v] == ShortestPaths.UNBOUNDED) {
        assertEquals(0, path.length);
      } else {
        assertTrue(Arrays.stream(sources).anyMatch(source -> source == path[0]));
        assertEquals(v, path[path.length - 1]);
        assertEquals(expected[v], length(graph, path));
      }
    }
  }

  @Property(seed = "1", tries = 300)
  void allPairsAndACycle(@ForAll @IntRange(min = 1, max = 8) int n, @ForAll Random random) {
    Graph graph = graph(n, random);
    long[][] table =
        IntStream.range(0, n).mapToObj(v -> distances(graph, v)).toArray(long[][]::new);
    assertArrayEquals(table, FloydWarshall.distances(graph));
    int[] cycle = BellmanFord.negativeCycle(graph);
    assertEquals(IntStream.range(0, n).allMatch(v -> table[v][v] == 0), cycle == null);
    if (cycle != null) {
      assertEquals(cycle.length, Arrays.stream(cycle).distinct().count());
      int[] closed = Arrays.copyOf(cycle, cycle.length + 1);
      closed[cycle.length] = cycle[0];
      assertTrue(length(graph, closed) < 0);
    }
  }

  @Test
  void weightsThatCouldOverflowAreRefused() {
    Graph graph = Graph.directed(2);
    graph.addEdge(0, 1, -(1L << 61));
    assertThrows(IllegalArgumentException.class, () -> BellmanFord.paths(graph, 0));
    assertThrows(IllegalArgumentException.class, () -> FloydWarshall.distances(graph));
  }
}
