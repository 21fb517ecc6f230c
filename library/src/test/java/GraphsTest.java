import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/**
 * Small graphs with loops and parallel edges, against all distances and against taking parts out.
 */
class GraphsTest {
  private static final long FAR = ShortestPaths.UNREACHABLE;

  private static Graph graph(int n, boolean directed, Random random) {
    Graph graph = directed ? Graph.directed(n) : Graph.undirected(n);
    for (int left = random.nextInt(2 * n + 1); left > 0; left--) {
      graph.addEdge(random.nextInt(n), random.nextInt(n), random.nextInt(3));
      graph.degree(0); // A look between two edges must leave nothing stale.
    }
    return graph;
  }

  /** Floyd and Warshall's table, over the edges that pass. */
  private static long[][] distances(Graph graph, boolean weighed, IntPredicate edges) {
    int n = graph.vertices();
    long[][] table = new long[n][n];
    for (int v = 0; v < n; v++) {
      Arrays.fill(table[v], FAR);
      table[v][v] = 0;
    }
    for (int edge : IntStream.range(0, graph.edges()).filter(edges).toArray()) {
      int a = graph.from(edge);
      int b = graph.to(edge);
      table[a][b] = Math.min(table[a][b], weighed ? graph.weight(edge) : 1);
      table[b][a] = graph.isDirected() ? table[b][a] : table[a][b];
    }
    for (int i = 0; i < n * n * n; i++) {
      int via = i / n / n;
      long[] row = table[i / n % n];
      if (row[via] != FAR && table[via][i % n] != FAR) {
        row[i % n] = Math.min(row[i % n], row[via] + table[via][i % n]);
      }
    }
    return table;
  }

  private static long parts(Graph graph, IntPredicate edges) {
    return Arrays.stream(distances(graph, false, edges))
        .map(row -> Arrays.stream(row).mapToObj(d -> d == FAR).toList())
        .distinct()
        .count();
  }

  @Property(seed = "1", tries = 200)
  void eachVertexListsItsEdgesInOrder(
      @ForAll @IntRange(min = 1, max = 12) int n, @ForAll boolean directed, @ForAll Random random) {
    Graph graph = graph(n, directed, random);
    int[] seen = new int[n];
    for (int edge = 0; edge < graph.edges(); edge++) {
      int[] ends = {graph.from(edge), graph.to(edge)};
      for (int side = 0; side < (directed ? 1 : 2); side++) {
        assertEquals(ends[1 - side], graph.target(ends[side], seen[ends[side]]));
        assertEquals(edge, graph.edge(ends[side], seen[ends[side]]++));
      }
    }
    assertArrayEquals(seen, IntStream.range(0, n).map(graph::degree).toArray());
  }

  @Property(seed = "1", tries = 300)
  void shortestPaths(
      @ForAll @IntRange(min = 1, max = 12) int n,
      @ForAll boolean directed,
      @ForAll boolean weighed,
      @ForAll Random random) {
    Graph graph = graph(n, directed, random);
    long[][] table = distances(graph, weighed, edge -> true);
    int[] sources = random.ints(1 + random.nextInt(2), 0, n).toArray();
    ShortestPaths paths =
        weighed
            ? ShortestPaths.dijkstra(graph, sources)
            : ShortestPaths.breadthFirst(graph, sources);
    for (int v = 0; v < n; v++) {
      assertEquals(
          Math.min(table[sources[0]][v], table[sources[sources.length - 1]][v]), paths.distance(v));
      int[] path = paths.path(v);
      assertEquals(paths.distance(v) == FAR, path.length == 0);
      assertTrue(
          path.length == 0
              || (path[path.length - 1] == v
                  && Arrays.stream(sources).anyMatch(s -> s == path[0])));
      for (int step = 1; step < path.length; step++) {
        int a = path[step - 1];
        int b = path[step];
        assertTrue(
            IntStream.range(0, graph.degree(a))
                .anyMatch(
                    i ->
                        graph.target(a, i) == b
                            && paths.distance(a) + (weighed ? graph.weight(graph.edge(a, i)) : 1)
                                == paths.distance(b)));
      }
    }
  }

