import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class RootedTreeTest {
  private static List<Integer> wayUp(int[] parents, int vertex) {
    return IntStream.iterate(vertex, v -> v >= 0, v -> parents[v]).boxed().toList();
  }

  private static List<Integer> vertices(RootedTree tree, int... ranges) {
    return positions(ranges).stream().map(tree::vertexAt).sorted().toList();
  }

  private static int[] parents(int n, Random random) {
    List<Integer> labels = new ArrayList<>(IntStream.range(0, n).boxed().toList());
    Collections.shuffle(labels, random);
    int[] parents = new int[n];
    parents[labels.get(0)] = -1;
    for (int i = 1, reach = 1 + random.nextInt(n); i < n; i++) {
      parents[labels.get(i)] = labels.get(i - 1 - random.nextInt(Math.min(i, reach)));
    }
    return parents;
  }

  /** The edge above v weighs weights[v], and may point either way. */
  private static Graph graph(int[] parents, long[] weights, Random random) {
    Graph graph = Graph.undirected(parents.length);
    for (int v = 0; v < parents.length; v++) {
      boolean up = random.nextBoolean();
      if (parents[v] >= 0) {
        graph.addEdge(up ? v : parents[v], up ? parents[v] : v, weights[v]);
      }
    }
    return graph;
  }

  private static List<Integer> walk(int[] parents, int from, int to) {
    List<Integer> down = wayUp(parents, to);
    List<Integer> walk = new ArrayList<>(List.of(from));
    for (int at = from; at != to; walk.add(at)) {
      at = down.contains(at) ? down.get(down.indexOf(at) - 1) : parents[at];
    }
    return walk;
  }

  private static List<Integer> positions(int[] ranges) {
    return IntStream.range(0, ranges.length / 2)
        .flatMap(i -> IntStream.range(ranges[2 * i], ranges[2 * i + 1]))
        .boxed()
        .toList();
  }

  @Property(seed = "1", tries = 300)
  void anOrderedPathGoesUpByMirrorsAndDownByPositions(
      @ForAll @IntRange(min = 1, max = 60) int n, @ForAll Random random) {
    int[] parents = parents(n, random);
    RootedTree tree = RootedTree.ofParents(parents);
    int u = random.nextInt(n);
    int v = random.nextInt(n);
    List<Integer> down = wayUp(parents, v);
    List<Integer> expected = new ArrayList<>();
    walk(parents, u, v)
        .forEach(w -> expected.add(down.contains(w) ? tree.position(w) : tree.mirror(w)));
    assertEquals(expected, positions(tree.orderedPath(u, v)));
    expected.remove(Integer.valueOf(tree.position(tree.lowestCommonAncestor(u, v))));
    assertEquals(expected, positions(tree.orderedEdgePath(u, v)));
    assertEquals(2 * n - 1, tree.position(u) + tree.mirror(u));
  }

  @Property(seed = "1", tries = 200)
  void centroidsAndDiameter(@ForAll @IntRange(min = 1, max = 16) int n, @ForAll Random random) {
    int[] parents = parents(n, random);
    // The centroids are the vertices whose distances to all others add up least.
    int[] totals = new int[n];
    Arrays.setAll(totals, u -> IntStream.range(0, n).map(v -> walk(parents, u, v).size()).sum());
    int least = Arrays.stream(totals).min().orElseThrow();
    assertArrayEquals(
        IntStream.range(0, n).filter(v -> totals[v] == least).toArray(),
        Arrays.stream(RootedTree.ofParents(parents).centroids()).sorted().toArray());
    long[] weights = new long[n];
    Arrays.setAll(weights, v -> Samples.signed(59, random));
    Diameter diameter = new Diameter(graph(parents, weights, random));
    int[] path = diameter.path();
    int last = path[path.length - 1];
    assertEquals(walk(parents, path[0], last), Arrays.stream(path).boxed().toList());
    assertEquals(length(parents, weights, path[0], last), diameter.length());
    assertEquals(
        IntStream.range(0, n * n)
            .mapToLong(i -> length(parents, weights, i / n, i % n))
            .max()
            .orElseThrow(),
        diameter.length());
  }

  private static long length(int[] parents, long[] weights, int u, int v) {
    List<Integer> walk = walk(parents, u, v);
    return walk.stream().filter(w -> walk.contains(parents[w])).mapToLong(w -> weights[w]).sum();
  }

  @Property(seed = "1", tries = 200)
  void agreesWithWalkingUp(@ForAll @IntRange(min = 1, max = 60) int n, @ForAll Random random) {
    int[] parents = parents(n, random);
    List<Integer> labels = IntStream.range(0, n).boxed().toList();
    RootedTree tree =
        random.nextBoolean()
            ? RootedTree.ofParents(parents)
            : new RootedTree(
                graph(parents, new long[n], random),
                wayUp(parents, 0).stream().reduce((a, b) -> b).orElseThrow());
    for (int u : labels) {
      int v = random.nextInt(n);
      List<Integer> up = wayUp(parents, u);
      List<Integer> other = wayUp(parents, v);
      assertEquals(List.of(parents[u], up.size() - 1), List.of(tree.parent(u), tree.depth(u)));
      int steps = random.nextInt(up.size() + 1);
      assertEquals(steps < up.size() ? up.get(steps) : -1, tree.ancestor(u, steps));
      int top = up.stream().filter(other::contains).findFirst().orElseThrow();
      assertEquals(top, tree.lowestCommonAncestor(u, v));
      List<Integer> below =
          labels.stream().filter(w -> up.contains(w) != other.contains(w)).sorted().toList();
      assertEquals(below, vertices(tree, tree.edgePath(u, v)));
      assertEquals(below.size(), tree.distance(u, v));
      assertEquals(
          labels.stream().filter(w -> w == top || below.contains(w)).sorted().toList(),
          vertices(tree, tree.path(u, v)));
      assertEquals(
          labels.stream().filter(w -> wayUp(parents, w).contains(u)).sorted().toList(),
          vertices(tree, tree.position(u), tree.subtreeEnd(u)));
    }
  }

  @Test
  void aPathOfABinaryTreeHasFewRanges() {
    int n = (1 << 12) - 1;
    RootedTree tree = RootedTree.ofParents(IntStream.range(0, n).map(v -> (v - 1) >> 1).toArray());
    int most = IntStream.range(0, n).map(v -> tree.path(v, n / 2).length / 2).max().orElseThrow();
    assertTrue(most > 8 && most <= 24, "" + most);
    assertEquals(23, vertices(tree, tree.path(n / 2, n - 1)).size());
  }

  @Test
  void whatIsNoTreeIsRefused() {
    for (int[] parents : new int[][] {{-1, -1}, {1, 0}, {-1, 2, 1}, {-1, 1}, {-1, 2, 3, 1, 1}}) {
      assertThrows(IllegalArgumentException.class, () -> RootedTree.ofParents(parents));
    }
  }
}
