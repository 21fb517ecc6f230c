import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class GridTest {
  @Property(seed = "1", tries = 100)
  void agreesWithComparingAllCells(
      @ForAll @IntRange(max = 6) int rows,
      @ForAll @IntRange(max = 6) int columns,
      @ForAll boolean diagonals,
      @ForAll Random random) {
    Grid grid = diagonals ? Grid.withDiagonals(rows, columns) : new Grid(rows, columns);
    String letters = new String(random.ints(rows * columns, '#', '&').toArray(), 0, rows * columns);
    char[][] map = new char[rows][];
    Arrays.setAll(map, row -> letters.substring(row * columns, (row + 1) * columns).toCharArray());
    assertEquals(letters.indexOf('%'), grid.find(map, '%'));
    Graph graph = grid.graph(map, '#');
    assertEquals(rows * columns, grid.cells());
    for (int cell : IntStream.range(0, grid.cells()).toArray()) {
      assertEquals(cell, grid.cell(grid.row(cell), grid.column(cell)));
      int[] near =
          IntStream.range(0, grid.cells())
              .filter(
                  other -> other != cell && squaredGap(cell, other, columns) <= (diagonals ? 2 : 1))
              .toArray();
      assertArrayEquals(near, Arrays.stream(grid.neighbours(cell)).sorted().toArray());
      assertArrayEquals(
          Arrays.stream(near)
              .filter(v -> letters.charAt(v) != '#' && letters.charAt(cell) != '#')
              .toArray(),
          IntStream.range(0, graph.degree(cell))
              .map(i -> graph.target(cell, i))
              .sorted()
              .toArray());
    }
    assertFalse(grid.contains(0, columns) || grid.contains(-1, 0));
    assertThrows(IndexOutOfBoundsException.class, () -> grid.cell(0, columns));
    assertThrows(IllegalArgumentException.class, () -> grid.find(new char[rows + 1][columns], '#'));
  }

  private static int squaredGap(int a, int b, int columns) {
    int down = a / columns - b / columns;
    int across = a % columns - b % columns;
    return down * down + across * across;
  }
}
