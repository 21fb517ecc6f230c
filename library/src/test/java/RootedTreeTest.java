import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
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
    return IntStream.range(0, ranges.length / 2)
        .flatMap(i -> IntStream.range(ranges[2 * i], ranges[2 * i + 1]))
        .map(tree::vertexAt)
        .sorted()
        .boxed()
        .toList();
  }

  @Property(seed = "1", tries = 200)
  void agreesWithWalkingUp(@ForAll @IntRange(min = 1, max = 60) int n, @ForAll Random random) {
    List<Integer> labels = new ArrayList<>(IntStream.range(0, n).boxed().toList());
    Collections.shuffle(labels, random);
    int[] parents = new int[n];
    parents[labels.get(0)] = -1;
    Graph graph = Graph.undirected(n);
    for (int i = 1, reach = 1 + random.nextInt(n); i < n; i++) {
      parents[labels.get(i)] = labels.get(i - 1 - random.nextInt(Math.min(i, reach)));
      graph.addEdge(labels.get(i), parents[labels.get(i)]);
    }
    RootedTree tree =
        random.nextBoolean() ? RootedTree.ofParents(parents) : new RootedTree(graph, labels.get(0));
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
