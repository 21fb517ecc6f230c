import java.util.Arrays;

/**
 * The cells of a rectangle, and which are neighbours. A cell is one int, counted from 0 row by row,
 * so it can be an index, a value in an IntQueue or a vertex. Other methods take O(1).
 */
final class Grid {
  // The four sides come first.
  private static final int[] ROW_STEPS = {1, -1, 0, 0, 1, -1, 1, -1};
  private static final int[] COLUMN_STEPS = {0, 0, 1, -1, 1, -1, -1, 1};

  private final int rows;
  private final int columns;
  private final int directions;

  /** Two cells are neighbours if they share a side. */
  public Grid(int rows, int columns) {
    this(rows, columns, 4);
  }

  /** Two cells are neighbours if they share a side or a corner. */
  public static Grid withDiagonals(int rows, int columns) {
    return new Grid(rows, columns, 8);
  }

  private Grid(int rows, int columns, int directions) {
    long cells = (long) Require.size(rows) * Require.size(columns);
    Require.that(cells <= Integer.MAX_VALUE, "the number of cells must fit an int", cells);
    this.rows = rows;
    this.columns = columns;
    this.directions = directions;
  }

  /** Returns the number of cells. */
  public int cells() {
    return rows * columns;
  }

  public boolean contains(int row, int column) {
    return row >= 0 && row < rows && column >= 0 && column < columns;
  }

  public int cell(int row, int column) {
    Require.index(row, rows);
    Require.index(column, columns);
    return row * columns + column;
  }

  public int row(int cell) {
    Require.index(cell, cells());
    return cell / columns;
  }

  public int column(int cell) {
    Require.index(cell, cells());
    return cell % columns;
  }

  /** Returns the neighbours that lie inside the grid. */
  public int[] neighbours(int cell) {
    int[] found = new int[directions];
    int count = 0;
    int row = row(cell);
    int column = cell - row * columns;
    for (int i = 0; i < directions; i++) {
      if (contains(row + ROW_STEPS[i], column + COLUMN_STEPS[i])) {
        found[count++] = cell + ROW_STEPS[i] * columns + COLUMN_STEPS[i];
      }
    }
    return count == directions ? found : Arrays.copyOf(found, count);
  }

  /** Returns the first cell of the map that has this letter, or -1. Takes O(cells). */
  public int find(char[][] map, char letter) {
    requireFit(map);
    for (int cell = 0; cell < cells(); cell++) {
      if (at(map, cell) == letter) {
        return cell;
      }
    }
    return -1;
  }

  /**
   * Returns the undirected graph of all cells, with an edge between each two neighbours of which
   * neither is a wall on the map. Takes O(cells).
   */
  public Graph graph(char[][] map, char wall) {
    requireFit(map);
    Graph graph = Graph.undirected(cells());
    for (int cell = 0; cell < cells(); cell++) {
      for (int next : neighbours(cell)) {
        if (cell < next && at(map, cell) != wall && at(map, next) != wall) {
          graph.addEdge(cell, next);
        }
      }
    }
    return graph;
  }

  private char at(char[][] map, int cell) {
    return map[cell / columns][cell % columns];
  }

  private void requireFit(char[][] map) {
    Require.that(map.length == rows, "the map must have the grid's number of rows", map.length);
    for (char[] row : map) {
      Require.that(row.length == columns, "a row must have the grid's width", row.length);
    }
  }
}
