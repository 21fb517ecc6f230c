import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class AssignmentTest {
  private static long cheapest(long[][] costs, int used) {
    int row = Integer.bitCount(used);
    return row == costs.length
        ? 0
        : IntStream.range(0, costs[row].length)
            .filter(column -> (used >> column & 1) == 0)
            .mapToLong(column -> costs[row][column] + cheapest(costs, used | 1 << column))
            .min()
            .orElseThrow();
  }

  @Property(seed = "1", tries = 500)
  void agreesWithTryingAll(@ForAll @IntRange(max = 6) int rows, @ForAll Random random) {
    int bits = random.nextBoolean() ? 60 : 2;
    long[][] costs = new long[rows][rows + random.nextInt(2)];
    for (long[] row : costs) {
      Arrays.setAll(row, column -> Samples.signed(bits, random));
    }
    int[] columns = Assignment.cheapest(costs);
    assertEquals(rows, Arrays.stream(columns).distinct().count());
    assertEquals(
        cheapest(costs, 0), IntStream.range(0, rows).mapToLong(i -> costs[i][columns[i]]).sum());
  }

  @Test
  void refusesTooFewColumnsAndHugeCosts() {
    for (long[][] costs : new long[][][] {{{1}, {2}}, {{Long.MAX_VALUE}}, {{1, 2}, {3}}}) {
      assertThrows(IllegalArgumentException.class, () -> Assignment.cheapest(costs));
    }
  }
}