  @Property(seed = "1", tries = 400)
  void componentsAndOrder(@ForAll @IntRange(max = 10) int n, @ForAll Random random) {
    Graph graph = graph(n, true, random);
    long[][] table = distances(graph, false, edge -> true);
    StrongComponents components = new StrongComponents(graph);
    for (int i = 0; i < n * n; i++) {
      int lead = components.component(i % n) - components.component(i / n);
      assertEquals(table[i / n][i % n] != FAR && table[i % n][i / n] != FAR, lead == 0);
      assertTrue(lead >= 0 || table[i / n][i % n] == FAR);
    }
    assertTrue(Arrays.stream(components.groups()).allMatch(group -> group.length > 0));
    int[] order = TopologicalOrder.of(graph);
    assertEquals(
        IntStream.range(0, graph.edges()).anyMatch(e -> table[graph.to(e)][graph.from(e)] != FAR),
        order == null);
    for (int i = 0; order != null && i < n * n; i++) {
      assertTrue(i / n <= i % n || table[order[i / n]][order[i % n]] == FAR);
    }
  }

  @Property(seed = "1", tries = 200)
  void bridgesAndCutVertices(@ForAll @IntRange(max = 9) int n, @ForAll Random random) {
    Graph graph = graph(n, false, random);
    Bridges bridges = new Bridges(graph);
    long whole = parts(graph, edge -> true);
    IntStream.range(0, graph.edges())
        .forEach(
            gone -> assertEquals(parts(graph, e -> e != gone) > whole, bridges.isBridge(gone)));
    IntStream.range(0, n)
        .forEach(
            v ->
                assertEquals(
                    parts(graph, e -> graph.from(e) != v && graph.to(e) != v) - 1 > whole,
                    bridges.isCutVertex(v)));
    assertEquals(parts(graph, edge -> !bridges.isBridge(edge)), bridges.groups().length);
  }

  @Property(seed = "1", tries = 300)
  void twoSat(@ForAll @IntRange(max = 6) int n, @ForAll Random random) {
    TwoSat solver = new TwoSat(n);
    IntPredicate holds = any -> true;
    for (int left = random.nextInt(3 * n + 1); left > 0; left--) {
      int a = random.nextInt(2 * n);
      int b = random.nextInt(2 * n);
      solver.addClause(a / 2, a % 2 == 1, b / 2, b % 2 == 1);
      holds =
          holds.and(bits -> ((bits >> (a / 2)) & 1) == a % 2 || ((bits >> (b / 2)) & 1) == b % 2);
    }
    boolean[] values = solver.solve();
    assertEquals(IntStream.range(0, 1 << n).anyMatch(holds), values != null);
    assertTrue(
        values == null || holds.test(IntStream.range(0, n).map(v -> values[v] ? 1 << v : 0).sum()));
  }

  @Test
  void aLongPathNeedsNoDeepStack() {
    int n = 200_000;
    Graph directed = Graph.directed(n);
    Graph undirected = Graph.undirected(n);
    MaxFlow network = new MaxFlow(n);
    for (int v = 1; v < n; v++) {
      directed.addEdge(v - 1, v);
      undirected.addEdge(v - 1, v);
      network.addEdge(v - 1, v, Long.MAX_VALUE);
    }
    assertEquals(n, new StrongComponents(directed).count());
    assertEquals(n, new Bridges(undirected).count());
    assertEquals(n - 1, new RootedTree(undirected, 0).depth(n - 1));
    assertEquals(Long.MAX_VALUE, network.flow(0, n - 1));
  }

  @Test
  void weightsAtTheirEdgesAndBadArguments() {
    Graph graph = Graph.directed(3);
    graph.addEdge(0, 1, FAR - 1);
    graph.addEdge(1, 2, FAR - 1);
    assertEquals(FAR - 1, ShortestPaths.dijkstra(graph, 0).distance(1));
    assertEquals(FAR, ShortestPaths.dijkstra(graph, 0).distance(2));
    graph.addEdge(0, 2, -1);
    assertEquals(
        "a weight must be 0 or more, not -1",
        assertThrows(IllegalArgumentException.class, () -> ShortestPaths.dijkstra(graph, 0))
            .getMessage());
    assertThrows(IndexOutOfBoundsException.class, () -> graph.addEdge(0, 3));
    assertThrows(IllegalArgumentException.class, () -> new Bridges(graph));
    assertThrows(IllegalArgumentException.class, () -> TopologicalOrder.of(Graph.undirected(1)));
  }
}
