import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class DisjointSetsTest {
  @Property(seed = "1", tries = 300)
  void agreesWithRelabelling(@ForAll @IntRange(min = 1, max = 60) int n, @ForAll Random random) {
    DisjointSets sets = new DisjointSets(n);
    // label[x] is the same for exactly the elements of one set.
    int[] label = IntStream.range(0, n).toArray();
    for (int step = 0; step < 2 * n; step++) {
      int a = random.nextInt(n);
      int b = random.nextInt(n);
      int kept = label[a];
      int dropped = label[b];
      assertEquals(kept == dropped, sets.connected(a, b));
      assertEquals(kept != dropped, sets.union(a, b));
      Arrays.setAll(label, x -> label[x] == dropped ? kept : label[x]);
      assertEquals(kept, label[sets.find(b)]);
      assertEquals(Arrays.stream(label).filter(l -> l == kept).count(), sets.size(a));
      assertEquals(Arrays.stream(label).distinct().count(), sets.count());
      assertArrayEquals(
          Arrays.stream(label)
              .distinct()
              .mapToObj(l -> IntStream.range(0, n).filter(x -> label[x] == l).toArray())
              .toArray(),
          sets.groups());
    }
  }

  @Test
  void theLargerSetKeepsItsRootSoTreesStayShallow() {
    DisjointSets sets = new DisjointSets(4);
    sets.union(0, 1);
    int root = sets.find(0);
    sets.union(2, 0);
    sets.union(0, 3);
    assertEquals(root, sets.find(2));
    assertEquals(root, sets.find(3));
  }

  @Test
  void refusesElementsThatDoNotExist() {
    assertEquals(0, new DisjointSets(0).count());
    assertThrows(IllegalArgumentException.class, () -> new DisjointSets(-1));
    assertThrows(IndexOutOfBoundsException.class, () -> new DisjointSets(3).find(3));
    assertThrows(IndexOutOfBoundsException.class, () -> new DisjointSets(3).union(0, -1));
  }
}
